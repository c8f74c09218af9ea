!wide = !xegpu.tensor_desc<32x64xf16, #xegpu.layout<inst_data = [8, 64]>>
!tall = !xegpu.tensor_desc<32x16xf16, #xegpu.layout<inst_data = [32, 16]>>
!short = !xegpu.tensor_desc<32x16xf16, #xegpu.layout<inst_data = [8, 16]>>
func.func @blocks(%wide: !wide, %tall: !tall, %short: !short) {
  %0 = xegpu.load_nd %wide[0, 0] : !wide -> vector<32x64xf16>
  //                               ^^^^^ unsupported-inst-data: no block load of 8x64 f16
  xegpu.prefetch_nd %wide[0, 0] : !wide
  // warning unsupported-inst-data: it takes 1, 2, 4, 8, 16 or 32 rows of 16
  %1 = xegpu.load_nd %tall[0, 0] : !tall -> vector<32x16xf16>
  xegpu.store_nd %1, %tall[0, 0] : vector<32x16xf16>, !tall
  // warning unsupported-inst-data: no block store of 32x16 f16
  xegpu.store_nd %1, %short[0, 0] : vector<32x16xf16>, !short
  %2 = xegpu.load_nd %short[0, 0] <{packed}> : !short -> vector<16x16x2xf16>
  // warning unsupported-inst-data: no packed block load of 8x16 f16
  return
}

// -----

#a = #xegpu.layout<inst_data = [8, 16]>
#b = #xegpu.layout<inst_data = [16, 16]>
!v = vector<32x32xf16>
func.func @products(%v: !v) {
  %0 = xegpu.dpas %v, %v {layout_a = #a, layout_b = #b, layout_cd = #a} : !v, !v -> !v
  %1 = xegpu.dpas %v, %v {layout_a = #a, layout_b = #a} : !v, !v -> !v
  //                                                ^^ unsupported-inst-data: B is 8x16
  %2 = xegpu.dpas %v, %v, %v {layout_cd = #b} : !v, !v, !v -> !v
  //                                      ^^ unsupported-inst-data: it takes 1, 2, 4 or 8 rows of 16
  return
}

// -----

// Workgroup, SIMT and not yet unrolled shapes.
!group = !xegpu.tensor_desc<256x256xf16, #xegpu.layout<sg_layout = [4, 4], sg_data = [64, 64]>>
!plain = !xegpu.tensor_desc<64x64xf16>
func.func @others(%group: !group, %plain: !plain) {
  %0 = xegpu.load_nd %group[0, 0] : !group -> vector<256x256xf16>
  %1 = xegpu.load_nd %plain[0, 0] : !plain -> vector<64x64xf16>
  %2 = xegpu.load_nd %plain[0, 0] : !plain -> vector<256xf16>
  return
}

// -----

// Intel's extensions have each of these, though LLVM's tables lack them.
!s = !xegpu.tensor_desc<16x64xi8, #xegpu.layout<inst_data = [8, 32]>>
!l = !xegpu.tensor_desc<16x16xtf32, #xegpu.layout<inst_data = [8, 8]>>
!p = !xegpu.tensor_desc<32x32xi8, #xegpu.layout<inst_data = [32, 16]>>
!q = !xegpu.tensor_desc<16x16xf32, #xegpu.layout<inst_data = [8, 8]>>
!two = !xegpu.tensor_desc<32x32xf16, #xegpu.layout<inst_data = [32, 32]>>
!nibbles = !xegpu.tensor_desc<8x64xi4, #xegpu.layout<inst_data = [8, 64]>>
func.func @specified(%v: vector<16x64xi8>, %s: !s, %l: !l, %p: !p, %q: !q, %two: !two, %n: !nibbles) {
  xegpu.store_nd %v, %s[0, 0] : vector<16x64xi8>, !s
  %0 = xegpu.load_nd %l[0, 0] : !l -> vector<16x16xtf32>
  xegpu.prefetch_nd %p[0, 0] : !p
  xegpu.prefetch_nd %q[0, 0] : !q
  xegpu.prefetch_nd %two[0, 0] : !two
  xegpu.prefetch_nd %n[0, 0] : !nibbles
  return
}

// -----

#three = #xegpu.layout<inst_data = [3, 16]>
func.func @odd_rows(%a: vector<6x16xf16>, %b: vector<16x16xf16>) {
  %c = xegpu.dpas %a, %b {layout_a = #three} : vector<6x16xf16>, vector<16x16xf16> -> vector<6x16xf32>
  //                                 ^^^^^^ unsupported-inst-data: A is 3x16; it takes 1, 2, 4 or 8 rows
  return
}
