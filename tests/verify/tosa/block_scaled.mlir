func.func @matmul_t_block_scaled(%a: tensor<4x8x32xf8E4M3FN>, %b: tensor<4x8x1xf8E8M0FNU>, %c: tensor<4x16x32xf8E4M3FN>, %d: tensor<4x16x1xf8E8M0FNU>) {
  %r = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x8x32xf8E4M3FN>, tensor<4x8x1xf8E8M0FNU>, tensor<4x16x32xf8E4M3FN>, tensor<4x16x1xf8E8M0FNU>) -> tensor<4x8x16xf32>
  return
}

// -----

func.func @cast_from_block_scaled(%a: tensor<4x32xf4E2M1FN>, %b: tensor<4x1xf8E8M0FNU>) {
  %r = tosa.cast_from_block_scaled %a, %b {block_size = BLOCK_SIZE_32} : (tensor<4x32xf4E2M1FN>, tensor<4x1xf8E8M0FNU>) -> tensor<4x32xf32>
  return
}

// -----

func.func @cast_to_block_scaled(%a: tensor<4x32xf32>) {
  %r:2 = tosa.cast_to_block_scaled %a {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<4x32xf32>) -> (tensor<4x32xf4E2M1FN>, tensor<4x1xf8E8M0FNU>)
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<5x8x32xf8E4M3FN>, %b: tensor<4x8x1xf8E8M0FNU>, %c: tensor<4x16x32xf8E4M3FN>, %d: tensor<4x16x1xf8E8M0FNU>) {
  %r = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<5x8x32xf8E4M3FN>, tensor<4x8x1xf8E8M0FNU>, tensor<4x16x32xf8E4M3FN>, tensor<4x16x1xf8E8M0FNU>) -> tensor<4x8x16xf32>
  //                                                                                                      ^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: size #0 of a_scale is 4, but the blocks of a_data need 5
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<4x8x32xf8E4M3FN>, %b: tensor<4x8x1xf8E8M0FNU>, %c: tensor<4x16x32xf8E4M3FN>, %d: tensor<4x16x1xf8E8M0FNU>) {
  %r = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x8x32xf8E4M3FN>, tensor<4x8x1xf8E8M0FNU>, tensor<4x16x32xf8E4M3FN>, tensor<4x16x1xf8E8M0FNU>) -> tensor<4x8x1xf32>
  //                                                                                                                                                                                      ^^^^^^^^^^^^^^^^^ shape-mismatch: size #2 of output_data is 1, but b_scale makes it 16
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<4x8x32xf8E4M3FN>, %b: tensor<4x8x1xf8E8M0FNU>, %c: tensor<4x16x32xf8E4M3FN>, %d: tensor<4x16x2xf8E8M0FNU>) {
  %r = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x8x32xf8E4M3FN>, tensor<4x8x1xf8E8M0FNU>, tensor<4x16x32xf8E4M3FN>, tensor<4x16x2xf8E8M0FNU>) -> tensor<4x8x16xf32>
  //                                                                                                                                                         ^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: size #2 of b_scale is 2, but the blocks of b_data need 1
  return
}

// -----

func.func @cast_from_block_scaled(%a: tensor<4x64xf4E2M1FN>, %b: tensor<4x1xf8E8M0FNU>) {
  %r = tosa.cast_from_block_scaled %a, %b {block_size = BLOCK_SIZE_32} : (tensor<4x64xf4E2M1FN>, tensor<4x1xf8E8M0FNU>) -> tensor<4x32xf32>
  //                                                                                                                       ^^^^^^^^^^^^^^^^ shape-mismatch: output_data is tensor<4x32xf32>, but must have the shape of input_data, which is tensor<4x64xf4E2M1FN>
  return
}

// -----

func.func @cast_from_block_scaled(%a: tensor<4x32xf4E2M1FN>, %b: tensor<5x1xf8E8M0FNU>) {
  %r = tosa.cast_from_block_scaled %a, %b {block_size = BLOCK_SIZE_32} : (tensor<4x32xf4E2M1FN>, tensor<5x1xf8E8M0FNU>) -> tensor<4x32xf32>
  //                                                                                             ^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: size #0 of input_scale is 5, but the blocks of input_data need 4
  return
}

// -----

func.func @cast_from_block_scaled(%a: tensor<4x1xf8E8M0FNU>) {
  %r = tosa.cast_from_block_scaled %a {block_size = BLOCK_SIZE_32} : (tensor<4x1xf8E8M0FNU>) -> tensor<4x32xf32>
  //   ^^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: tosa.cast_from_block_scaled has 2 operands, not 1
  return
}

// -----

func.func @cast_from_block_scaled(%a: tensor<4x32xf4E2M1FN>, %b: tensor<1xf8E8M0FNU>) {
  %r = tosa.cast_from_block_scaled %a, %b {block_size = BLOCK_SIZE_32} : (tensor<4x32xf4E2M1FN>, tensor<1xf8E8M0FNU>) -> tensor<4x32xf32>
  //                                                                                             ^^^^^^^^^^^^^^^^^^^ rank-mismatch: input_scale is tensor<1xf8E8M0FNU>, but must have the rank of input_data, which is tensor<4x32xf4E2M1FN>
  return
}
