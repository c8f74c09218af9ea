func.func @other_sizes(%t: tensor<8xf32>) {
  %rows = tensor.expand_shape %t [[0, 1]] output_shape [4, 2] : tensor<8xf32> into tensor<2x4xf32>
  //                                                    ^ shape-mismatch: this size is 4, but tensor<2x4xf32> has 2 there
  return
}

// -----

func.func @two_into_one(%t: tensor<2xf32>) {
  %one = tensor.collapse_shape %t [] : tensor<2xf32> into tensor<f32>
  //                                                      ^^^^^^^^^^^ shape-mismatch: rank 0 holds one element, so it cannot stand for 2
  return
}
