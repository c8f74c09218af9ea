func.func @fft2d(%a: tensor<1x4x8xf32>, %b: tensor<1x4x8xf32>) {
  %r:2 = tosa.fft2d %a, %b {inverse = false} : (tensor<1x4x8xf32>, tensor<1x4x8xf32>) -> (tensor<1x4x8xf32>, tensor<1x4x8xf32>)
  return
}

// -----

func.func @rfft2d(%a: tensor<3x8x16xf32>) {
  %r:2 = tosa.rfft2d %a : (tensor<3x8x16xf32>) -> (tensor<3x8x9xf32>, tensor<3x8x9xf32>)
  return
}

// -----

func.func @matmul(%a: tensor<2x3x4xf32>, %b: tensor<2x4x5xf32>) {
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.matmul %a, %b, %c, %d : (tensor<2x3x4xf32>, tensor<2x4x5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x5xf32>
  return
}

// -----

func.func @matmul(%a: tensor<2x3x4x!quant.uniform<i8:f32, 0.5:1>>, %b: tensor<2x4x5x!quant.uniform<i8:f32, 0.5:1>>) {
  %c = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %d = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.matmul %a, %b, %c, %d : (tensor<2x3x4x!quant.uniform<i8:f32, 0.5:1>>, tensor<2x4x5x!quant.uniform<i8:f32, 0.5:1>>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3x5xi32>
  return
}

// -----

func.func @rfft2d(%a: tensor<3x8x16xf32>) {
  %r:2 = tosa.rfft2d %a : (tensor<3x8x16xf32>) -> (tensor<3x1x9xf32>, tensor<3x8x9xf32>)
  //                                                                  ^^^^^^^^^^^^^^^^^ shape-mismatch: output_imag is tensor<3x8x9xf32>, but must have the shape of output_real, which is tensor<3x1x9xf32>
  return
}

// -----

func.func @rfft2d(%a: tensor<3x8x17xf32>) {
  %r:2 = tosa.rfft2d %a : (tensor<3x8x17xf32>) -> (tensor<3x8x9xf32>, tensor<3x8x9xf32>)
  //                       ^^^^^^^^^^^^^^^^^^ shape-mismatch: size #2 is 17, but must be a power of two
  return
}

// -----

func.func @rfft2d(%a: tensor<6x8x16xf32>) {
  %r:2 = tosa.rfft2d %a : (tensor<6x8x16xf32>) -> (tensor<3x8x9xf32>, tensor<3x8x9xf32>)
  //                                               ^^^^^^^^^^^^^^^^^ shape-mismatch: output_real is tensor<3x8x9xf32>, but this input gives tensor<6x8x9xf32>
  return
}

// -----

func.func @matmul(%a: tensor<2x3x4x!quant.uniform<i8:f32, 0.5:1>>, %b: tensor<2x4x5xi8>, %c: tensor<1xi8>, %d: tensor<1xi8>) {
  %r = tosa.matmul %a, %b, %c, %d : (tensor<2x3x4x!quant.uniform<i8:f32, 0.5:1>>, tensor<2x4x5xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3x5xi32>
  //                                                                              ^^^^^^^^^^^^^^^^ element-type-mismatch: b is tensor<2x4x5xi8>, but must have the quantized width of a, which is tensor<2x3x4x!quant.uniform<i8:f32, 0.5:1>>
  return
}
