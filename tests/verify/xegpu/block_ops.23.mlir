!batch = !xegpu.tensor_desc<4x8x16xf16>
!pair = !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 2>>
func.func @blocks(%m: memref<4x64x64xf16>, %pair: !pair, %i: index) {
  %t = xegpu.create_nd_tdesc %m : memref<4x64x64xf16> -> !batch
  xegpu.prefetch_nd %t[0, %i, 0] : !batch
  %0 = xegpu.load_nd %t[0, %i, 0] : !batch -> vector<4x8x16xf16>
  %1 = xegpu.load_nd %t[0, 0, 0] <{transpose = array<i64: 0, 2, 1>}> : !batch -> vector<4x16x8xf16>
  xegpu.store_nd %0, %t[0, 0, 0] : vector<4x8x16xf16>, !batch
  %stacked = xegpu.load_nd %pair[0, 0] : !pair -> vector<16x16xf16>
  %apart = xegpu.load_nd %pair[0, 0] : !pair -> vector<2x8x16xf16>
  %lane = xegpu.load_nd %pair[] : !pair -> vector<16xf16>
  return
}

// -----

func.func @offsets_at_creation(%m: memref<64x64xf16>) {
  %t = xegpu.create_nd_tdesc %m[0, 0] : memref<64x64xf16> -> !xegpu.tensor_desc<8x16xf16>
  // error syntax-error: removed in MLIR 23; offsets now go on each access
  return
}

// -----

func.func @no_offsets(%t: !xegpu.tensor_desc<8x16xf16>) {
  xegpu.prefetch_nd %t : !xegpu.tensor_desc<8x16xf16>
  // error syntax-error: removed in MLIR 23; an access now takes its offsets, as in `%tile[0, 0]`
  return
}

// -----

func.func @moved(%t: !xegpu.tensor_desc<8x16xf16>) {
  %u = xegpu.update_nd_offset %t, [0, 16] : !xegpu.tensor_desc<8x16xf16>
  // error unknown-op: removed in MLIR 23; offsets now go
  return
}

// -----

func.func @empty_offsets(%t: !xegpu.tensor_desc<8x16xf16>) {
  xegpu.prefetch_nd %t[] : !xegpu.tensor_desc<8x16xf16>
  //                  ^^ rank-mismatch: needs 2 offsets, not 0
  return
}

// -----

func.func @side_by_side(%t: !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 2>>) {
  %v = xegpu.load_nd %t[0, 0] : !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 2>> -> vector<8x32xf16>
  //                                                                                                       ^^^^^^^^^^^^^^^^ shape-mismatch: gives vector<2x8x16xf16>
  return
}
