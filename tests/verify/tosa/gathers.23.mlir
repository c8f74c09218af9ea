func.func @row_gather(%a: tensor<2x5x3xf32>, %b: tensor<2x4xi32>) {
  %c = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.row_gather %a, %b, %c : (tensor<2x5x3xf32>, tensor<2x4xi32>, tensor<1xi32>) -> tensor<2x8x3xf32>
  return
}

// -----

func.func @row_gather(%a: tensor<2x5x3xf32>, %b: tensor<2x4xi32>) {
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.row_gather %a, %b, %c : (tensor<2x5x3xf32>, tensor<2x4xi32>, tensor<1xi32>) -> tensor<2x8x3xf32>
  //                           ^^ invalid-operand: row_count is 0, but must be at least 1
  return
}

// -----

func.func @row_gather(%a: tensor<2x5x3xf32>, %b: tensor<2x4xi32>) {
  %c = "tosa.const"() <{values = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.row_gather %a, %b, %c : (tensor<2x5x3xf32>, tensor<2x4xi32>, tensor<1xi32>) -> tensor<2x8x3xf32>
  //                                                                                       ^^^^^^^^^^^^^^^^^ shape-mismatch: size #1 of output is 8, but the indices and row_count give 12
  return
}
