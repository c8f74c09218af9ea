func.func @products(%a: vector<8x16xf16>, %b: vector<16x16xf16>, %packed: vector<8x16x2xf16>, %lane_a: vector<8xf16>, %lane_b: vector<16xf16>) {
  %c = xegpu.dpas %a, %b : vector<8x16xf16>, vector<16x16xf16> -> vector<8x16xf32>
  %d = xegpu.dpas %a, %packed, %c {layout_cd = #xegpu.layout<inst_data = [8, 16]>} : vector<8x16xf16>, vector<8x16x2xf16>, vector<8x16xf32> -> vector<8x16xf32>
  %e = xegpu.dpas %lane_a, %lane_b : vector<8xf16>, vector<16xf16> -> vector<8xf32>
  return
}

// -----

func.func @conversions(%tile: vector<32x64xf16>, %row: vector<64xf16>) {
  %a = xegpu.convert_layout %tile <{input_layout = #xegpu.layout<sg_layout = [2, 4], sg_data = [16, 16]>, target_layout = #xegpu.layout<sg_layout = [4, 2], sg_data = [8, 32]>}> : vector<32x64xf16>
  %b = xegpu.convert_layout %row <{input_layout = #xegpu.layout<inst_data = [16]>, target_layout = #xegpu.slice<#xegpu.layout<inst_data = [3, 32]>, dims = [0]>}> : vector<64xf16>
  return
}

// -----

func.func @f(%a: vector<8x16xf16>, %b: vector<16x16xf16>, %c: vector<8x16xf16>) {
  %d = xegpu.dpas %a, %b, %c : vector<8x16xf16>, vector<16x16xf16>, vector<8x16xf16> -> vector<8x16xf32>
//                                                                  ^^^^^^^^^^^^^^^^ type-mismatch: the accumulator is vector<8x16xf16>
  return
}

// -----

func.func @f(%a: vector<8x16xf16>, %b: vector<16xf16>) {
  %d = xegpu.dpas %a, %b : vector<8x16xf16>, vector<16xf16> -> vector<8x16xf32>
//                                           ^^^^^^^^^^^^^^ rank-mismatch: must be KxN or packed
  return
}

// -----

func.func @f(%a: vector<8x16xf16>, %b: vector<16x16x2xf16>) {
  %d = xegpu.dpas %a, %b : vector<8x16xf16>, vector<16x16x2xf16> -> vector<8x16xf32>
//                                           ^^^^^^^^^^^^^^^^^^^ shape-mismatch: its K is 32
  return
}

// -----

func.func @f(%a: vector<8x16xf16>, %b: vector<16x32xf16>) {
  %d = xegpu.dpas %a, %b : vector<8x16xf16>, vector<16x32xf16> -> vector<8x16xf32>
//                                                                ^^^^^^^^^^^^^^^^ shape-mismatch: is vector<8x32xf32>
  return
}

// -----

func.func @f(%a: vector<8xi8>, %b: vector<6xi8>) {
  %d = xegpu.dpas %a, %b : vector<8xi8>, vector<6xi8> -> vector<8xi32>
//                                       ^^^^^^^^^^^^ shape-mismatch: a multiple of 4 i8 elements, not 6
  return
}

// -----

func.func @f(%v: vector<64xf16>) {
  %w = xegpu.convert_layout %v <{input_layout = #xegpu.layout<sg_layout = [2]>, target_layout = #xegpu.layout<inst_data = [8]>}> : vector<64xf16>
//                                                                                              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: input_layout has sg_layout
  return
}

// -----

func.func @f(%v: vector<64xf16>) {
  %w = xegpu.convert_layout %v <{input_layout = #xegpu.layout<inst_data = [24]>, target_layout = #xegpu.layout<inst_data = [8]>}> : vector<64xf16>
//                                              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: 64 is not a multiple of 24
  return
}

// -----

func.func @f(%v: vector<64xf16>) {
  %w = xegpu.convert_layout %v <{input_layout = #xegpu.layout<inst_data = [8]>, target_layout = #xegpu.layout<inst_data = [8, 8]>}> : vector<64xf16>
//                                                                                              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: has rank 2, but the shape 64 has rank 1
  return
}

// -----

func.func @narrowed(%a: vector<8xf32>) {
  %b = xegpu.truncf %a : vector<8xf32> -> vector<8xf16>
  //   ^^^^^^^^^^^^ unknown-op: xegpu.truncf is new in MLIR 23
  return
}
