func.func @f(%t: tensor<24xf32>, %u: tensor<?xf32>, %one: index, %n: index) {
  %a = tensor.expand_shape %t [[0, 1]] output_shape [3, 5] : tensor<24xf32> into tensor<4x6xf32>
  //                                                 ^ contradictory-output-shape: this size is 3
  %b = tensor.expand_shape %u [[0, 1]] output_shape [%one, %n] : tensor<?xf32> into tensor<1x?xf32>
  //                                                 ^^^^ contradictory-output-shape: has 1 there
  %c = tensor.expand_shape %u [[0, 1]] output_shape [1, %n] : tensor<?xf32> into tensor<1x?xf32>
  return
}
