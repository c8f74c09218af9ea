// Constant tensors pass through SPIR-V's arrays and come back.
// prints: -3 2.5 7
func.func @main() {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %bytes = arith.constant dense<[[1, 2], [253, 4]]> : tensor<2x2xi8>
  %single = arith.constant dense<2.5> : tensor<f32>
  %sizes = arith.constant dense<7> : tensor<3xindex>
  %a = tensor.extract %bytes[%one, %zero] : tensor<2x2xi8>
  %b = tensor.extract %single[] : tensor<f32>
  %c = tensor.extract %sizes[%one] : tensor<3xindex>
  vector.print %a : i8
  vector.print %b : f32
  vector.print %c : index
  return
}
