func.func @f(%a: tensor<4xf32>) {
  %0 = chlo.erf %a : tensor<4xf32> -> tensor<4xf16>
//                                    ^^^^^^^^^^^^^ element-type-mismatch: the result is tensor<4xf16>, but chlo.erf keeps the type tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<2x1xf32>, %b: tensor<3xf32>) {
  %0 = chlo.broadcast_add %a, %b : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x1xf32>
//                                                                     ^^^^^^^^^^^^^^^ shape-mismatch: the result is tensor<2x1xf32>, but the operands broadcast to tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  %0 = "chlo.constant_like"(%a) <{value = 1 : i32}> : (tensor<2xf32>) -> tensor<2xf32>
//                                                                       ^^^^^^^^^^^^^ element-type-mismatch: the result is tensor<2xf32>, but the operand and the value make it tensor<2xi32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %0:2 = chlo.top_k(%a, k = 5) : tensor<4xf32> -> (tensor<5xf32>, tensor<5xi32>)
//                          ^ out-of-bounds: k is 5, but the last dimension of tensor<4xf32> has 4
  return
}

// -----

func.func @f(%a: tensor<8x4xf32>, %b: tensor<2x4x5xf32>, %c: tensor<3xi32>) {
  %0 = "chlo.ragged_dot"(%a, %b, %c) <{ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>}> : (tensor<8x4xf32>, tensor<2x4x5xf32>, tensor<3xi32>) -> tensor<8x5xf32>
//                                                                                                                                                                                                                                                           ^^^^^^^^^^^^^ shape-mismatch: there are 3 group sizes, but rhs has 2
  return
}

// -----

func.func @f(%a: tensor<5x3xf32>, %b: tensor<3xf32>) {
  %0 = chlo.scan(%a) inits (%b) dimension = 0 {
//     ^^^^^^^^^ type-mismatch: block argument #0 is tensor<5xf32>, but the scan passes tensor<3xf32>
  ^bb0(%x: tensor<5xf32>, %sum: tensor<3xf32>):
    stablehlo.return %sum : tensor<3xf32>
  } : (tensor<5x3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}
