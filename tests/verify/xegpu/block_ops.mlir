func.func @create(%matrix: memref<64x64xf16>, %any: memref<?x?xf16>, %local: memref<256xf32, 3>, %address: ui64, %n: index) {
  %a = xegpu.create_nd_tdesc %matrix : memref<64x64xf16> -> !xegpu.tensor_desc<8x16xf16>
  %b = xegpu.create_nd_tdesc %matrix[%n, 16] : memref<64x64xf16> -> !xegpu.tensor_desc<16xf16>
  %c = xegpu.create_nd_tdesc %any, shape : [%n, 64], strides : [64, 1] : memref<?x?xf16> -> !xegpu.tensor_desc<8x16xf16>
  %d = xegpu.create_nd_tdesc %address[0, %n], shape : [%n, %n], strides : [%n, 1] : ui64 -> !xegpu.tensor_desc<8x16xf32, #xegpu.block_tdesc_attr<boundary_check = false>>
  %e = xegpu.create_nd_tdesc %local[0] : memref<256xf32, 3> -> !xegpu.tensor_desc<16xf32, #xegpu.block_tdesc_attr<memory_space = slm>>
  %f = xegpu.update_nd_offset %a, [8, %n] : !xegpu.tensor_desc<8x16xf16>
  return
}

// -----

func.func @subgroup(%tile: !xegpu.tensor_desc<16x32xf16>, %pair: !xegpu.tensor_desc<16x16xf16, #xegpu.block_tdesc_attr<array_length = 2>>, %n: index) {
  xegpu.prefetch_nd %tile[%n, 0] <{l1_hint = #xegpu.cache_hint<cached>, l2_hint = #xegpu.cache_hint<streaming>}> : !xegpu.tensor_desc<16x32xf16>
  %plain = xegpu.load_nd %tile[0, %n] <{l3_hint = #xegpu.cache_hint<read_invalidate>}> : !xegpu.tensor_desc<16x32xf16> -> vector<16x32xf16>
  %turned = xegpu.load_nd %tile <{transpose = array<i64: 1, 0>}> : !xegpu.tensor_desc<16x32xf16> -> vector<32x16xf16>
  %packed = xegpu.load_nd %tile <{packed}> : !xegpu.tensor_desc<16x32xf16> -> vector<8x32x2xf16>
  %both = xegpu.load_nd %pair <{packed}> : !xegpu.tensor_desc<16x16xf16, #xegpu.block_tdesc_attr<array_length = 2>> -> vector<2x8x16x2xf16>
  xegpu.store_nd %plain, %tile[%n, %n] <{l1_hint = #xegpu.cache_hint<write_back>}> : vector<16x32xf16>, !xegpu.tensor_desc<16x32xf16>
  return
}

// -----

func.func @lane(%tile: !xegpu.tensor_desc<8x16xf32>) {
  %column = xegpu.load_nd %tile[0, 0] : !xegpu.tensor_desc<8x16xf32> -> vector<8xf32>
  xegpu.store_nd %column, %tile[8, 0] : vector<8xf32>, !xegpu.tensor_desc<8x16xf32>
  return
}

// -----

func.func @laid_out(%tile: !xegpu.tensor_desc<32x32xf32, #xegpu.layout<inst_data = [8, 16], lane_layout = [1, 16], lane_data = [1, 1]>>) {
  %all = xegpu.load_nd %tile[0, 0] <{layout = #xegpu.layout<inst_data = [8, 16]>}> : !xegpu.tensor_desc<32x32xf32, #xegpu.layout<inst_data = [8, 16], lane_layout = [1, 16], lane_data = [1, 1]>> -> vector<32x32xf32>
  return
}

// -----

func.func @ignored_attributes(%row: !xegpu.tensor_desc<16xf16>) {
  xegpu.prefetch_nd %row <{l1hint = #xegpu.cache_hint<cached>}> : !xegpu.tensor_desc<16xf16>
  // warning unknown-attribute: did you mean l1_hint?
  %a = xegpu.load_nd %row <{packed, transpose = array<i64: 1, 0>}> : !xegpu.tensor_desc<16xf16> -> vector<16xf16>
  // warning invalid-attribute: packed is ignored
  // warning invalid-attribute: this transpose is ignored
  return
}

// -----

func.func @f(%m: memref<64xf32, 3>) {
  %t = xegpu.create_nd_tdesc %m : memref<64xf32, 3> -> !xegpu.tensor_desc<16xf32>
//                                                     ^^^^^^^^^^^^^^^^^^^^^^^^^^ memory-space-mismatch: counts as space 3
  return
}

// -----

func.func @f(%m: memref<64xf32>) {
  %t = xegpu.create_nd_tdesc %m : memref<64xf32> -> !xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<>>
//                                                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: is for xegpu.create_tdesc
  return
}

// -----

func.func @f(%m: memref<64xf32>) {
  %t = xegpu.create_nd_tdesc %m : memref<64xf32> -> !xegpu.tensor_desc<16xf16>
//                                                  ^^^^^^^^^^^^^^^^^^^^^^^^^^ element-type-mismatch: holds f16, but its source holds f32
  return
}

// -----

func.func @f(%m: memref<64xf32>) {
  %t = xegpu.create_nd_tdesc %m : memref<64xf32> -> !xegpu.tensor_desc<4x16xf32>
//                                                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ rank-mismatch: a source of rank 1
  return
}

// -----

func.func @f(%m: memref<64x64xf32>) {
  %t = xegpu.create_nd_tdesc %m[0] : memref<64x64xf32> -> !xegpu.tensor_desc<4x16xf32>
//                             ^^^ rank-mismatch: rank 2, but this has 1 offset
  return
}

// -----

func.func @f(%p: i64) {
  %t = xegpu.create_nd_tdesc %p, shape : [8, 8], strides : [1] : i64 -> !xegpu.tensor_desc<8x8xf32>
//                                                         ^^^ rank-mismatch: rank 2, but this has 1 stride
  return
}

// -----

func.func @f(%p: i64) {
  %t = xegpu.create_nd_tdesc %p : i64 -> !xegpu.tensor_desc<8x8xf32>
//                           ^^ missing-attribute: needs `shape` and `strides`
  return
}

// -----

!halved = memref<8x8xf32, affine_map<(i, j) -> (i floordiv 2, j)>>
func.func @f(%m: !halved) {
  %t = xegpu.create_nd_tdesc %m : !halved -> !xegpu.tensor_desc<8xf32>
//                                ^^^^^^^ invalid-type: has no strides
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8x16xf32>) {
  %u = xegpu.update_nd_offset %t, [8] : !xegpu.tensor_desc<8x16xf32>
//                                ^^^ rank-mismatch: needs 2 offsets, not 1
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8x16xf32>) {
  xegpu.prefetch_nd %t[] : !xegpu.tensor_desc<8x16xf32>
//                    ^^ syntax-error: leave out the brackets
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8x16xf32>) {
  xegpu.prefetch_nd %t <{l2_hint = #xegpu.cache_hint<write_back>}> : !xegpu.tensor_desc<8x16xf32>
//                                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-cache-hint: write_back, which is for writes
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8x16xf32>, %v: vector<8x16xf32>) {
  xegpu.store_nd %v, %t <{l1_hint = #xegpu.cache_hint<streaming>}> : vector<8x16xf32>, !xegpu.tensor_desc<8x16xf32>
//                                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-cache-hint: streaming, which is for reads
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<2x8x16xf32>) {
  %v = xegpu.load_nd %t : !xegpu.tensor_desc<2x8x16xf32> -> vector<2x8x16xf32>
//                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ rank-mismatch: 1-D and 2-D blocks
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<?x16xf32>) {
  %v = xegpu.load_nd %t : !xegpu.tensor_desc<?x16xf32> -> vector<8x16xf32>
//                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: static shape
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8x16xf32>) {
  %v = xegpu.load_nd %t <{transpose = array<i64: 1, 0>}> : !xegpu.tensor_desc<8x16xf32> -> vector<8x16xf32>
//                                                                                         ^^^^^^^^^^^^^^^^ shape-mismatch: a transposed load of 8x16 gives vector<16x8xf32>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<16x16xf16>) {
  %v = xegpu.load_nd %t <{packed}> : !xegpu.tensor_desc<16x16xf16> -> vector<16x16xf16>
//                                                                    ^^^^^^^^^^^^^^^^^ shape-mismatch: gives vector<8x16x2xf16>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 2>>) {
  %v = xegpu.load_nd %t : !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 2>> -> vector<16x16xf16>
//                                                                                                   ^^^^^^^^^^^^^^^^^ shape-mismatch: 2 blocks of 8x16 gives vector<2x8x16xf16>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8x16xf32>) {
  %v = xegpu.load_nd %t : !xegpu.tensor_desc<8x16xf32> -> vector<7xf32>
//                                                        ^^^^^^^^^^^^^ shape-mismatch: 128 elements cannot be shared evenly
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<16xf32, #xegpu.layout<lane_layout = [16]>>) {
  %v = xegpu.load_nd %t : !xegpu.tensor_desc<16xf32, #xegpu.layout<lane_layout = [16]>> -> vector<1xf32>
//                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: one lane's share
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8x16xf32>, %v: vector<16x8xf32>) {
  xegpu.store_nd %v, %t : vector<16x8xf32>, !xegpu.tensor_desc<8x16xf32>
//                        ^^^^^^^^^^^^^^^^ shape-mismatch: takes vector<8x16xf32>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<16xf32, #xegpu.block_tdesc_attr<array_length = 2>>, %v: vector<2x16xf32>) {
  xegpu.store_nd %v, %t : vector<2x16xf32>, !xegpu.tensor_desc<16xf32, #xegpu.block_tdesc_attr<array_length = 2>>
//                                          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: array_length is 2
  return
}
