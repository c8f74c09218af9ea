func.func @valid(%lanes: vector<4xindex>, %x: i32) {
  %parts:2 = affine.delinearize_index %lanes into (2, 4) : vector<4xindex>, vector<4xindex>
  %whole = affine.linearize_index [%parts#0, %parts#1] by (2, 4) : vector<4xindex>
  %mixed = affine.parallel (%i) = (0) to (4) reduce ("xori") -> i32 {
    affine.yield %x : i32
  }
  return
}

// -----

func.func @scalar_of_lanes(%lanes: vector<4xindex>) {
  %parts:2 = affine.delinearize_index %lanes into (2, 4) : index, index
  //                                  ^^^^^^ type-mismatch: %lanes is vector<4xindex>, but this use needs index
  return
}

// -----

func.func @standing_still() {
  affine.for %i = 0 to 4 step 0 {
  //                          ^ out-of-bounds: the step must be positive, but is 0
  }
  return
}
