func.func @reshapes(%t: tensor<2x3x?xf32>, %n: index, %shape: tensor<2xi32>) {
  %a = tensor.cast %t : tensor<2x3x?xf32> to tensor<?x3x4xf32>
  %b = tensor.cast %t : tensor<2x3x?xf32> to tensor<*xf32>
  %c = tensor.bitcast %t : tensor<2x3x?xf32> to tensor<2x3x?xui32>
  %d = tensor.collapse_shape %t [[0, 1], [2]] : tensor<2x3x?xf32> into tensor<6x?xf32>
  %e = tensor.expand_shape %d [[0], [1, 2]] output_shape [6, %n, 2] : tensor<6x?xf32> into tensor<6x?x2xf32>
  %f = tensor.reshape %t(%shape) : (tensor<2x3x?xf32>, tensor<2xi32>) -> tensor<4x6xf32>
  return
}

// -----

func.func @converting_cast(%t: tensor<4xf32>) {
  %x = tensor.cast %t : tensor<4xf32> to tensor<4xi32>
  //                                     ^^^^^^^^^^^^^ element-type-mismatch: the result has i32 elements, but the source has f32
  return
}

// -----

func.func @resizing_cast(%t: tensor<4xf32>) {
  %x = tensor.cast %t : tensor<4xf32> to tensor<8xf32>
  //                                     ^^^^^^^^^^^^^ invalid-cast: a cast cannot change the rank or a static size, but tensor<4xf32> becomes tensor<8xf32>
  return
}

// -----

func.func @narrowing_bitcast(%t: tensor<4xf32>) {
  %x = tensor.bitcast %t : tensor<4xf32> to tensor<4xi16>
  //                                        ^^^^^^^^^^^^^ invalid-cast: i16 has 16 bits, but f32 has 32
  return
}

// -----

func.func @short_shape(%t: tensor<4xf32>, %shape: tensor<1xi32>) {
  %x = tensor.reshape %t(%shape) : (tensor<4xf32>, tensor<1xi32>) -> tensor<2x2xf32>
  //                     ^^^^^^ rank-mismatch: the shape has 1 size, but tensor<2x2xf32> has rank 2
  return
}

// -----

func.func @wrong_product(%t: tensor<2x3xf32>) {
  %x = tensor.collapse_shape %t [[0, 1]] : tensor<2x3xf32> into tensor<5xf32>
  //                                                            ^^^^^^^^^^^^^ shape-mismatch: the group [0, 1] has the sizes 2x3, which make 6, but dimension 0 of tensor<5xf32> is 5
  return
}

// -----

func.func @empty_group(%t: tensor<2x3xf32>) {
  %x = tensor.collapse_shape %t [[0, 1], []] : tensor<2x3xf32> into tensor<6x1xf32>
  //                                     ^^ invalid-attribute: a group needs at least one dimension
  return
}

// -----

func.func @short_output_shape(%t: tensor<6xf32>) {
  %x = tensor.expand_shape %t [[0, 1]] output_shape [6] : tensor<6xf32> into tensor<2x3xf32>
  //                                                ^^^ count-mismatch: this lists 1 value, but the result has rank 2
  return
}
