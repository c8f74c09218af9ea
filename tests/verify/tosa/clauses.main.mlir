func.func @argmax(%arg0: tensor<2x3x4xf32>) {
  %0 = tosa.argmax %arg0 axis(1) nan_mode<IGNORE> : (tensor<2x3x4xf32>) -> tensor<2x4xi32>
  return
}

// -----

func.func @max_pool2d(%arg0: tensor<1x7x7x9xf32>) {
  %0 = tosa.max_pool2d %arg0 kernel([2, 2]) stride([2, 1]) pad([0, 1, 0, 1]) : (tensor<1x7x7x9xf32>) -> tensor<1x4x7x9xf32>
  return
}

// -----

func.func @cast_to_block_scaled(%arg0: tensor<4x32xf32>) {
  %output_data, %output_scale = tosa.cast_to_block_scaled %arg0 block_size<BLOCK_SIZE_32> : (tensor<4x32xf32>) -> (tensor<4x32xf4E2M1FN>, tensor<4x1xf8E8M0FNU>)
  return
}

// -----

func.func @clamp(%arg0: tensor<4xf32>) {
  %0 = tosa.clamp %arg0 min_val(0.000000e+00 : f32) max_val(1.000000e+00 : f32) : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @rescale(%arg0: tensor<2x3xi16>, %arg1: tensor<3xi32>, %arg2: tensor<3xi8>) {
  %0 = tosa.const  values(dense<-32768> : tensor<1xi16>) : () -> tensor<1xi16>
  %1 = tosa.const  values(dense<1> : tensor<1xi8>) : () -> tensor<1xi8>
  %2 = tosa.rescale %arg0, %arg1, %arg2, %0, %1 scale32(true) rounding_mode<SINGLE_ROUND> per_channel(true) input_unsigned(true) output_unsigned(false) : (tensor<2x3xi16>, tensor<3xi32>, tensor<3xi8>, tensor<1xi16>, tensor<1xi8>) -> tensor<2x3xi8>
  return
}

// -----

func.func @resize(%arg0: tensor<1x4x4x8xf32>) {
  %0 = tosa.const_shape  values(dense<[4, 2, 4, 2]> : tensor<4xindex>) : () -> !tosa.shape<4>
  %1 = tosa.const_shape  values(dense<-1> : tensor<2xindex>) : () -> !tosa.shape<2>
  %2 = tosa.const_shape  values(dense<1> : tensor<2xindex>) : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 mode<BILINEAR> : (tensor<1x4x4x8xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x8x8x8xf32>
  return
}

// -----

func.func @clamp(%arg0: tensor<4x!quant.uniform<u8:f32, 2.500000e-01>>) {
  %0 = tosa.clamp %arg0 min_val(1 : ui8) max_val(200 : ui8) : (tensor<4x!quant.uniform<u8:f32, 2.500000e-01>>) -> tensor<4x!quant.uniform<u8:f32, 2.500000e-01>>
  return
}

// -----

func.func @search(%a: tensor<2x3xf32>) {
  %r = tosa.argmax %a axis(2) : (tensor<2x3xf32>) -> tensor<2xi32>
  //                      ^^^ out-of-bounds: tensor<2x3xf32> has no dimension 2
  return
}

// -----

func.func @matmul(%a: tensor<3x3x4xf32>, %b: tensor<2x4x5xf32>, %c: tensor<1xf32>, %d: tensor<1xf32>) {
  %r = tosa.matmul %a, %b, %c, %d : (tensor<3x3x4xf32>, tensor<2x4x5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<3x3x5xf32>
  //                                                    ^^^^^^^^^^^^^^^^^ shape-mismatch: size #0 of b is 2, but to broadcast it must be 1 or 3
  return
}

// -----

func.func @matmul_t(%a: tensor<2x1x3x4xf32>, %b: tensor<6x5x4xf32>, %c: tensor<1xf32>, %d: tensor<1xf32>) {
  %r = tosa.matmul_t %a, %b, %c, %d : (tensor<2x1x3x4xf32>, tensor<6x5x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x6x3x5xf32>
  return
}
