spirv.ARM.Graph @f(%a: !spirv.arm.tensor<2x1xi32>, %b: !spirv.arm.tensor<1x3xi32>) -> !spirv.arm.tensor<2x1xi32> {
  %0 = spirv.Tosa.Add %a, %b : !spirv.arm.tensor<2x1xi32>, !spirv.arm.tensor<1x3xi32> -> !spirv.arm.tensor<2x3xi32>
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<2x1xi32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<2x2xi32>, %b: !spirv.arm.tensor<2x3xi32>) -> !spirv.arm.tensor<2x2xi32> {
  %0 = spirv.Tosa.Add %a, %b : !spirv.arm.tensor<2x2xi32>, !spirv.arm.tensor<2x3xi32> -> !spirv.arm.tensor<2x3xi32>
//                    ^^ shape-mismatch: size #1 is 2, which cannot be broadcast to 3
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<2x2xi32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<2x1xi32>, %b: !spirv.arm.tensor<1x1xi32>) -> !spirv.arm.tensor<2x1xi32> {
  %0 = spirv.Tosa.Equal %a, %b : !spirv.arm.tensor<2x1xi32>, !spirv.arm.tensor<1x1xi32> -> !spirv.arm.tensor<2x3xi1>
//                                                                                         ^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: size #1 is 3, but the inputs broadcast to 1
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<2x1xi32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<1x3xi1>, %b: !spirv.arm.tensor<2x3xf32>, %c: !spirv.arm.tensor<2x1xf32>) -> !spirv.arm.tensor<1x3xi1> {
  %0 = spirv.Tosa.Select %a, %b, %c : !spirv.arm.tensor<1x3xi1>, !spirv.arm.tensor<2x3xf32>, !spirv.arm.tensor<2x1xf32> -> !spirv.arm.tensor<2x3xf32>
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<1x3xi1>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<2x2xi1>, %b: !spirv.arm.tensor<2x3xf32>, %c: !spirv.arm.tensor<2x1xf32>) -> !spirv.arm.tensor<2x2xi1> {
  %0 = spirv.Tosa.Select %a, %b, %c : !spirv.arm.tensor<2x2xi1>, !spirv.arm.tensor<2x3xf32>, !spirv.arm.tensor<2x1xf32> -> !spirv.arm.tensor<2x3xf32>
//                       ^^ shape-mismatch: size #1 is 2, which cannot be broadcast to 3
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<2x2xi1>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<2x3xf32>) -> !spirv.arm.tensor<2x3xf32> {
  %0 = spirv.Tosa.ArgMax axis = 1, nan_mode = <Propagate>, %a : !spirv.arm.tensor<2x3xf32> -> !spirv.arm.tensor<2xi32>
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<2x3xf32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<2x3xf32>) -> !spirv.arm.tensor<2x3xf32> {
  %0 = spirv.Tosa.ArgMax axis = 1, nan_mode = <Propagate>, %a : !spirv.arm.tensor<2x3xf32> -> !spirv.arm.tensor<2x1xi32>
//                                                                                            ^^^^^^^^^^^^^^^^^^^^^^^^^^ rank-mismatch: the result has rank 2, but !spirv.arm.tensor<2x3xf32> gives 1
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<2x3xf32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<2xi8>) -> !spirv.arm.tensor<2xi8> {
  %0 = spirv.Tosa.Clamp min_val = -1 : i8, max_val = 1 : i8, nan_mode = <Ignore>, %a : !spirv.arm.tensor<2xi8> -> !spirv.arm.tensor<2xi8>
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<2xi8>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<2xf32>) -> !spirv.arm.tensor<2xf32> {
  %0 = spirv.Tosa.Clamp min_val = 2.0 : f32, max_val = 1.0 : f32, nan_mode = <Ignore>, %a : !spirv.arm.tensor<2xf32> -> !spirv.arm.tensor<2xf32>
//                                ^^^^^^^^^ invalid-attribute: min_val is 2.0 : f32, which is more than max_val, 1.0 : f32
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<2xf32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<2xf32>) -> !spirv.arm.tensor<2xf32> {
  %0 = spirv.Tosa.Clamp min_val = 2.0 : f32, max_val = 0x7FC00000 : f32, nan_mode = <Ignore>, %a : !spirv.arm.tensor<2xf32> -> !spirv.arm.tensor<2xf32>
//                                                     ^^^^^^^^^^^^^^^^ invalid-attribute: max_val cannot be NaN
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<2xf32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<2x3xi32>, %b: !spirv.arm.tensor<1x3xi32>) -> !spirv.arm.tensor<2x3xi32> {
  %0 = spirv.Tosa.Concat axis = 0, %a, %b : !spirv.arm.tensor<2x3xi32>, !spirv.arm.tensor<1x3xi32> -> !spirv.arm.tensor<3x3xi32>
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<2x3xi32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<2x3xi32>, %b: !spirv.arm.tensor<1x3xi32>) -> !spirv.arm.tensor<2x3xi32> {
  %0 = spirv.Tosa.Concat axis = 0, %a, %b : !spirv.arm.tensor<2x3xi32>, !spirv.arm.tensor<1x3xi32> -> !spirv.arm.tensor<4x3xi32>
//                                                                                                    ^^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: size #0 is 4, but the inputs give 3
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<2x3xi32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<2x3xi32>) -> !spirv.arm.tensor<2x3xi32> {
  %0 = spirv.Tosa.ReduceSum axis = 1, %a : !spirv.arm.tensor<2x3xi32> -> !spirv.arm.tensor<2x3xi32>
//                                         ^^^^^^^^^^^^^^^^^^^^^^^^^^ rank-mismatch: spirv.Tosa.ReduceSum does not allow this: input is !spirv.arm.tensor<2x3xi32> and output is !spirv.arm.tensor<2x3xi32> and axis is 1 : i32
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<2x3xi32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<2x3x4xf32>, %b: !spirv.arm.tensor<1x5xi32>) -> !spirv.arm.tensor<2x3x4xf32> {
  %0 = spirv.Tosa.Gather %a, %b : !spirv.arm.tensor<2x3x4xf32>, !spirv.arm.tensor<1x5xi32> -> !spirv.arm.tensor<2x5x4xf32>
//                                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: size #0 of values is 2, but must be size #0 of indices, which is 1
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<2x3x4xf32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<2x3xi32>) -> !spirv.arm.tensor<2x3xi32> {
  %0 = spirv.Tosa.Transpose perms = [1, 0], %a : !spirv.arm.tensor<2x3xi32> -> !spirv.arm.tensor<3x2xi32>
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<2x3xi32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<2x3xi32>) -> !spirv.arm.tensor<2x3xi32> {
  %0 = spirv.Tosa.Transpose perms = [0], %a : !spirv.arm.tensor<2x3xi32> -> !spirv.arm.tensor<3x2xi32>
//                                            ^^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: spirv.Tosa.Transpose does not allow this: input1 is !spirv.arm.tensor<2x3xi32> and perms is dense<[0]> : !spirv.arm.tensor<1xi32>
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<2x3xi32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<2x3xi8>, %b: !spirv.arm.tensor<3xi32>, %c: !spirv.arm.tensor<3xi8>, %d: !spirv.arm.tensor<1xi8>, %e: !spirv.arm.tensor<1xi8>) -> !spirv.arm.tensor<2x3xi8> {
  %0 = spirv.Tosa.Rescale scale32 = true, rounding_mode = <SingleRound>, per_channel = true, input_unsigned = false, output_unsigned = false, %a, %b, %c, %d, %e : !spirv.arm.tensor<2x3xi8>, !spirv.arm.tensor<3xi32>, !spirv.arm.tensor<3xi8>, !spirv.arm.tensor<1xi8>, !spirv.arm.tensor<1xi8> -> !spirv.arm.tensor<2x3xi8>
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<2x3xi8>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<2x3xi8>, %b: !spirv.arm.tensor<1xi16>, %c: !spirv.arm.tensor<1xi8>, %d: !spirv.arm.tensor<1xi8>, %e: !spirv.arm.tensor<1xi8>) -> !spirv.arm.tensor<2x3xi8> {
  %0 = spirv.Tosa.Rescale scale32 = true, rounding_mode = <SingleRound>, per_channel = false, input_unsigned = false, output_unsigned = false, %a, %b, %c, %d, %e : !spirv.arm.tensor<2x3xi8>, !spirv.arm.tensor<1xi16>, !spirv.arm.tensor<1xi8>, !spirv.arm.tensor<1xi8>, !spirv.arm.tensor<1xi8> -> !spirv.arm.tensor<2x3xi8>
//                                                                                                                                                 ^^ element-type-mismatch: the multiplier holds i16, but this scale32 needs i32
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<2x3xi8>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<2x3xi8>, %b: !spirv.arm.tensor<2xi16>, %c: !spirv.arm.tensor<2xi8>, %d: !spirv.arm.tensor<1xi8>, %e: !spirv.arm.tensor<1xi8>) -> !spirv.arm.tensor<2x3xi8> {
  %0 = spirv.Tosa.Rescale scale32 = false, rounding_mode = <SingleRound>, per_channel = true, input_unsigned = false, output_unsigned = false, %a, %b, %c, %d, %e : !spirv.arm.tensor<2x3xi8>, !spirv.arm.tensor<2xi16>, !spirv.arm.tensor<2xi8>, !spirv.arm.tensor<1xi8>, !spirv.arm.tensor<1xi8> -> !spirv.arm.tensor<2x3xi8>
//                                                                                                                                                                  ^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: spirv.Tosa.Rescale does not allow this: input is !spirv.arm.tensor<2x3xi8> and multiplier is !spirv.arm.tensor<2xi16> and per_channel is true
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<2x3xi8>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<1x4x8xf32>) -> !spirv.arm.tensor<1x4x8xf32> {
  %0 = spirv.Tosa.RFFT2D local_bound = false, %a : !spirv.arm.tensor<1x4x8xf32> -> !spirv.struct<(!spirv.arm.tensor<1x4x5xf32>, !spirv.arm.tensor<1x4x5xf32>)>
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<1x4x8xf32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<1x4x8xf32>) -> !spirv.arm.tensor<1x4x8xf32> {
  %0 = spirv.Tosa.RFFT2D local_bound = false, %a : !spirv.arm.tensor<1x4x8xf32> -> !spirv.struct<(!spirv.arm.tensor<1x4x8xf32>, !spirv.arm.tensor<1x4x8xf32>)>
//                                                                                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: a part is 1x4x8, but the input gives 1x4x5
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<1x4x8xf32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<1x4x6xf32>, %b: !spirv.arm.tensor<1x4x6xf32>) -> !spirv.arm.tensor<1x4x6xf32> {
  %0 = spirv.Tosa.FFT2D inverse = false, local_bound = false, %a, %b : !spirv.arm.tensor<1x4x6xf32>, !spirv.arm.tensor<1x4x6xf32> -> !spirv.struct<(!spirv.arm.tensor<1x4x6xf32>, !spirv.arm.tensor<1x4x6xf32>)>
//                                                                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: spirv.Tosa.FFT2D does not allow this: input_real is !spirv.arm.tensor<1x4x6xf32>
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<1x4x6xf32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<1x4x8xf32>, %b: !spirv.arm.tensor<1x4x8xf32>) -> !spirv.arm.tensor<1x4x8xf32> {
  %0 = spirv.Tosa.FFT2D inverse = false, local_bound = false, %a, %b : !spirv.arm.tensor<1x4x8xf32>, !spirv.arm.tensor<1x4x8xf32> -> !spirv.struct<(!spirv.arm.tensor<1x4x8xf16>, !spirv.arm.tensor<1x4x8xf16>)>
//                                                                                                                                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: the result must be a struct of two !spirv.arm.tensor of f32 and of rank 3
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<1x4x8xf32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<1x8x8x3xf32>, %b: !spirv.arm.tensor<4x3x3x3xf32>, %c: !spirv.arm.tensor<4xf32>, %d: !spirv.arm.tensor<1xf32>, %e: !spirv.arm.tensor<1xf32>) -> !spirv.arm.tensor<1x8x8x3xf32> {
  %0 = spirv.Tosa.Conv2D pad = [0, 0, 1, 1], stride = [1, 1], dilation = [2, 1], acc_type = <FP32>, local_bound = false, %a, %b, %c, %d, %e : !spirv.arm.tensor<1x8x8x3xf32>, !spirv.arm.tensor<4x3x3x3xf32>, !spirv.arm.tensor<4xf32>, !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32> -> !spirv.arm.tensor<1x4x8x4xf32>
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<1x8x8x3xf32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<1x8x8x3xf32>, %b: !spirv.arm.tensor<4x3x3x3xf32>, %c: !spirv.arm.tensor<4xf32>, %d: !spirv.arm.tensor<1xf32>, %e: !spirv.arm.tensor<1xf32>) -> !spirv.arm.tensor<1x8x8x3xf32> {
  %0 = spirv.Tosa.Conv2D pad = [0, 0, 1, 1], stride = [1, 1], dilation = [2, 1], acc_type = <FP32>, local_bound = false, %a, %b, %c, %d, %e : !spirv.arm.tensor<1x8x8x3xf32>, !spirv.arm.tensor<4x3x3x3xf32>, !spirv.arm.tensor<4xf32>, !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32> -> !spirv.arm.tensor<1x6x8x4xf32>
//                                                                                                                                                                                                                                                                                            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: size #1 is 6, but the input and the window give 4
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<1x8x8x3xf32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<1x8x8x3xf32>, %b: !spirv.arm.tensor<4x3x3x2xf32>, %c: !spirv.arm.tensor<4xf32>, %d: !spirv.arm.tensor<1xf32>, %e: !spirv.arm.tensor<1xf32>) -> !spirv.arm.tensor<1x8x8x3xf32> {
  %0 = spirv.Tosa.Conv2D pad = [0, 0, 1, 1], stride = [1, 1], dilation = [2, 1], acc_type = <FP32>, local_bound = false, %a, %b, %c, %d, %e : !spirv.arm.tensor<1x8x8x3xf32>, !spirv.arm.tensor<4x3x3x2xf32>, !spirv.arm.tensor<4xf32>, !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32> -> !spirv.arm.tensor<1x4x8x4xf32>
//                                                                                                                                            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: size #3 of input is 3, but must be size #3 of weight, which is 2
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<1x8x8x3xf32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<1x8x8x3xf32>, %b: !spirv.arm.tensor<3x1x3x2xf32>, %c: !spirv.arm.tensor<6xf32>, %d: !spirv.arm.tensor<1xf32>, %e: !spirv.arm.tensor<1xf32>) -> !spirv.arm.tensor<1x8x8x3xf32> {
  %0 = spirv.Tosa.DepthwiseConv2D pad = [0, 0, 1, 1], stride = [1, 1], dilation = [2, 1], acc_type = <FP32>, local_bound = false, %a, %b, %c, %d, %e : !spirv.arm.tensor<1x8x8x3xf32>, !spirv.arm.tensor<3x1x3x2xf32>, !spirv.arm.tensor<6xf32>, !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32> -> !spirv.arm.tensor<1x4x10x6xf32>
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<1x8x8x3xf32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<1x8x8x8x3xf32>, %b: !spirv.arm.tensor<4x1x2x3x3xf32>, %c: !spirv.arm.tensor<4xf32>, %d: !spirv.arm.tensor<1xf32>, %e: !spirv.arm.tensor<1xf32>) -> !spirv.arm.tensor<1x8x8x8x3xf32> {
  %0 = spirv.Tosa.Conv3D pad = [0, 0, 0, 0, 0, 1], stride = [1, 1, 2], dilation = [1, 1, 1], acc_type = <FP32>, local_bound = false, %a, %b, %c, %d, %e : !spirv.arm.tensor<1x8x8x8x3xf32>, !spirv.arm.tensor<4x1x2x3x3xf32>, !spirv.arm.tensor<4xf32>, !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32> -> !spirv.arm.tensor<1x8x7x4x4xf32>
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<1x8x8x8x3xf32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<1x8x8x3xf32>, %b: !spirv.arm.tensor<4x3x3x3xf32>, %c: !spirv.arm.tensor<4xf32>, %d: !spirv.arm.tensor<1xf32>, %e: !spirv.arm.tensor<1xf32>) -> !spirv.arm.tensor<1x8x8x3xf32> {
  %0 = spirv.Tosa.TransposeConv2D out_pad = [0, -1, 0, 0], stride = [2, 1], acc_type = <FP32>, local_bound = false, %a, %b, %c, %d, %e : !spirv.arm.tensor<1x8x8x3xf32>, !spirv.arm.tensor<4x3x3x3xf32>, !spirv.arm.tensor<4xf32>, !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32> -> !spirv.arm.tensor<1x16x10x4xf32>
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<1x8x8x3xf32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<1x8x8x3xf32>, %b: !spirv.arm.tensor<4x3x3x3xf32>, %c: !spirv.arm.tensor<4xf32>, %d: !spirv.arm.tensor<1xf32>, %e: !spirv.arm.tensor<1xf32>) -> !spirv.arm.tensor<1x8x8x3xf32> {
  %0 = spirv.Tosa.TransposeConv2D out_pad = [0, -3, 0, 0], stride = [2, 1], acc_type = <FP32>, local_bound = false, %a, %b, %c, %d, %e : !spirv.arm.tensor<1x8x8x3xf32>, !spirv.arm.tensor<4x3x3x3xf32>, !spirv.arm.tensor<4xf32>, !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32> -> !spirv.arm.tensor<1x14x10x4xf32>
//                                          ^^^^^^^^^^^^^ invalid-attribute: a pad of -3 takes away a whole kernel, of size 3
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<1x8x8x3xf32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<1x8x8x3xf32>) -> !spirv.arm.tensor<1x8x8x3xf32> {
  %0 = spirv.Tosa.MaxPool2D kernel = [2, 2], stride = [2, 2], pad = [0, 0, 1, 1], nan_mode = <Propagate>, %a : !spirv.arm.tensor<1x8x8x3xf32> -> !spirv.arm.tensor<1x4x5x3xf32>
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<1x8x8x3xf32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<1x8x8x3xf32>) -> !spirv.arm.tensor<1x8x8x3xf32> {
  %0 = spirv.Tosa.MaxPool2D kernel = [3, 2], stride = [2, 2], pad = [0, 0, 0, 0], nan_mode = <Propagate>, %a : !spirv.arm.tensor<1x8x8x3xf32> -> !spirv.arm.tensor<1x3x4x3xf32>
//                                                    ^^^^^^ shape-mismatch: the window moves 5 along dimension #1, which is not a multiple of the stride, 2
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<1x8x8x3xf32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<1x8x8x3xf32>) -> !spirv.arm.tensor<1x8x8x3xf32> {
  %0 = spirv.Tosa.MaxPool2D kernel = [2, 2], stride = [2, 2], pad = [2, 0, 0, 0], nan_mode = <Propagate>, %a : !spirv.arm.tensor<1x8x8x3xf32> -> !spirv.arm.tensor<1x5x4x3xf32>
//                                                                  ^^^^^^^^^^^^ invalid-attribute: a pad of 2 must be less than the kernel's size, 2
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<1x8x8x3xf32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<1x8x8x3xf32>) -> !spirv.arm.tensor<1x8x8x3xf32> {
  %0 = spirv.Tosa.MaxPool2D kernel = [2, 2], stride = [0, 2], pad = [0, 0, 0, 0], nan_mode = <Propagate>, %a : !spirv.arm.tensor<1x8x8x3xf32> -> !spirv.arm.tensor<1x4x4x3xf32>
//                                                    ^^^^^^ invalid-attribute: stride holds 0, but each must be at least 1
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<1x8x8x3xf32>
}

// -----

spirv.ARM.Graph @f(%a: !spirv.arm.tensor<1x8x8x3xf32>) -> !spirv.arm.tensor<1x8x8x3xf32> {
  %0 = spirv.Tosa.MaxPool2D kernel = [2], stride = [2, 2], pad = [0, 0, 0, 0], nan_mode = <Propagate>, %a : !spirv.arm.tensor<1x8x8x3xf32> -> !spirv.arm.tensor<1x4x4x3xf32>
//                                   ^^^ invalid-attribute: kernel must be a dense integer constant with shape 2 whose type is !spirv.arm.tensor and holding i32, but is dense<[2]> : !spirv.arm.tensor<1xi32>
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<1x8x8x3xf32>
}

// -----

func.func @f(%a: !spirv.arm.tensor<2xi32>) {
  %0 = spirv.Tosa.Abs %a : !spirv.arm.tensor<2xi32> -> !spirv.arm.tensor<2xi32>
//     ^^^^^^^^^^^^^^ wrong-parent: spirv.Tosa.Abs must be inside a spirv.ARM.Graph
  return
}
