func.func @elements(%t: tensor<4x5xf32>, %i: index, %at: tensor<3x1xindex>) {
  %s = tensor.extract %t[%i, %i] : tensor<4x5xf32>
  %u = tensor.insert %s into %t[%i, %i] : tensor<4x5xf32>
  %n = tensor.dim %u, %i : tensor<4x5xf32>
  %rows = tensor.gather %t[%at] gather_dims([0]) : (tensor<4x5xf32>, tensor<3x1xindex>) -> tensor<3x1x5xf32>
  %columns = tensor.gather %t[%at] gather_dims([1]) unique : (tensor<4x5xf32>, tensor<3x1xindex>) -> tensor<3x4xf32>
  %v = tensor.scatter %rows into %t[%at] scatter_dims([0]) unique : (tensor<3x1x5xf32>, tensor<4x5xf32>, tensor<3x1xindex>) -> tensor<4x5xf32>
  return
}

// -----

func.func @missing_index(%t: tensor<4x5xf32>, %i: index) {
  %x = tensor.extract %t[%i] : tensor<4x5xf32>
  //                     ^^ count-mismatch: tensor<4x5xf32> needs 2 indices, but this has 1
  return
}

// -----

func.func @wrong_rows(%t: tensor<4x5xf32>, %at: tensor<3x1xindex>) {
  %x = tensor.gather %t[%at] gather_dims([0]) : (tensor<4x5xf32>, tensor<3x1xindex>) -> tensor<3x4xf32>
  //                                                                                    ^^^^^^^^^^^^^^^ type-mismatch: this is tensor<3x4xf32>, but the coordinates pick tensor<3x1x5xf32>, or tensor<3x5xf32>
  return
}

// -----

func.func @short_coordinates(%t: tensor<4x5xf32>, %at: tensor<3x1xindex>, %v: tensor<3xf32>) {
  %x = tensor.scatter %v into %t[%at] scatter_dims([0, 1]) unique : (tensor<3xf32>, tensor<4x5xf32>, tensor<3x1xindex>) -> tensor<4x5xf32>
  //                             ^^^ shape-mismatch: scatter_dims has 2 dimensions, which must be the last size of tensor<3x1xindex>
  return
}

// -----

func.func @not_unique(%t: tensor<4xf32>, %at: tensor<3x1xindex>, %v: tensor<3xf32>) {
  %x = tensor.scatter %v into %t[%at] scatter_dims([0]) : (tensor<3xf32>, tensor<4xf32>, tensor<3x1xindex>) -> tensor<4xf32>
  //   ^^^^^^^^^^^^^^ missing-attribute: a scatter must promise `unique` coordinates
  return
}
