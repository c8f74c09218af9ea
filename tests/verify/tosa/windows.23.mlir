func.func @avg_pool2d_adaptive(%a: tensor<1x7x7x9xf32>) {
  %b = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %d = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %e = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %f = tosa.const_shape {values = dense<[0, 1, 0, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %r = tosa.avg_pool2d_adaptive %a, %b, %c, %d, %e, %f {acc_type = f32} : (tensor<1x7x7x9xf32>, tensor<1xf32>, tensor<1xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<1x4x7x9xf32>
  return
}

// -----

func.func @max_pool2d_adaptive(%a: tensor<1x7x7x9xf32>) {
  %b = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[0, 1, 0, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %r = tosa.max_pool2d_adaptive %a, %b, %c, %d {nan_mode = IGNORE} : (tensor<1x7x7x9xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<1x4x7x9xf32>
  return
}

// -----

func.func @avg_pool2d_adaptive(%a: tensor<1x7x7x9xf32>) {
  %b = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %d = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %e = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %f = tosa.const_shape {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
  %r = tosa.avg_pool2d_adaptive %a, %b, %c, %d, %e, %f {acc_type = f32} : (tensor<1x7x7x9xf32>, tensor<1xf32>, tensor<1xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<0>) -> tensor<1x4x7x9xf32>
  //                                                ^^ rank-mismatch: pad has 0 numbers, but needs 4
  return
}

// -----

func.func @max_pool2d_adaptive(%a: tensor<1x7x7x9xf32>, %b: !tosa.shape<2>) {
  %c = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[0, 1, 0, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %r = tosa.max_pool2d_adaptive %a, %b, %c, %d {nan_mode = IGNORE} : (tensor<1x7x7x9xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<1x4x7x9xf32>
  //                                ^^ invalid-operand: a shape must come from one of tosa's shape ops, such as tosa.const_shape
  return
}

// -----

func.func @conv2d(%a: tensor<1x4x4x2xf32>, %b: tensor<8x1x1x2xf32>, %c: tensor<8xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<8x1x1x2xf32>, tensor<8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x8xf32>
  //                                              ^^^ invalid-attribute: acc_type is f16, but f32 is summed in f32
  return
}
