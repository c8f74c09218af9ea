func.func @reductions(%v: vector<4x8xf32>, %row: vector<8xf32>, %col: vector<4xf32>, %s: f32, %n: vector<4xi32>) {
  %a = vector.reduction <maximumf>, %row, %s : vector<8xf32> into f32
  %b = vector.reduction <xor>, %n : vector<4xi32> into i32
  %c = vector.multi_reduction <add>, %v, %col [1] : vector<4x8xf32> to vector<4xf32>
  %d = vector.multi_reduction <mul>, %v, %s [0, 1] : vector<4x8xf32> to f32
  %e:2 = vector.scan <add>, %v, %row {inclusive = true, reduction_dim = 0} : vector<4x8xf32>, vector<8xf32>
  %f = vector.outerproduct %col, %row, %v {kind = #vector.kind<minnumf>} : vector<4xf32>, vector<8xf32>
  %g = vector.outerproduct %col, %s : vector<4xf32>, f32
  return
}

// -----

func.func @bitwise_floats(%v: vector<8xf32>) {
  %x = vector.reduction <and>, %v : vector<8xf32> into f32
  //                    ^^^^^ invalid-attribute: the kind and cannot combine f32 values
  return
}

// -----

func.func @two_dimensions(%v: vector<2x8xf32>) {
  %x = vector.reduction <add>, %v : vector<2x8xf32> into f32
  //                           ^^ rank-mismatch: vector<2x8xf32> has rank 2; use vector.multi_reduction above rank 1
  return
}

// -----

func.func @wrong_dimension_kept(%v: vector<4x8xf32>, %acc: vector<8xf32>) {
  %x = vector.multi_reduction <add>, %v, %acc [1] : vector<4x8xf32> to vector<8xf32>
  //                                                                   ^^^^^^^^^^^^^ shape-mismatch: the result is vector<8xf32>, but reducing [1] of vector<4x8xf32> gives vector<4xf32>
  return
}

// -----

func.func @wrong_initial_value(%v: vector<4x8xf32>, %first: vector<4xf32>) {
  %x:2 = vector.scan <add>, %v, %first {inclusive = true, reduction_dim = 0} : vector<4x8xf32>, vector<4xf32>
  //                            ^^^^^^ shape-mismatch: the initial value is vector<4xf32>, but scanning dimension 0 of vector<4x8xf32> needs [8]
  return
}

// -----

func.func @matrix_factor(%a: vector<2x2xf32>, %b: vector<2xf32>) {
  %x = vector.outerproduct %a, %b : vector<2x2xf32>, vector<2xf32>
  //                                ^^^^^^^^^^^^^^^ invalid-type: expected a 1-D vector, not vector<2x2xf32>
  return
}

// -----

func.func @only_rows_scalable(%a: vector<[2]xf32>, %b: vector<2xf32>) {
  %x = vector.outerproduct %a, %b : vector<[2]xf32>, vector<2xf32>
  //                           ^^ invalid-type: vector<[2]xf32> is scalable, so vector<2xf32> must be too
  return
}

// -----

func.func @wrong_product(%a: vector<2xf32>, %b: vector<3xf32>) {
  %x = "vector.outerproduct"(%a, %b) : (vector<2xf32>, vector<3xf32>) -> vector<3x2xf32>
  //                                                                     ^^^^^^^^^^^^^^^ shape-mismatch: the result is vector<3x2xf32>, but the product is vector<2x3xf32>
  return
}
