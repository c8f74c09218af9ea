func.func @cast(%a: tensor<4x32xf32>) {
  %r = tosa.cast %a : (tensor<4x32xf32>) -> tensor<4x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>>
  return
}

// -----

func.func @mul(%a: tensor<2x3xf32>, %b: tensor<2x1xf32>) {
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %b, %c : (tensor<2x3xf32>, tensor<2x1xf32>, tensor<1xi8>) -> tensor<2x4xf32>
  //                                                                             ^^^^^^^^^^^^^^^ shape-mismatch: size #1 of output is 4, but the inputs broadcast to 3
  return
}
