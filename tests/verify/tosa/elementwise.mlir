func.func @cast(%a: tensor<4x32xf32>) {
  %r = tosa.cast %a : (tensor<4x32xf32>) -> tensor<4x32xi8>
  return
}

// -----

func.func @clamp(%a: tensor<4xf32>) {
  %r = tosa.clamp %a {min_val = 0.0 : f32, max_val = 1.0 : f32} : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @clamp(%a: tensor<4xui8>) {
  %r = tosa.clamp %a {min_val = 1 : ui8, max_val = 200 : ui8} : (tensor<4xui8>) -> tensor<4xui8>
  return
}

// -----

func.func @clamp(%a: tensor<4xi1>) {
  %r = tosa.clamp %a {min_val = 0 : i1, max_val = 1 : i1} : (tensor<4xi1>) -> tensor<4xi1>
  return
}

// -----

func.func @maximum(%a: tensor<2x3xf32>, %b: tensor<2x1xf32>) {
  %r = tosa.maximum %a, %b {nan_mode = PROPAGATE} : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @add(%a: tensor<2x3xf32>, %b: tensor<2x1xf32>) {
  %r = tosa.add %a, %b : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @equal(%a: tensor<2x3xf32>, %b: tensor<2x1xf32>) {
  %r = tosa.equal %a, %b : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xi1>
  return
}

// -----

func.func @mul(%a: tensor<2x3xf32>, %b: tensor<2x1xf32>) {
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %b, %c : (tensor<2x3xf32>, tensor<2x1xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return
}

// -----

func.func @mul(%a: tensor<2x3xi16>, %b: tensor<2x3xi16>) {
  %c = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %b, %c : (tensor<2x3xi16>, tensor<2x3xi16>, tensor<1xi8>) -> tensor<2x3xi32>
  return
}

// -----

func.func @negate(%a: tensor<2x3xi16>) {
  %b = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %r = tosa.negate %a, %b, %c : (tensor<2x3xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<2x3xi16>
  return
}

// -----

func.func @select(%a: tensor<2x3xi1>, %b: tensor<2x3xf32>, %c: tensor<1x3xf32>) {
  %r = tosa.select %a, %b, %c : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @table(%a: tensor<2x3xi8>, %b: tensor<256xi8>) {
  %r = tosa.table %a, %b : (tensor<2x3xi8>, tensor<256xi8>) -> tensor<2x3xi8>
  return
}

// -----

func.func @rescale(%a: tensor<2x3xi16>, %b: tensor<3xi32>, %c: tensor<3xi8>) {
  %d = "tosa.const"() <{values = dense<-32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %e = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.rescale %a, %b, %c, %d, %e {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = true, input_unsigned = true, output_unsigned = false} : (tensor<2x3xi16>, tensor<3xi32>, tensor<3xi8>, tensor<1xi16>, tensor<1xi8>) -> tensor<2x3xi8>
  return
}

// -----

func.func @apply_scale(%a: tensor<3xi32>, %b: tensor<3xi32>, %c: tensor<3xi8>) {
  %r = tosa.apply_scale %a, %b, %c {rounding_mode = SINGLE_ROUND} : (tensor<3xi32>, tensor<3xi32>, tensor<3xi8>) -> tensor<3xi32>
  return
}

// -----

func.func @const() {
  %r = "tosa.const"() <{values = dense<1.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  return
}

// -----

func.func @clamp(%a: tensor<4x!quant.uniform<i8:f32, 0.5:1>>) {
  %r = tosa.clamp %a {min_val = -1 : i8, max_val = 3 : i8} : (tensor<4x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<4x!quant.uniform<i8:f32, 0.5:1>>
  return
}

// -----

func.func @negate(%a: tensor<2x3x!quant.uniform<i8:f32, 0.5:1>>) {
  %b = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.negate %a, %b, %c : (tensor<2x3x!quant.uniform<i8:f32, 0.5:1>>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3x!quant.uniform<i8:f32, 0.5:1>>
  return
}

// -----

func.func @rescale(%a: tensor<2x3x!quant.uniform<i8:f32, 0.5:1>>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  %d = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %e = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.rescale %a, %b, %c, %d, %e {scale32 = false, rounding_mode = DOUBLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<2x3x!quant.uniform<i8:f32, 0.5:1>>, tensor<1xi16>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @const() {
  %r = "tosa.const"() <{values = dense<1> : tensor<2x3xi8>}> : () -> tensor<2x3x!quant.uniform<i8:f32, 0.5:1>>
  return
}

// -----

func.func @const() {
  %r = "tosa.const"() <{values = dense<1> : tensor<2x3xui8>}> : () -> tensor<2x3x!quant.uniform<u8:f32, 0.25>>
  return
}

// -----

func.func @clamp(%a: tensor<4x!quant.uniform<u8:f32, 0.25>>) {
  %r = tosa.clamp %a {min_val = 1 : ui8, max_val = 200 : ui8} : (tensor<4x!quant.uniform<u8:f32, 0.25>>) -> tensor<4x!quant.uniform<u8:f32, 0.25>>
  return
}

// -----

func.func @negate(%a: tensor<2x3x!quant.uniform<u8:f32, 0.25>>) {
  %b = "tosa.const"() <{values = dense<1> : tensor<1xui8>}> : () -> tensor<1xui8>
  %c = "tosa.const"() <{values = dense<0> : tensor<1xui8>}> : () -> tensor<1xui8>
  %r = tosa.negate %a, %b, %c : (tensor<2x3x!quant.uniform<u8:f32, 0.25>>, tensor<1xui8>, tensor<1xui8>) -> tensor<2x3x!quant.uniform<u8:f32, 0.25>>
  return
}

// -----

func.func @clamp(%a: tensor<4xi16>) {
  %r = tosa.clamp %a {min_val = 0.0 : f32, max_val = 1.0 : f32} : (tensor<4xi16>) -> tensor<4xi16>
  //                            ^^^^^^^^^ invalid-attribute: min_val is f32, but the input holds i16
  return
}

// -----

func.func @clamp(%a: tensor<4xui8>) {
  %r = tosa.clamp %a {min_val = 1 : ui8, max_val = -2 : ui8} : (tensor<4xui8>) -> tensor<4xui8>
  //                                               ^^ out-of-bounds: -2 does not fit in ui8
  return
}

// -----

func.func @mul(%a: tensor<2x3xi8>, %b: tensor<2x1xf32>) {
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %b, %c : (tensor<2x3xi8>, tensor<2x1xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  //                                          ^^^^^^^^^^^^^^^ element-type-mismatch: input2 is tensor<2x1xf32>, but must have the element type of input1, which is tensor<2x3xi8>
  return
}

// -----

func.func @mul(%a: tensor<4x3xf32>, %b: tensor<2x1xf32>) {
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %b, %c : (tensor<4x3xf32>, tensor<2x1xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  //                                           ^^^^^^^^^^^^^^^ shape-mismatch: size #0 of input2 is 2, but to broadcast it must be 1 or 4
  return
}

// -----

func.func @mul(%a: tensor<2x3xf32>, %b: tensor<2x1xf32>) {
  %c = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %b, %c : (tensor<2x3xf32>, tensor<2x1xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  //                    ^^ invalid-operand: the shift is -2, but for f32 it must be 0
  return
}

// -----

func.func @mul(%a: tensor<2x3xf32>, %b: tensor<2x2x1xf32>) {
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %b, %c : (tensor<2x3xf32>, tensor<2x2x1xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  //                                           ^^^^^^^^^^^^^^^^^ rank-mismatch: input2 is tensor<2x2x1xf32>, but must have the rank of input1, which is tensor<2x3xf32>
  return
}

// -----

func.func @mul(%a: tensor<2x3xbf16>, %b: tensor<2x3xbf16>) {
  %c = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %b, %c : (tensor<2x3xbf16>, tensor<2x3xbf16>, tensor<1xi8>) -> tensor<2x3xi32>
  //                                                                               ^^^^^^^^^^^^^^^ element-type-mismatch: output is tensor<2x3xi32>, but must have the element type of input1, which is tensor<2x3xbf16>
  return
}

// -----

func.func @negate(%a: tensor<2x3xi16>) {
  %b = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %r = tosa.negate %a, %b, %c : (tensor<2x3xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<2x6xi16>
  //                                                                               ^^^^^^^^^^^^^^^ shape-mismatch: output is tensor<2x6xi16>, but must have the shape of input1, which is tensor<2x3xi16>
  return
}

// -----

func.func @table(%a: tensor<2x1xi8>, %b: tensor<256xi8>) {
  %r = tosa.table %a, %b : (tensor<2x1xi8>, tensor<256xi8>) -> tensor<2x3xi8>
  //                                                           ^^^^^^^^^^^^^^ shape-mismatch: output is tensor<2x3xi8>, but must have the shape of input1, which is tensor<2x1xi8>
  return
}

// -----

func.func @rescale(%a: tensor<2x1xi16>, %b: tensor<3xi32>, %c: tensor<3xi8>) {
  %d = "tosa.const"() <{values = dense<-32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %e = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.rescale %a, %b, %c, %d, %e {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = true, input_unsigned = true, output_unsigned = false} : (tensor<2x1xi16>, tensor<3xi32>, tensor<3xi8>, tensor<1xi16>, tensor<1xi8>) -> tensor<2x3xi8>
  //                                                                                                                                                                          ^^^^^^^^^^^^^ shape-mismatch: size #0 of multiplier is 3, but the input's channels are 1
  return
}

// -----

func.func @rescale(%a: tensor<2x3xf8E4M3FN>, %b: tensor<3xi32>, %c: tensor<3xi8>) {
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf8E4M3FN>}> : () -> tensor<1xf8E4M3FN>
  %e = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.rescale %a, %b, %c, %d, %e {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = true, input_unsigned = true, output_unsigned = false} : (tensor<2x3xf8E4M3FN>, tensor<3xi32>, tensor<3xi8>, tensor<1xf8E4M3FN>, tensor<1xi8>) -> tensor<2x3xi8>
  //                                                                                                                                                         ^^^^^^^^^^^^^^^^^^^^ element-type-mismatch: input is tensor<2x3xf8E4M3FN>, but must hold integers
  return
}

// -----

func.func @const() {
  %r = "tosa.const"() <{values = dense<1> : tensor<2x3xi8>}> : () -> tensor<2x3xi32>
  //                                                                 ^^^^^^^^^^^^^^^ element-type-mismatch: the result is tensor<2x3xi32>, but the values are i8
  return
}

// -----

func.func @const() {
  %r = "tosa.const"() <{values = dense<1.0> : vector<2xf32>}> : () -> tensor<2xf32>
  //                             ^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: the values are vector<2xf32>, not a tensor
  return
}

// -----

func.func @rescale(%a: tensor<2x3x!quant.uniform<i8:f32, 0.5:1>>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  %d = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %e = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.rescale %a, %b, %c, %d, %e {scale32 = true, rounding_mode = DOUBLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<2x3x!quant.uniform<i8:f32, 0.5:1>>, tensor<1xi16>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<2x3xi32>
  //                    ^^ element-type-mismatch: the multiplier holds i16, but this scale32 needs i32
  return
}

// -----

func.func @rescale(%a: tensor<2x3x!quant.uniform<i8:f32, 0.5:1>>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  %d = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %e = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.rescale %a, %b, %c, %d, %e {scale32 = false, rounding_mode = DOUBLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<2x3x!quant.uniform<i8:f32, 0.5:1>>, tensor<1xi16>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<2x3x!quant.uniform<i16:f32, 0.25>>
  //                                                                                                                                                                                                                                                  ^^^^^^^^^^^^^ element-type-mismatch: output_zp is tensor<1xi32>, but must have the element width of output, which is tensor<2x3x!quant.uniform<i16:f32, 0.25>>
  return
}

// -----

func.func @negate(%a: tensor<2x3x!quant.uniform<u8:f32, 0.25>>) {
  %b = "tosa.const"() <{values = dense<1> : tensor<1xui8>}> : () -> tensor<1xui8>
  %c = "tosa.const"() <{values = dense<0> : tensor<1xui8>}> : () -> tensor<1xui8>
  %r = tosa.negate %a, %b, %c : (tensor<2x3x!quant.uniform<u8:f32, 0.25>>, tensor<1xui8>, tensor<1xui8>) -> tensor<2x3xui8>
  //                                                                                                        ^^^^^^^^^^^^^^^ element-type-mismatch: output is tensor<2x3xui8>, but must have the element type of input1, which is tensor<2x3x!quant.uniform<u8:f32, 0.25>>
  return
}

// -----

func.func @table(%a: tensor<?x3xi8>, %b: tensor<256xi8>) {
  %r = tosa.table %a, %b : (tensor<?x3xi8>, tensor<256xi8>) -> tensor<2x3xi8>
  //                                                           ^^^^^^^^^^^^^^ shape-mismatch: size #0 is 2, but must be dynamic, as the input's is
  return
}

// -----

func.func @clamp(%a: tensor<4xf32>) {
  %r = tosa.clamp %a {min_val = 2.0 : f32, max_val = 1.0 : f32} : (tensor<4xf32>) -> tensor<4xf32>
  //                            ^^^^^^^^^ invalid-attribute: min_val is 2.0 : f32, which is more than max_val, 1.0 : f32
  return
}

// -----

func.func @select(%a: tensor<4xi1>, %b: tensor<4xf16>, %c: tensor<4xf32>) {
  %r = tosa.select %a, %b, %c : (tensor<4xi1>, tensor<4xf16>, tensor<4xf32>) -> tensor<4xf32>
  //                                           ^^^^^^^^^^^^^ element-type-mismatch: input2 is tensor<4xf16>, but must have the element type of output, which is tensor<4xf32>
  return
}
