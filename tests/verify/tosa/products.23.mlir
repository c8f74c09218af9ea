func.func @matmul_t(%a: tensor<2x3x32xf32>, %b: tensor<2x5x32xf32>) {
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.matmul_t %a, %b, %c, %d : (tensor<2x3x32xf32>, tensor<2x5x32xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x5xf32>
  return
}

// -----

func.func @matmul(%a: tensor<2x3x4xf32>, %b: tensor<2x4x5xf32>) {
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.matmul %a, %b, %c, %d : (tensor<2x3x4xf32>, tensor<2x4x5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x6x5xf32>
  //                                                                                                        ^^^^^^^^^^^^^^^^^ shape-mismatch: size #1 of output is 6, but a makes it 3
  return
}

// -----

func.func @matmul(%a: tensor<4x3x4xf32>, %b: tensor<2x4x5xf32>) {
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.matmul %a, %b, %c, %d : (tensor<4x3x4xf32>, tensor<2x4x5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x5xf32>
  //                                                    ^^^^^^^^^^^^^^^^^ shape-mismatch: size #0 of b is 2, but a makes it 4
  return
}

// -----

func.func @matmul(%a: tensor<2x3x4xf32>, %b: tensor<2x1x5xf32>) {
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.matmul %a, %b, %c, %d : (tensor<2x3x4xf32>, tensor<2x1x5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x5xf32>
  //                                                    ^^^^^^^^^^^^^^^^^ shape-mismatch: size #1 of b is 1, but a makes it 4
  return
}

// -----

func.func @matmul_t(%a: tensor<2x3x32xf32>, %b: tensor<4x5x32xf32>) {
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.matmul_t %a, %b, %c, %d : (tensor<2x3x32xf32>, tensor<4x5x32xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x5xf32>
  //                                                       ^^^^^^^^^^^^^^^^^^ shape-mismatch: a batch of 4 cannot be broadcast to 2
  return
}

// -----

func.func @matmul_t(%a: tensor<2x3x32xf32>, %b: tensor<2x5x32xf32>) {
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.matmul_t %a, %b, %c, %d : (tensor<2x3x32xf32>, tensor<2x5x32xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<3x3x5xf32>
  //                                                                                                            ^^^^^^^^^^^^^^^^^ shape-mismatch: size #0 of output is 3, but a makes it 2
  return
}
