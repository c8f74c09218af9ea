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
