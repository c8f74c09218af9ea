#hint = #xegpu.cache_hint<cached>
#l = #xegpu.layout<inst_data = [8, 16]>
!t = !xegpu.tensor_desc<8x16xf16>
func.func @f(%t: !t, %v: vector<8xf32>, %m: memref<4xf32>) {
  xegpu.prefetch_nd %t[0, 0] {l1_hnt = #hint} : !t
  //                          ^^^^^^ misspelt-attribute: did you mean l1_hint?
  xegpu.prefetch_nd %t[0, 0] {layuot = #l} : !t
  //                          ^^^^^^ misspelt-attribute: did you mean layout?
  %0 = xegpu.load_nd %t[0, 0] {packd} : !t -> vector<8x16xf16>
  //                           ^^^^^ misspelt-attribute: did you mean packed?
  %1 = arith.negf %v {layout_reslt_0 = #l} : vector<8xf32>
  //                  ^^^^^^^^^^^^^^ misspelt-attribute: did you mean layout_result_0?
  %2 = memref.alloc() {aligment = 64} : memref<4xf32>
  //                   ^^^^^^^^ misspelt-attribute: did you mean alignment?
  return
}

// -----

// Names that are far from any, that are real, or whose twin is there too.
#l = #xegpu.layout<inst_data = [8]>
func.func @f(%v: vector<8xf32>) {
  %0 = arith.addf %v, %v {my_note, layout_operand_1 = #l, layout_result_0 = #l} : vector<8xf32>
  %1 = arith.constant {values = 2} 1 : i32
  return
}
