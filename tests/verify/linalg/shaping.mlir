func.func @short_forms(%a: tensor<2x3xf32>, %row: tensor<3xf32>, %on: tensor<2x3xi1>, %t: tensor<3x2xf32>) {
  %b = linalg.map { arith.addf } ins(%a, %a : tensor<2x3xf32>, tensor<2x3xf32>) outs(%a : tensor<2x3xf32>)
  %c = linalg.reduce { arith.maximumf } ins(%a : tensor<2x3xf32>) outs(%row : tensor<3xf32>) dimensions = [0]
  %d = linalg.transpose ins(%a : tensor<2x3xf32>) outs(%t : tensor<3x2xf32>) permutation = [1, 0]
  %e = linalg.broadcast ins(%row : tensor<3xf32>) outs(%a : tensor<2x3xf32>) dimensions = [0]
  return
}

// -----

func.func @payload_attributes(%a: tensor<3xf32>, %on: tensor<3xi1>) {
  %less = linalg.map { arith.cmpf {predicate = 4} } ins(%a, %a : tensor<3xf32>, tensor<3xf32>) outs(%on : tensor<3xi1>)
  return
}

// -----

func.func @bodies(%a: memref<2x3xf32>, %n: memref<2x3xi32>, %column: memref<2xf32>) {
  linalg.map ins(%n : memref<2x3xi32>) outs(%a : memref<2x3xf32>)
    (%element: i32, %old: f32) {
      %converted = arith.sitofp %element : i32 to f32
      linalg.yield %converted : f32
    }
  linalg.reduce ins(%a : memref<2x3xf32>) outs(%column : memref<2xf32>) dimensions = [1]
    (%element: f32, %sum: f32) {
      %next = arith.addf %element, %sum : f32
      linalg.yield %next : f32
    }
  return
}

// -----

func.func @unfit_payload(%a: memref<4xi32>) {
  linalg.map { math.exp } ins(%a : memref<4xi32>) outs(%a : memref<4xi32>)
  //           ^^^^^^^^ invalid-type: math.exp cannot be applied as (i32) -> i32: operand must be a float, or a vector or tensor of floats, but is i32
  return
}

// -----

func.func @dynamic_for_static(%a: memref<?xf32>, %out: memref<4xf32>) {
  linalg.map { math.exp } ins(%a : memref<?xf32>) outs(%out : memref<4xf32>)
  //                          ^^ shape-mismatch: this is memref<?xf32>, but the output's shape is [4]
  return
}

// -----

func.func @wrong_dimension_kept(%a: memref<2x3xf32>, %out: memref<2xf32>) {
  linalg.reduce { arith.addf } ins(%a : memref<2x3xf32>) outs(%out : memref<2xf32>) dimensions = [0]
  //                                                          ^^^^ shape-mismatch: this is memref<2xf32>, but the reduction leaves [3]
  return
}

// -----

func.func @untransposed(%a: memref<2x3xf32>) {
  linalg.transpose ins(%a : memref<2x3xf32>) outs(%a : memref<2x3xf32>) permutation = [1, 0]
  //                                              ^^ shape-mismatch: this is memref<2x3xf32>, but this permutation gives [3x2]
  return
}

// -----

func.func @no_such_dimension(%row: memref<3xf32>, %a: memref<2x3xf32>) {
  linalg.broadcast ins(%row : memref<3xf32>) outs(%a : memref<2x3xf32>) dimensions = [2]
  //                                                                                  ^ out-of-bounds: memref<2x3xf32> has no dimension 2
  return
}
