func.func @valid(%a: memref<8xf32>, %b: memref<2x4xf32>) {
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [4] into %b : memref<8xf32> -> memref<2x4xf32>
  linalg.unpack %b outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [4] into %a : memref<2x4xf32> -> memref<8xf32>
  linalg.elementwise kind=#linalg.elementwise_kind<sin> ins(%a : memref<8xf32>) outs(%a : memref<8xf32>)
  return
}

// -----

func.func @mixed(%a: memref<8xf32>, %b: tensor<2x4xf32>) {
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [4] into %b : memref<8xf32> -> tensor<2x4xf32>
  //                                                         ^^ invalid-type: this needs two tensors or two memrefs, not memref<8xf32> and tensor<2x4xf32>
  return
}

// -----

func.func @unranked(%a: tensor<*xf32>, %b: tensor<2x4xf32>) {
  %r = linalg.pack %a inner_dims_pos = [0] inner_tiles = [4] into %b : tensor<*xf32> -> tensor<2x4xf32>
  //               ^^ invalid-type: this must be ranked, but is tensor<*xf32>
  return
}

// -----

func.func @too_many_tiles(%a: memref<8xf32>, %b: memref<3x4xf32>) {
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [4] into %b : memref<8xf32> -> memref<3x4xf32>
  //                                                         ^^ shape-mismatch: this is memref<3x4xf32>, but memref<8xf32> in these tiles is [2x4]
  return
}
