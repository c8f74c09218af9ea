func.func @softmax(%a: tensor<2x?xf32>, %out: tensor<2x8xf32>) {
  %x = linalg.softmax dimension(1) ins(%a : tensor<2x?xf32>) outs(%out : tensor<2x8xf32>) -> tensor<2x8xf32>
  return
}

// -----

func.func @winograd(%f: tensor<7x3x1x5xf32>, %fo: tensor<6x1x5x7xf32>, %i: tensor<2x10x6x5xf32>, %t: tensor<6x6x2x1x2x5xf32>, %o: tensor<2x8x4x5xf32>) {
  %a = linalg.winograd_filter_transform fmr(F_4_3) ins(%f : tensor<7x3x1x5xf32>) outs(%fo : tensor<6x1x5x7xf32>) -> tensor<6x1x5x7xf32>
  %b = linalg.winograd_input_transform fmr(F_4_3) ins(%i : tensor<2x10x6x5xf32>) outs(%t : tensor<6x6x2x1x2x5xf32>) -> tensor<6x6x2x1x2x5xf32>
  %c = linalg.winograd_output_transform fmr(F_4_3) ins(%t : tensor<6x6x2x1x2x5xf32>) outs(%o : tensor<2x8x4x5xf32>) -> tensor<2x8x4x5xf32>
  return
}

// -----

func.func @no_such_dimension(%a: memref<2x8xf32>) {
  linalg.softmax dimension(2) ins(%a : memref<2x8xf32>) outs(%a : memref<2x8xf32>)
  //                       ^ out-of-bounds: memref<2x8xf32> has no dimension 2
  return
}

// -----

func.func @dropped_result(%a: tensor<2x8xf32>) {
  linalg.softmax dimension(1) ins(%a : tensor<2x8xf32>) outs(%a : tensor<2x8xf32>)
  // error count-mismatch: this writes into 1 tensor, but has 0 tensor results
  return
}

// -----

func.func @wide_filter(%f: tensor<1x5x5x1xf32>, %o: tensor<6x6x1x1xf32>) {
  %x = linalg.winograd_filter_transform fmr(F_4_3) ins(%f : tensor<1x5x5x1xf32>) outs(%o : tensor<6x6x1x1xf32>) -> tensor<6x6x1x1xf32>
  //                                                   ^^ shape-mismatch: the filter is 5x5, but must be 3x3, 3x1 or 1x3
  return
}

// -----

func.func @too_few_tiles(%i: tensor<1x10x10x1xf32>, %t: tensor<6x6x1x1x1x1xf32>) {
  %x = linalg.winograd_input_transform fmr(F_4_3) ins(%i : tensor<1x10x10x1xf32>) outs(%t : tensor<6x6x1x1x1x1xf32>) -> tensor<6x6x1x1x1x1xf32>
  //                                                                                   ^^ shape-mismatch: the output is tensor<6x6x1x1x1x1xf32>, but this gives [6x6x2x2x1x1]
  return
}

// -----

func.func @large_output(%t: tensor<6x6x1x1x1x1xf32>, %o: tensor<1x6x6x1xf32>) {
  %x = linalg.winograd_output_transform fmr(F_4_3) ins(%t : tensor<6x6x1x1x1x1xf32>) outs(%o : tensor<1x6x6x1xf32>) -> tensor<1x6x6x1xf32>
  //                                                                                      ^^ shape-mismatch: the output is tensor<1x6x6x1xf32>, but this gives [1x4x4x1]
  return
}
