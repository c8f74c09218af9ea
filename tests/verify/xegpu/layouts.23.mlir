#rows = #xegpu.layout<sg_layout = [3, 2], sg_data = [8, 8], lane_layout = [16, 8], lane_data = [8, 1]>
#cube = #xegpu.layout<inst_data = [8, 4, 16]>
// Where the data is the whole dimension, any number of subgroups or lanes share it.
func.func private @shared(!xegpu.tensor_desc<8x32xf16, #rows>)
func.func private @sliced(!xegpu.tensor_desc<8x16xf16, #xegpu.slice<#cube, dims = [1]>>)
func.func private @unchecked() attributes {a = #xegpu.layout<>, b = #xegpu.slice<#cube, dims = [7]>}
func.func @scalar(%x: f32) {
  %y = xegpu.convert_layout %x <{input_layout = #cube, target_layout = #cube}> : f32
  return
}

// -----

#l = #xegpu.layout<lane_layout = [1, 16]>
// error invalid-layout: lane_layout needs lane_data beside it

// -----

#l = #xegpu.slice<#xegpu.layout<inst_data = [8, 16]>, dims = [-1]>
// error invalid-layout: no dimension -1

// -----

!t = !xegpu.tensor_desc<32xf16, #xegpu.layout<sg_layout = [4], sg_data = [16]>>
// error invalid-layout: 32 is neither a multiple of 4 * 16 nor 16 itself

// -----

!t = !xegpu.tensor_desc<32xf16, #xegpu.layout<inst_data = [8, 16]>>
// error invalid-layout: the layout has rank 2

// -----

!t = !xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<>>
// error unknown-attribute: removed in MLIR 23

// -----

func.func @block(%t: !xegpu.tensor_desc<8x16xf16>) {
  xegpu.prefetch_nd %t[0, 0] <{layout = #xegpu.layout<inst_data = [3, 16]>}> : !xegpu.tensor_desc<8x16xf16>
  //                                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: 8 is not a multiple of 3
  return
}

// -----

func.func @lanes(%m: i64, %o: vector<8xindex>, %k: vector<8xi1>) {
  %v = xegpu.load %m[%o], %k <{layout = #xegpu.layout<lane_layout = [16], lane_data = [1]>}> : i64, vector<8xindex>, vector<8xi1> -> vector<8xf32>
  //                                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: 8 is neither a multiple of 16 * 1
  return
}

// -----

func.func @operand(%a: vector<8x16xf16>, %b: vector<16x16xf16>) {
  %c = xegpu.dpas %a, %b {layout_a = #xegpu.layout<inst_data = [16, 16]>} : vector<8x16xf16>, vector<16x16xf16> -> vector<8x16xf32>
  //                                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: does not divide the shape 8x16
  return
}

// -----

func.func @empty(%a: vector<8xf16>) {
  %b = xegpu.convert_layout %a <{input_layout = #xegpu.layout<>, target_layout = #xegpu.layout<inst_data = [8]>}> : vector<8xf16>
  //                                            ^^^^^^^^^^^^^^^ invalid-layout: input_layout has rank 0
  return
}

// -----

func.func @not_properties(%a: vector<8xf16>) {
  %b = xegpu.convert_layout %a {input_layout = #xegpu.layout<inst_data = [8]>, target_layout = #xegpu.layout<inst_data = [4]>} : vector<8xf16>
  //   ^^^^^^^^^^^^^^^^^^^^ missing-attribute: go in `<{...}>`
  return
}
