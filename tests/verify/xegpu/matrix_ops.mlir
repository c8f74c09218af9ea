func.func @create(%bytes: memref<2048xi8, 3>, %named: memref<32x32xf16, #gpu.address_space<workgroup>>) {
  %a = xegpu.create_mem_desc %bytes : memref<2048xi8, 3> -> !xegpu.mem_desc<32x32xf16>
  %b = xegpu.create_mem_desc %named : memref<32x32xf16, #gpu.address_space<workgroup>> -> !xegpu.mem_desc<32x32xf16, #xegpu.mem_layout<stride = [1, 32]>>
  return
}

// -----

func.func @access(%m: !xegpu.mem_desc<32x32xf16>, %blocked: !xegpu.mem_desc<32x32xf16, #xegpu.mem_layout<block = [1, 16]>>, %n: index) {
  %tile = xegpu.load_matrix %m[%n, 0] : !xegpu.mem_desc<32x32xf16>, index -> vector<8x16xf16>
  %one = xegpu.load_matrix %m[1, 2] : !xegpu.mem_desc<32x32xf16> -> f16
  %share = xegpu.load_matrix %m[0, 0] <{subgroup_block_io}> : !xegpu.mem_desc<32x32xf16> -> vector<8xf16>
  xegpu.store_matrix %tile, %blocked[0, %n] <{subgroup_block_io, layout = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>}> : vector<8x16xf16>, !xegpu.mem_desc<32x32xf16, #xegpu.mem_layout<block = [1, 16]>>, index
  xegpu.store_matrix %one, %m[3, 4] : f16, !xegpu.mem_desc<32x32xf16>
  return
}

// -----

func.func @f(%m: memref<64xi8, 1>) {
  %d = xegpu.create_mem_desc %m : memref<64xi8, 1> -> !xegpu.mem_desc<8x8xi8>
  // error invalid-type: memref<64xi8, 1
  return
}

// -----

func.func @f(%m: !xegpu.mem_desc<64xf16>) {
  %v = xegpu.load_matrix %m[0] : !xegpu.mem_desc<64xf16> -> vector<8xf16>
//                               ^^^^^^^^^^^^^^^^^^^^^^^ rank-mismatch: needs a 2-D mem_desc
  return
}

// -----

func.func @f(%m: !xegpu.mem_desc<8x32xf16>, %v: vector<16x16xf16>) {
  xegpu.store_matrix %v, %m[0, 0] : vector<16x16xf16>, !xegpu.mem_desc<8x32xf16>
//                                  ^^^^^^^^^^^^^^^^^ shape-mismatch: a 16x16 tile does not fit in a 8x32 mem_desc
  return
}

// -----

func.func @f(%m: !xegpu.mem_desc<8x32xf16>) {
  %v = xegpu.load_matrix %m[0, 0] <{subgroup_block_io}> : !xegpu.mem_desc<8x32xf16> -> f16
//                                                                                     ^^^ invalid-type: moves a vector
  return
}

// -----

func.func @f(%m: !xegpu.mem_desc<8x32xf16, #xegpu.mem_layout<stride = [1, 8]>>) {
  %v = xegpu.load_matrix %m[0, 0] <{subgroup_block_io}> : !xegpu.mem_desc<8x32xf16, #xegpu.mem_layout<stride = [1, 8]>> -> vector<8xf16>
//                                                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: needs a row-major mem_desc
  return
}

// -----

func.func @f(%m: !xegpu.mem_desc<8x32xf16, #xegpu.mem_layout<block = [1, 16]>>) {
  %v = xegpu.load_matrix %m[0, 0] <{subgroup_block_io, layout = #xegpu.layout<lane_layout = [1, 16], lane_data = [2, 1]>}> : !xegpu.mem_desc<8x32xf16, #xegpu.mem_layout<block = [1, 16]>> -> vector<2x16xf16>
//                                                              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: only the last size in lane_data
  return
}

// -----

func.func @f(%m: !xegpu.mem_desc<8x32xf16>) {
  %v = xegpu.load_matrix %m[0, 0] <{subgroup_block_io, layout = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>}> : !xegpu.mem_desc<8x32xf16> -> vector<2x16xf16>
//                                                              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: must equal the mem_desc's block, [8, 32]
  return
}

// -----

func.func @f(%m: !xegpu.mem_desc<32x8xf16, #xegpu.mem_layout<block = [16, 1]>>) {
  %v = xegpu.load_matrix %m[0, 0] <{subgroup_block_io, layout = #xegpu.layout<lane_layout = [16, 1], lane_data = [1, 1]>}> : !xegpu.mem_desc<32x8xf16, #xegpu.mem_layout<block = [16, 1]>> -> vector<16x2xf16>
//                                                              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: its stride must be 1, not 8
  return
}
