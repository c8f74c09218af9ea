func.func @choices(%all: i1, %each: vector<4xi1>, %a: vector<4xf32>, %m: memref<4xf32>) {
  %b = arith.select %all, %a, %a : vector<4xf32>
  %c = arith.select %each, %a, %b {note} : vector<4xi1>, vector<4xf32>
  %d = arith.select %all, %m, %m : i1, memref<4xf32>
  return
}

// -----

func.func @f(%all: i1, %a: f32) {
  %b = arith.select %all, %a : f32
//                  ^^^^^^^^ count-mismatch: not 2 operands
  return
}

// -----

func.func @f(%each: tensor<4xi1>, %a: tensor<4xf32, "kept">) {
  %b = arith.select %each, %a, %a : tensor<4xi1>, tensor<4xf32, "kept">
//                                  ^^^^^^^^^^^^ type-mismatch: needs i1 or tensor<4xi1, "kept">
  return
}
