func.func @conv2d_block_scaled(%a: tensor<1x4x4x64xf4E2M1FN>, %b: tensor<1x4x4x2xf8E8M0FNU>, %c: tensor<8x2x1x64xf4E2M1FN>, %d: tensor<8x2x1x2xf8E8M0FNU>, %e: tensor<8xf32>) {
  %f = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %g = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %h = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.conv2d_block_scaled %a, %b, %c, %d, %e, %f, %g, %h {block_size = BLOCK_SIZE_32} : (tensor<1x4x4x64xf4E2M1FN>, tensor<1x4x4x2xf8E8M0FNU>, tensor<8x2x1x64xf4E2M1FN>, tensor<8x2x1x2xf8E8M0FNU>, tensor<8xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x4x8xf32>
  return
}

// -----

func.func @reshape_block_scaled(%a: tensor<4x64xf8E4M3FN>, %b: tensor<4x2xf8E8M0FNU>) {
  %c = tosa.const_shape {values = dense<[8, 32]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r:2 = tosa.reshape_block_scaled %a, %b, %c {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<4x64xf8E4M3FN>, tensor<4x2xf8E8M0FNU>, !tosa.shape<2>) -> (tensor<8x32xf8E4M3FN>, tensor<8x1xf8E8M0FNU>)
  return
}

// -----

func.func @reshape_block_scaled(%a: tensor<4x6xf32>) {
  %b = tosa.const_shape {values = dense<[8, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape_block_scaled %a, %b {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<4x6xf32>, !tosa.shape<2>) -> tensor<8x3xf32>
  return
}

// -----

func.func @row_gather_block_scaled(%a: tensor<2x5x32xf4E2M1FN>, %b: tensor<2x5x1xf8E8M0FNU>, %c: tensor<2x4xi32>) {
  %d = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r:2 = tosa.row_gather_block_scaled %a, %b, %c, %d {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x5x32xf4E2M1FN>, tensor<2x5x1xf8E8M0FNU>, tensor<2x4xi32>, tensor<1xi32>) -> (tensor<2x8x32xf4E2M1FN>, tensor<2x8x1xf8E8M0FNU>)
  return
}

// -----

func.func @row_gather_block_scaled(%a: tensor<2x5x3xf32>, %b: tensor<2x4xi32>) {
  %c = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.row_gather_block_scaled %a, %b, %c {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<2x5x3xf32>, tensor<2x4xi32>, tensor<1xi32>) -> tensor<2x8x3xf32>
  return
}

// -----

func.func @scaled_constant() {
  %r = "tosa.const"() <{values = dense<tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN, {1.0, 2.0}>> : 1.0 : f8E4M3FN>}> : () -> tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>>
  return
}

// -----

func.func private @scales(tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:!tosa.mxint8, {1.0 : f8E8M0FNU, 2.0}>>, !tosa.shape<2>)

// -----

func.func @argmax(%a: tensor<2x3x4x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>>) {
  %r = tosa.argmax %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<2x3x4x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>>) -> tensor<2x4xi32>
  //                                                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: the last size of input is 4, not a multiple of 32
  return
}

// -----

func.func @conv2d_block_scaled(%a: tensor<1x4x4x64xf4E2M1FN>, %b: tensor<1x8x4x2xf8E8M0FNU>, %c: tensor<8x2x1x64xf4E2M1FN>, %d: tensor<8x2x1x2xf8E8M0FNU>, %e: tensor<8xf32>) {
  %f = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %g = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %h = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.conv2d_block_scaled %a, %b, %c, %d, %e, %f, %g, %h {block_size = BLOCK_SIZE_32} : (tensor<1x4x4x64xf4E2M1FN>, tensor<1x8x4x2xf8E8M0FNU>, tensor<8x2x1x64xf4E2M1FN>, tensor<8x2x1x2xf8E8M0FNU>, tensor<8xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x4x8xf32>
  //                                                                                                                      ^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: size #1 of input_scale is 8, but the blocks of input_data need 4
  return
}

// -----

func.func @conv2d_block_scaled(%a: tensor<1x4x4x64xf4E2M1FN>, %b: tensor<1x4x4x2xf8E8M0FNU>, %c: tensor<8x2x1x64xf4E2M1FN>, %d: tensor<8x2x2x2xf8E8M0FNU>, %e: tensor<8xf32>) {
  %f = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %g = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %h = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.conv2d_block_scaled %a, %b, %c, %d, %e, %f, %g, %h {block_size = BLOCK_SIZE_32} : (tensor<1x4x4x64xf4E2M1FN>, tensor<1x4x4x2xf8E8M0FNU>, tensor<8x2x1x64xf4E2M1FN>, tensor<8x2x2x2xf8E8M0FNU>, tensor<8xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x4x8xf32>
  //                                                                                                                                                                            ^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: size #2 of weight_scale is 2, but the blocks of weight_data need 1
  return
}

// -----

func.func @conv2d_block_scaled(%a: tensor<1x4x4x65xf4E2M1FN>, %b: tensor<1x4x4x2xf8E8M0FNU>, %c: tensor<8x2x1x64xf4E2M1FN>, %d: tensor<8x2x1x2xf8E8M0FNU>, %e: tensor<8xf32>) {
  %f = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %g = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %h = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.conv2d_block_scaled %a, %b, %c, %d, %e, %f, %g, %h {block_size = BLOCK_SIZE_32} : (tensor<1x4x4x65xf4E2M1FN>, tensor<1x4x4x2xf8E8M0FNU>, tensor<8x2x1x64xf4E2M1FN>, tensor<8x2x1x2xf8E8M0FNU>, tensor<8xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x4x8xf32>
  //                                                                                           ^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: the last size of input_data is 65, not a multiple of 32
  return
}

// -----

func.func @conv2d_block_scaled(%a: tensor<1x4x4x64xf4E2M1FN>, %b: tensor<1x4x4x2xf8E8M0FNU>, %c: tensor<8x2x1x64xf4E2M1FN>, %d: tensor<8x2x1x2xf8E8M0FNU>, %e: tensor<8xf32>) {
  %f = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %g = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %h = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.conv2d_block_scaled %a, %b, %c, %d, %e, %f, %g, %h {block_size = BLOCK_SIZE_32} : (tensor<1x4x4x64xf4E2M1FN>, tensor<1x4x4x2xf8E8M0FNU>, tensor<8x2x1x64xf4E2M1FN>, tensor<8x2x1x2xf8E8M0FNU>, tensor<8xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x4x8xi8>
  //                                                                                                                                                                                                       ^^^^^^^^^^^^^ element-type-mismatch: bias is tensor<8xf32>, but must have the element type of output, which is tensor<1x3x4x8xi8>
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<4x8x32xf8E4M3FN>, %b: tensor<4x8x1xf8E8M0FNU>, %c: tensor<4x16x32xf8E4M3FN>, %d: tensor<4x16x1xf8E8M0FNU>) {
  %r = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_1} : (tensor<4x8x32xf8E4M3FN>, tensor<4x8x1xf8E8M0FNU>, tensor<4x16x32xf8E4M3FN>, tensor<4x16x1xf8E8M0FNU>) -> tensor<4x8x16xf32>
  //                                                           ^^^^^^^^^^^^ invalid-attribute: block_size is 1, but tosa.matmul_t_block_scaled needs 32
  return
}

// -----

func.func @cast(%a: tensor<4x32xi1>) {
  %r = tosa.cast %a : (tensor<4x32xi1>) -> tensor<4x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>>
  //                   ^^^^^^^^^^^^^^^ invalid-cast: a block-scaled tensor is cast only to or from floats, not i1
  return
}

// -----

func.func @reshape_block_scaled(%a: tensor<4x64xf8E4M3FN>, %b: tensor<4x2xf8E8M0FNU>) {
  %c = tosa.const_shape {values = dense<[9, 32]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r:2 = tosa.reshape_block_scaled %a, %b, %c {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<4x64xf8E4M3FN>, tensor<4x2xf8E8M0FNU>, !tosa.shape<2>) -> (tensor<8x32xf8E4M3FN>, tensor<8x1xf8E8M0FNU>)
  //                                                                                                                                                                                     ^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: output #1 is tensor<8x1xf8E8M0FNU>, but the new shape's blocks need tensor<9x1xf8E8M0FNU>
  return
}

// -----

func.func @reshape_block_scaled(%a: tensor<5x64xf8E4M3FN>, %b: tensor<4x2xf8E8M0FNU>) {
  %c = tosa.const_shape {values = dense<[8, 32]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r:2 = tosa.reshape_block_scaled %a, %b, %c {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<5x64xf8E4M3FN>, tensor<4x2xf8E8M0FNU>, !tosa.shape<2>) -> (tensor<8x32xf8E4M3FN>, tensor<8x1xf8E8M0FNU>)
  //                                                                                                                   ^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: size #0 of input #1 is 4, but the blocks of input #0 need 5
  return
}

// -----

func.func @reshape_block_scaled(%a: tensor<4x64xf8E4M3FN>, %b: tensor<4x2xf8E8M0FNU>) {
  %c = tosa.const_shape {values = dense<[8, 32]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r:2 = tosa.reshape_block_scaled %a, %b, %c {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<4x64xf8E4M3FN>, tensor<4x2xf8E8M0FNU>, !tosa.shape<2>) -> (tensor<16x32xf8E4M3FN>, tensor<8x1xf8E8M0FNU>)
  //                                                                                                                                                              ^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: output #0 is tensor<16x32xf8E4M3FN>, but the new shape is tensor<8x32xf8E4M3FN>
  return
}

// -----

func.func @reshape_block_scaled(%a: tensor<4x64xf8E4M3FN>, %b: tensor<4x2xf8E8M0FNU>) {
  %c = tosa.const_shape {values = dense<[8, 32]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r:2 = tosa.reshape_block_scaled %a, %b, %c {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<4x64xf8E4M3FN>, tensor<4x2xf8E8M0FNU>, !tosa.shape<2>) -> (tensor<8x32xf8E4M3FN>, tensor<8x1xi1>)
  //                                                                                                                                                                                     ^^^^^^^^^^^^^^ element-type-mismatch: output #1 is tensor<8x1xi1>, but must have the element type of input #1, which is tensor<4x2xf8E8M0FNU>
  return
}

// -----

func.func @reshape_block_scaled(%a: tensor<4x64xf8E4M3FN>, %b: tensor<4x2xf8E8M0FNU>) {
  %c = tosa.const_shape {values = dense<[8, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r:2 = tosa.reshape_block_scaled %a, %b, %c {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<4x64xf8E4M3FN>, tensor<4x2xf8E8M0FNU>, !tosa.shape<2>) -> (tensor<8x32xf8E4M3FN>, tensor<8x1xf8E8M0FNU>)
  //                                       ^^ shape-mismatch: the last size is 1, not a multiple of 32
  return
}

// -----

func.func @reshape_block_scaled(%a: tensor<4x64xf8E4M3FN>, %b: tensor<4x2xf8E8M0FNU>) {
  %c = tosa.const_shape {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
  %r:2 = tosa.reshape_block_scaled %a, %b, %c {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<4x64xf8E4M3FN>, tensor<4x2xf8E8M0FNU>, !tosa.shape<0>) -> (tensor<8x32xf8E4M3FN>, tensor<8x1xf8E8M0FNU>)
  //                                       ^^ rank-mismatch: new_value_shape has 0 numbers, but tensor<8x32xf8E4M3FN> needs 2
  return
}

// -----

func.func @reshape_block_scaled(%a: tensor<4x64xf8E4M3FN>, %b: tensor<2xf8E8M0FNU>) {
  %c = tosa.const_shape {values = dense<[8, 32]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r:2 = tosa.reshape_block_scaled %a, %b, %c {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<4x64xf8E4M3FN>, tensor<2xf8E8M0FNU>, !tosa.shape<2>) -> (tensor<8x32xf8E4M3FN>, tensor<8x1xf8E8M0FNU>)
  //                                                                                                                   ^^^^^^^^^^^^^^^^^^^ rank-mismatch: input #1 is tensor<2xf8E8M0FNU>, but must have the rank of input #0, which is tensor<4x64xf8E4M3FN>
  return
}

// -----

func.func @reshape_block_scaled(%a: tensor<6xf32>) {
  %b = tosa.const_shape {values = dense<[8, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape_block_scaled %a, %b {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<6xf32>, !tosa.shape<2>) -> tensor<8x3xf32>
  //                                                                                                                       ^^^^^^^^^^^^^^^ shape-mismatch: tensor<6xf32> has 6 elements, but the new shape needs 24
  return
}

// -----

func.func @reshape_block_scaled() {
  %a = tosa.const_shape {values = dense<[8, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape_block_scaled %a {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (!tosa.shape<2>) -> tensor<8x3xf32>
  //   ^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: this has 0 inputs, but takes data and perhaps its scales
  return
}

// -----

func.func @row_gather_block_scaled(%a: tensor<2x5x32xf4E2M1FN>, %b: tensor<2x5x1xf8E8M0FNU>, %c: tensor<2x4xi32>) {
  %d = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r:2 = tosa.row_gather_block_scaled %a, %b, %c, %d {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x5x32xf4E2M1FN>, tensor<2x5x1xf8E8M0FNU>, tensor<2x4xi32>, tensor<1xi32>) -> (tensor<1x8x32xf4E2M1FN>, tensor<2x8x1xf8E8M0FNU>)
  //                                                                                                                                                                                         ^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: size #0 of output #0 is 1, but indices makes it 2
  return
}

// -----

func.func @row_gather_block_scaled(%a: tensor<2x5x32xf4E2M1FN>, %b: tensor<2x5x1xi8>, %c: tensor<2x4xi32>) {
  %d = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r:2 = tosa.row_gather_block_scaled %a, %b, %c, %d {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x5x32xf4E2M1FN>, tensor<2x5x1xi8>, tensor<2x4xi32>, tensor<1xi32>) -> (tensor<2x8x32xf4E2M1FN>, tensor<2x8x1xf8E8M0FNU>)
  //                                                                                                                                                                                                           ^^^^^^^^^^^^^^^^^^^^^^^ element-type-mismatch: output #1 is tensor<2x8x1xf8E8M0FNU>, but must have the element type of values #1, which is tensor<2x5x1xi8>
  return
}

// -----

func.func @row_gather_block_scaled(%a: tensor<2x5x32xf4E2M1FN>, %b: tensor<2x6x1xf8E8M0FNU>, %c: tensor<2x4xi32>) {
  %d = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r:2 = tosa.row_gather_block_scaled %a, %b, %c, %d {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x5x32xf4E2M1FN>, tensor<2x6x1xf8E8M0FNU>, tensor<2x4xi32>, tensor<1xi32>) -> (tensor<2x8x32xf4E2M1FN>, tensor<2x8x1xf8E8M0FNU>)
  //                                                                                                                            ^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: size #1 of values #1 is 6, but the blocks of values #0 need 5
  return
}

// -----

func.func @row_gather_block_scaled(%a: tensor<2x5x32xf4E2M1FN>, %b: tensor<2x5x1xf8E8M0FNU>, %c: tensor<2x4xi32>) {
  %d = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r:2 = tosa.row_gather_block_scaled %a, %b, %c, %d {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<2x5x32xf4E2M1FN>, tensor<2x5x1xf8E8M0FNU>, tensor<2x4xi32>, tensor<1xi32>) -> (tensor<2x8x32xf4E2M1FN>, tensor<2x8x1xf8E8M0FNU>)
  //                                                               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: block_size is 1, but data with scales needs 32
  return
}

// -----

func.func @row_gather_block_scaled(%a: tensor<2x5x1xf4E2M1FN>, %b: tensor<2x5x1xf8E8M0FNU>, %c: tensor<2x4xi32>) {
  %d = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r:2 = tosa.row_gather_block_scaled %a, %b, %c, %d {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x5x1xf4E2M1FN>, tensor<2x5x1xf8E8M0FNU>, tensor<2x4xi32>, tensor<1xi32>) -> (tensor<2x8x32xf4E2M1FN>, tensor<2x8x1xf8E8M0FNU>)
  //                                                                                                   ^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: the last size of values #0 is 1, not a multiple of 32
  return
}

// -----

func.func @row_gather_block_scaled(%a: tensor<2x5x32xf4E2M1FN>, %b: tensor<2x5x1xf8E8M0FNU>, %c: tensor<4x4xi32>) {
  %d = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r:2 = tosa.row_gather_block_scaled %a, %b, %c, %d {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x5x32xf4E2M1FN>, tensor<2x5x1xf8E8M0FNU>, tensor<4x4xi32>, tensor<1xi32>) -> (tensor<2x8x32xf4E2M1FN>, tensor<2x8x1xf8E8M0FNU>)
  //                                                                                                   ^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: size #0 of values #0 is 2, but indices makes it 4
  return
}

// -----

func.func @row_gather_block_scaled(%a: tensor<2x5x3xf32>, %b: tensor<2x4xi32>) {
  %c = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.row_gather_block_scaled %a, %b, %c {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x5x3xf32>, tensor<2x4xi32>, tensor<1xi32>) -> tensor<2x8x3xf32>
  //                                                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: block_size is 32, but data without scales needs 1
  return
}

// -----

func.func @row_gather_block_scaled(%a: tensor<2x4xi32>) {
  %b = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.row_gather_block_scaled %a, %b {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<2x4xi32>, tensor<1xi32>) -> tensor<2x8x3xf32>
  //   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: this has 0 inputs, but takes data and perhaps its scales
  return
}

// -----

func.func @scaled_constant() {
  %r = "tosa.const"() <{values = dense<tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN, {1.0 2.0}>> : 1.0 : f8E4M3FN>}> : () -> tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>>
  //                                                                                                          ^^^ syntax-error: expected `,` or `}`, but found `2.0`
  return
}

// -----

func.func @scaled_constant() {
  %r = "tosa.const"() <{values = dense<tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E5M2:f8E4M3FN, {1.0, 2.0}>> : 1.0 : f8E4M3FN>}> : () -> tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E5M2:f8E4M3FN>>
  //                                               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: scale_type is f8E5M2, but may only be f8E8M0FNU
  return
}

// -----

func.func @scaled_constant() {
  %r = "tosa.const"() <{values = dense<tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN {1.0, 2.0}>> : 1.0 : f8E4M3FN>}> : () -> tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>>
  //                                                                                                    ^ syntax-error: expected `>`, but found `{`
  return
}

// -----

func.func @scaled_constant() {
  %r = "tosa.const"() <{values = dense<tensor<1x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN, {1.0, 2.0}>> : 1.0 : f8E4M3FN>}> : () -> tensor<1x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>>
  //                             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: this lists 2 scales, but 32 values need one for every 32
  return
}

// -----

func.func @scaled_constant() {
  %r = "tosa.const"() <{values = dense<tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN, {-1.0, 2.0}>> : 1.0 : f8E4M3FN>}> : () -> tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>>
  //                                                                                                      ^ invalid-type: a scale cannot be negative
  return
}

// -----

func.func @scaled_constant() {
  %r = "tosa.const"() <{values = dense<tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:i16:f8E4M3FN, {1.0, 2.0}>> : 1.0 : f8E4M3FN>}> : () -> tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>>
  //                                                                                                ^^^ type-mismatch: 1.0 is a float, but i16 needs an integer
  return
}

// -----

func.func @scaled_constant() {
  %r = "tosa.const"() <{values = dense<tensor<2x0x!tosa.block_scaled<BLOCK_SHAPE_0:f8E8M0FNU:f8E4M3FN, {1.0, 2.0}>> : 1.0 : f8E4M3FN>}> : () -> tensor<2x0x!tosa.block_scaled<BLOCK_SHAPE_0:f8E8M0FNU:f8E4M3FN>>
  //                                                                 ^^^^^^^^^^^^^ unknown-keyword: expected `BLOCK_SHAPE_32`, but found `BLOCK_SHAPE_0`; did you mean BLOCK_SHAPE_32?
  return
}

// -----

func.func private @scales(tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:!tosa.mxint8, {1.0 : f8E8M0FNU, -1.0}>>, !tosa.shape<2>)
  //                                                                                                              ^ invalid-type: a scale cannot be negative

// -----

func.func private @scales(tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f32:!tosa.mxint8, {1.0 : f32, 2.0}>>, !tosa.shape<2>)
  //                                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: scale_type is f32, but may only be f8E8M0FNU

// -----

func.func private @scales(tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:!tosa.mxint8, {1.0 : f8E8M0FNU, 1}>>, !tosa.shape<2>)
  //                                                                                                              ^ type-mismatch: 1 is an integer, but f8E8M0FNU needs a decimal point

// -----

func.func private @scales(tensor<2x1x!tosa.block_scaled<BLOCK_SHAPE_1:f8E8M0FNU:!tosa.mxint8, {1.0 : f8E8M0FNU, 2.0}>>, !tosa.shape<2>)
  //                                                    ^^^^^^^^^^^^^ unknown-keyword: expected `BLOCK_SHAPE_32`, but found `BLOCK_SHAPE_1`; did you mean BLOCK_SHAPE_32?

// -----

func.func private @scales(tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:!tosa.mxint8, {1.0  f8E8M0FNU, 2.0}>>, !tosa.shape<2>)
  //                                                                                                  ^^^^^^^^^ syntax-error: expected `,` or `}`, but found `f8E8M0FNU`

// -----

func.func private @scales(tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E5M2:!tosa.mxint8, {1.0 : f8E8M0FNU, 2.0}>>, !tosa.shape<2>)
  //                                                                                          ^^^^^^^^^^^^^^^ invalid-type: this is f8E8M0FNU, but the scales are f8E5M2

// -----

func.func private @scales(tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU!tosa.mxint8, {1.0 : f8E8M0FNU, 2.0}>>, !tosa.shape<2>)
  //                                                                             ^^^^^^^^^^^^ syntax-error: expected `:`, but found `!tosa.mxint8`

// -----

func.func @reshape_block_scaled(%a: tensor<4x6xf32>) {
  %b = tosa.const_shape {values = dense<[8, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape_block_scaled %a, %b {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<4x6xf32>, !tosa.shape<2>) -> tensor<8x3xf32>
  //                                                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: block_size is 32, but data without scales needs 1
  return
}

// -----

func.func @f(%data: tensor<*xf4E2M1FN>, %scales: tensor<*xf8E8M0FNU>) {
  %shape = tosa.const_shape {values = dense<[2, 64]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0:2 = "tosa.reshape_block_scaled"(%data, %scales, %shape) <{block_size = #tosa.block_size<BLOCK_SIZE_1>}> : (tensor<*xf4E2M1FN>, tensor<*xf8E8M0FNU>, !tosa.shape<2>) -> (tensor<2x64xf4E2M1FN>, tensor<2x2xf8E8M0FNU>)
  return
}
