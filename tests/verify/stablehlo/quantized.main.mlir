func.func @f(%a: tensor<2xf32>) {
  %0 = stablehlo.uniform_quantize %a : (tensor<2xf32>) -> tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  %1 = stablehlo.add %0, %0 : tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  %2 = stablehlo.uniform_quantize %a : (tensor<2xf32>) -> tensor<2x!quant.uniform<u8<1:255>:f32, 0.5:3>>
  return
}

// -----

func.func @f(%a: tensor<2x!quant.uniform<i8:f32, 0.0>>) {
//                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: a quantized type needs scales that are above 0
  
  return
}

// -----

func.func @f(%a: tensor<3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  %0 = stablehlo.uniform_dequantize %a : (tensor<3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<3xf32>
//                                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: dimension 0 has size 3, but 2 scales
  return
}

// -----

func.func @f(%a: tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  %0 = stablehlo.negate %a : tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
//                           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: stablehlo.negate needs one scale for a whole tensor, not one for each slice
  return
}

// -----

func.func @f(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  %0 = stablehlo.uniform_dequantize %a : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2xf16>
//                                                                                  ^^^^^^^^^^^^^ element-type-mismatch: the result is tensor<2xf16>, but the operand stands for tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  %0 = stablehlo.reshape %a : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<1x2x!quant.uniform<i8:f32, 0.25>>
//                                                                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ element-type-mismatch: stablehlo.reshape cannot change the scales or zero points of its operand
  return
}

// -----

func.func @f(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2xf32>) {
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<2x!quant.uniform<i8:f32, 0.5>>, tensor<2xf32>) -> tensor<f32>
//     ^^^^^^^^^^^^^^^^^^^^^ element-type-mismatch: either rhs alone is quantized, or both operands and the result are
  return
}
