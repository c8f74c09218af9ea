func.func @avg_pool2d(%a: tensor<1x7x7x9xf32>) {
  %b = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.avg_pool2d %a, %b, %c {acc_type = f32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x7x7x9xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x7x9xf32>
  return
}

// -----

func.func @avg_pool2d(%a: tensor<1x7x7x9xi8>) {
  %b = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.avg_pool2d %a, %b, %c {acc_type = i32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x7x7x9xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x7x9xi8>
  return
}

// -----

func.func @max_pool2d(%a: tensor<1x7x7x9xf32>) {
  %r = tosa.max_pool2d %a {kernel = array<i64: 2, 2>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x7x7x9xf32>) -> tensor<1x4x7x9xf32>
  return
}

// -----

func.func @conv2d(%a: tensor<1x5x8x4xf32>, %b: tensor<8x3x3x4xf32>, %c: tensor<8xf32>) {
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %e = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x5x8x4xf32>, tensor<8x3x3x4xf32>, tensor<8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x4x8xf32>
  return
}

// -----

func.func @conv2d(%a: tensor<1x4x4x32xf8E5M2>, %b: tensor<8x1x1x32xf8E5M2>, %c: tensor<8xf16>) {
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf8E5M2>}> : () -> tensor<1xf8E5M2>
  %e = "tosa.const"() <{values = dense<0.0> : tensor<1xf8E5M2>}> : () -> tensor<1xf8E5M2>
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x32xf8E5M2>, tensor<8x1x1x32xf8E5M2>, tensor<8xf16>, tensor<1xf8E5M2>, tensor<1xf8E5M2>) -> tensor<1x4x4x8xf16>
  return
}

// -----

func.func @conv3d(%a: tensor<1x4x5x6x2xf16>, %b: tensor<3x2x2x2x2xf16>, %c: tensor<3xf16>) {
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %e = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %r = tosa.conv3d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x4x5x6x2xf16>, tensor<3x2x2x2x2xf16>, tensor<3xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x3x4x5x3xf16>
  return
}

// -----

func.func @depthwise_conv2d(%a: tensor<1x4x5x4xi16>, %b: tensor<2x3x4x2xi8>, %c: tensor<8xi48>) {
  %d = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %e = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.depthwise_conv2d %a, %b, %c, %d, %e {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x5x4xi16>, tensor<2x3x4x2xi8>, tensor<8xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x3x3x8xi48>
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x4x4x8xf32>, %b: tensor<16x2x3x8xf32>, %c: tensor<16xf32>) {
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %e = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.transpose_conv2d %a, %b, %c, %d, %e {acc_type = f32, out_pad = array<i64: 0, -1, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x4x4x8xf32>, tensor<16x2x3x8xf32>, tensor<16xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x7x7x16xf32>
  return
}

// -----

func.func @resize(%a: tensor<1x4x4x8xf32>) {
  %b = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %b, %c, %d {mode = BILINEAR} : (tensor<1x4x4x8xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x8x8x8xf32>
  return
}

// -----

func.func @conv2d(%a: tensor<1x5x8x4x!quant.uniform<i8:f32, 0.5:1>>, %b: tensor<8x3x3x4x!quant.uniform<i8:f32, 0.5:1>>, %c: tensor<8xi32>) {
  %d = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %e = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = i32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x5x8x4x!quant.uniform<i8:f32, 0.5:1>>, tensor<8x3x3x4x!quant.uniform<i8:f32, 0.5:1>>, tensor<8xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x4x8xi32>
  return
}

// -----

func.func @avg_pool2d(%a: tensor<1x7x7x9xf32>) {
  %b = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.avg_pool2d %a, %b, %c {acc_type = f16, kernel = array<i64: 2, 2>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x7x7x9xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x7x9xf32>
  //                                          ^^^ invalid-attribute: acc_type is f16, but f32 is summed in f32
  return
}

// -----

func.func @avg_pool2d(%a: tensor<1x7x7x9xf32>) {
  %b = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.avg_pool2d %a, %b, %c {acc_type = f32, kernel = array<i64: 3, 2>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x7x7x9xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x7x9xf32>
  //                                                                                                                 ^^^^^^^^^^^^^^^^ shape-mismatch: the window moves 5 along dimension #1, which is not a multiple of the stride, 2
  return
}

// -----

func.func @avg_pool2d(%a: tensor<1x7x7x9xf32>) {
  %b = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.avg_pool2d %a, %b, %c {acc_type = f32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x7x7x9xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x7x9xf32>
  //                       ^^ invalid-operand: input_zp is 1, but for f32 it must be 0
  return
}

// -----

func.func @avg_pool2d(%a: tensor<1x7x7x9xf32>) {
  %b = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.avg_pool2d %a, %b, %c {acc_type = f32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x7x7x9xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x7x9xi16>
  //                                                                                                                                                                          ^^^^^^^^^^^^^ element-type-mismatch: output_zp is tensor<1xf32>, but must have the element type of output, which is tensor<1x4x7x9xi16>
  return
}

// -----

func.func @avg_pool2d(%a: tensor<1x7x7x9xf32>) {
  %b = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.avg_pool2d %a, %b, %c {acc_type = f32, kernel = array<i64: 1, 2>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x7x7x9xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x7x9xf32>
  //                                                                                ^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: a pad of 1 must be less than the kernel's size, 1
  return
}

// -----

func.func @avg_pool2d(%a: tensor<1x7x7x9xf32>) {
  %b = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.avg_pool2d %a, %b, %c {acc_type = f32, kernel = array<i64: 2, 2>, pad = array<i64: -1, 1, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x7x7x9xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x7x9xf32>
  //                                                                                ^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: pad holds -1, but each must be at least 0
  return
}

// -----

func.func @avg_pool2d(%a: tensor<1x7x7x9xf32>) {
  %b = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.avg_pool2d %a, %b, %c {acc_type = f32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x7x7x9xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x8x7x9xf32>
  //                                                                                                                                                                                            ^^^^^^^^^^^^^^^^^^^ shape-mismatch: size #1 is 8, but the input and the window give 4
  return
}

// -----

func.func @max_pool2d(%a: tensor<1x7x7x9xf32>) {
  %r = tosa.max_pool2d %a {kernel = array<i64: 2, 2>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x7x7x9xf32>) -> tensor<1x4x7x9xf16>
  //                                                                                                                                      ^^^^^^^^^^^^^^^^^^^ element-type-mismatch: output is tensor<1x4x7x9xf16>, but must have the element type of input, which is tensor<1x7x7x9xf32>
  return
}

// -----

func.func @conv2d(%a: tensor<1x5x8x4xf32>, %b: tensor<8x6x3x4xf32>, %c: tensor<8xf32>) {
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %e = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x5x8x4xf32>, tensor<8x6x3x4xf32>, tensor<8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x4x8xf32>
  //                                                                                                                       ^^^^^^^^^^^^^^^^ shape-mismatch: the window moves 1 along dimension #1, which is not a multiple of the stride, 2
  return
}

// -----

func.func @conv2d(%a: tensor<1x5x8x4xf32>, %b: tensor<8x3x3x4xf32>, %c: tensor<8xf32>) {
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %e = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x5x8x4xf32>, tensor<8x3x3x4xf32>, tensor<8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x4x8xf32>
  //                                                                                                                                                                                                                                      ^^^^^^^^^^^^^^^^^^^ shape-mismatch: size #2 is 4, but the input and the window give 6
  return
}

// -----

func.func @conv2d(%a: tensor<1x5x8x4xf32>, %b: tensor<8x3x3x4xf32>, %c: tensor<9xf32>) {
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %e = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x5x8x4xf32>, tensor<8x3x3x4xf32>, tensor<9xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x4x8xf32>
  //                                                                                                                                                                                      ^^^^^^^^^^^^^ shape-mismatch: size #0 of bias is 9, but the output's channels need 1 or 8
  return
}

// -----

func.func @conv2d(%a: tensor<1x5x8x4xf32>, %b: tensor<8x3x3x4xf32>, %c: tensor<8xf32>) {
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %e = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, -2, 0>, stride = array<i64: 2, 1>} : (tensor<1x5x8x4xf32>, tensor<8x3x3x4xf32>, tensor<8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x4x8xf32>
  //                                                                                      ^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: pad holds -2, but each must be at least 0
  return
}

// -----

func.func @conv2d(%a: tensor<1x4x4x32xf8E5M2>, %b: tensor<8x1x1x32xf8E5M2>, %c: tensor<8xf32>) {
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf8E5M2>}> : () -> tensor<1xf8E5M2>
  %e = "tosa.const"() <{values = dense<0.0> : tensor<1xf8E5M2>}> : () -> tensor<1xf8E5M2>
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x32xf8E5M2>, tensor<8x1x1x32xf8E5M2>, tensor<8xf32>, tensor<1xf8E5M2>, tensor<1xf8E5M2>) -> tensor<1x4x4x8xf16>
  //                                                                                                                                                                                              ^^^^^^^^^^^^^ element-type-mismatch: bias is tensor<8xf32>, but must have the element type of output, which is tensor<1x4x4x8xf16>
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x4x4x8xf32>, %b: tensor<16x2x3x8xf32>, %c: tensor<16xf32>) {
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %e = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.transpose_conv2d %a, %b, %c, %d, %e {acc_type = f32, out_pad = array<i64: 0, -1, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x4x4x8xf32>, tensor<16x2x3x8xf32>, tensor<16xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x8x7x16xf32>
  //                                                                                                                                                                                                                          ^^^^^^^^^^^^^^^^^^^^ shape-mismatch: size #1 is 8, but the input and the window give 7
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x4x4x8xf32>, %b: tensor<16x2x3x8xf32>, %c: tensor<16xf32>) {
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %e = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.transpose_conv2d %a, %b, %c, %d, %e {acc_type = f32, out_pad = array<i64: 0, -2, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x4x4x8xf32>, tensor<16x2x3x8xf32>, tensor<16xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x7x7x16xf32>
  //                                                                       ^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: a pad of -2 takes away a whole kernel, of size 2
  return
}

// -----

func.func @resize(%a: tensor<1x4x4x8xf32>) {
  %b = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %b, %c, %d {mode = BILINEAR} : (tensor<1x4x4x8xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x8x8x8xf32>
  //                   ^^ shape-mismatch: the window moves 15 along dimension #1, which is not a multiple of the stride, 2
  return
}

// -----

func.func @resize(%a: tensor<1x4x4x8xf32>) {
  %b = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[-1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %b, %c, %d {mode = BILINEAR} : (tensor<1x4x4x8xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x8x8x8xf32>
  //                                                                                                                           ^^^^^^^^^^^^^^^^^^^ shape-mismatch: size #1 is 8, but the input and the window give 7
  return
}

// -----

func.func @resize(%a: tensor<1x4x4x8xf32>) {
  %b = tosa.const_shape {values = dense<[-2, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %b, %c, %d {mode = BILINEAR} : (tensor<1x4x4x8xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x8x8x8xf32>
  //                   ^^ invalid-operand: scale holds -2, but each must be at least 1
  return
}

// -----

func.func @depthwise_conv2d(%a: tensor<1x4x5x4xi16>, %b: tensor<2x3x4x2xf32>, %c: tensor<*xi48>) {
  %d = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %e = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.depthwise_conv2d %a, %b, %c, %d, %e {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x5x4xi16>, tensor<2x3x4x2xf32>, tensor<*xi48>, tensor<1xi16>, tensor<1xf32>) -> tensor<1x3x3x8xi48>
  //                                                                                                                                                                           ^^^^^^^^^^^^^^^^^^^ element-type-mismatch: the weight holds f32 and the input i16, but both or neither must hold floats
  return
}

// -----

func.func @conv2d(%a: tensor<1x4x4x2xf8E5M2>, %b: tensor<8x1x1x2xf8E5M2>, %c: tensor<8xf16>, %d: tensor<1xf8E5M2>, %e: tensor<1xf8E5M2>) {
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf8E5M2>, tensor<8x1x1x2xf8E5M2>, tensor<8xf16>, tensor<1xf8E5M2>, tensor<1xf8E5M2>) -> tensor<1x4x4x8xf16>
  //                                              ^^^ invalid-attribute: acc_type is f32, but f8E5M2 is summed in f16
  return
}
