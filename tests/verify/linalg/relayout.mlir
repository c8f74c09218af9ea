func.func @tiles(%a: tensor<6x8xf32>, %full: tensor<2x3x2x4xf32>, %padded: tensor<2x8x4xf32>, %any: tensor<?x8x?xf32>, %zero: f32, %n: index) {
  %b = linalg.pack %a outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %full : tensor<6x8xf32> -> tensor<2x3x2x4xf32>
  %c = linalg.pack %a padding_value(%zero : f32) inner_dims_pos = [0] inner_tiles = [4] into %padded : tensor<6x8xf32> -> tensor<2x8x4xf32>
  %d = linalg.unpack %c inner_dims_pos = [0] inner_tiles = [4] into %a : tensor<2x8x4xf32> -> tensor<6x8xf32>
  %e = linalg.pack %a inner_dims_pos = [0] inner_tiles = [%n] into %any : tensor<6x8xf32> -> tensor<?x8x?xf32>
  return
}

// -----

func.func @too_many_tiles(%a: tensor<8xf32>, %out: tensor<3x4xf32>) {
  %x = linalg.pack %a inner_dims_pos = [0] inner_tiles = [4] into %out : tensor<8xf32> -> tensor<3x4xf32>
  //                                                              ^^^^ shape-mismatch: this is tensor<3x4xf32>, but tensor<8xf32> in these tiles is [2x4]
  return
}

// -----

func.func @partial_tile(%a: tensor<6xf32>, %out: tensor<2x4xf32>) {
  %x = linalg.pack %a inner_dims_pos = [0] inner_tiles = [4] into %out : tensor<6xf32> -> tensor<2x4xf32>
  //                                                      ^ shape-mismatch: dimension 0, of size 6, does not split into tiles of 4, so this needs a padding_value
  return
}

// -----

func.func @other_padding(%a: tensor<6xf32>, %out: tensor<2x4xf32>, %zero: i32) {
  %x = linalg.pack %a padding_value(%zero : i32) inner_dims_pos = [0] inner_tiles = [4] into %out : tensor<6xf32> -> tensor<2x4xf32>
  //                                ^^^^^ element-type-mismatch: the padding is i32, but the source holds f32
  return
}

// -----

func.func @empty_tile(%a: tensor<?x?xf32>, %out: tensor<8xf32>) {
  %zero = arith.constant 0 : index
  %x = linalg.unpack %a inner_dims_pos = [0] inner_tiles = [%zero] into %out : tensor<?x?xf32> -> tensor<8xf32>
  //                                                        ^^^^^ out-of-bounds: a tile cannot have the size 0
  return
}
