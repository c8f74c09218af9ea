!row = !xegpu.mem_desc<64xf16>
!columns = !xegpu.mem_desc<8x8xf16, #xegpu.mem_layout<stride = [1, 8]>>
func.func @any_rank(%slm: memref<128xi8, 3>, %columns: !columns) {
  %row = xegpu.create_mem_desc %slm : memref<128xi8, 3> -> !row
  %v = xegpu.load_matrix %row[16] : !row -> vector<16xf16>
  xegpu.store_matrix %v, %columns[0, 0] <{subgroup_block_io}> : vector<16xf16>, !columns
  return
}

// -----

func.func @too_long(%m: !xegpu.mem_desc<64xf16>) {
  %v = xegpu.load_matrix %m[0] : !xegpu.mem_desc<64xf16> -> vector<128xf16>
  //                                                        ^^^^^^^^^^^^^^^ shape-mismatch: does not fit
  return
}

// -----

func.func @not_shared(%m: memref<128xi8>) {
  %d = xegpu.create_mem_desc %m : memref<128xi8> -> !xegpu.mem_desc<64xf16>
  // error invalid-type
  return
}
