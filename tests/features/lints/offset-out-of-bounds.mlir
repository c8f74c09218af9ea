!m = !xegpu.mem_desc<32x64xf16>
func.func @matrix(%m: !m, %v: vector<8x16xf16>, %i: index) {
  %c64 = arith.constant 64 : index
  xegpu.store_matrix %v, %m[24, 48] : vector<8x16xf16>, !m
  xegpu.store_matrix %v, %m[%i, %c64] : vector<8x16xf16>, !m, index, index
  //                            ^^^^ offset-out-of-bounds: offset 64 in dimension 1 is outside
  %0 = xegpu.load_matrix %m[-1, 0] : !m -> vector<8x16xf16>
  //                        ^^ offset-out-of-bounds: outside the 32x64 mem_desc
  %1 = xegpu.load_matrix %m[28, 0] : !m -> vector<8x16xf16>
  //                        ^^ offset-out-of-bounds: 8 elements from offset 28 in dimension 0
  %2 = xegpu.load_matrix %m[31, 63] : !m -> f16
  return
}

// -----

!checked = !xegpu.tensor_desc<8x16xf16>
!raw = !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<boundary_check = false>>
func.func @block(%m: memref<32x64xf16>, %open: memref<?x64xf16>) {
  %checked = xegpu.create_nd_tdesc %m : memref<32x64xf16> -> !checked
  %0 = xegpu.load_nd %checked[32, 0] : !checked -> vector<8x16xf16>
  %raw = xegpu.create_nd_tdesc %m : memref<32x64xf16> -> !raw
  %1 = xegpu.load_nd %raw[24, 48] : !raw -> vector<8x16xf16>
  xegpu.store_nd %1, %raw[0, 56] : vector<8x16xf16>, !raw
  //                         ^^ offset-out-of-bounds: run past the 32x64 memref
  %2 = xegpu.create_nd_tdesc %m[32, 0] : memref<32x64xf16> -> !raw
  //                            ^^ offset-out-of-bounds: the boundary check is off
  %3 = xegpu.create_nd_tdesc %open[800, 0] : memref<?x64xf16> -> !raw
  return
}
