#rows = #xegpu.layout<
  inst_data = [8, 16],
  lane_layout = [1, 16], lane_data = [1, 1]>
#shared = #xegpu.layout<
  sg_layout = [2, 4], sg_data = [32, 32],
  inst_data = [8, 16],
  lane_layout = [2, 8], lane_data = [1, 1]>

!rows = !xegpu.tensor_desc<16x32xf16, #rows>
!shared = !xegpu.tensor_desc<128x256xf16, #shared>
!staged = !xegpu.mem_desc<32x64xf16,
  #xegpu.mem_layout<stride = [1, 32], block = [8, 8]>>

gpu.module @kernels {
  gpu.func @warm(%a: memref<256x256xf16>) kernel {
    %panel = xegpu.create_nd_tdesc %a
      : memref<256x256xf16> -> !shared
    xegpu.prefetch_nd %panel[0, 0] : !shared
    gpu.return
  }

  gpu.func @copy(%a: memref<32x32xf16>) kernel {
    %desc = xegpu.create_nd_tdesc %a
      : memref<32x32xf16> -> !rows
    // Move the upper half down.
    %tile = xegpu.load_nd %desc[0, 0]
      : !rows -> vector<16x32xf16>
    xegpu.store_nd %tile, %desc[16, 0]
      : vector<16x32xf16>, !rows
    gpu.return
  }
}
