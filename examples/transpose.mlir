// Transposes a 32x32 matrix through shared local memory: rows go in, and columns come out.
#tile = #xegpu.layout<inst_data = [8, 16], lane_layout = [1, 16], lane_data = [1, 1]>
!block = !xegpu.tensor_desc<32x32xf32, #tile>
!by_rows = !xegpu.mem_desc<32x32xf32>
!by_columns = !xegpu.mem_desc<32x32xf32, #xegpu.mem_layout<stride = [1, 32]>>

gpu.module @kernels {
  gpu.func @transpose(%in: memref<32x32xf32>, %out: memref<32x32xf32>) kernel {
    %shared = memref.alloca() : memref<4096xi8, 3>
    %rows = xegpu.create_mem_desc %shared : memref<4096xi8, 3> -> !by_rows
    %columns = xegpu.create_mem_desc %shared : memref<4096xi8, 3> -> !by_columns

    %in_desc = xegpu.create_nd_tdesc %in : memref<32x32xf32> -> !block
    %given = xegpu.load_nd %in_desc[0, 0] : !block -> vector<32x32xf32>
    xegpu.store_matrix %given, %rows[0, 0] <{layout = #tile}> : vector<32x32xf32>, !by_rows
    gpu.barrier

    %turned = xegpu.load_matrix %columns[0, 0] <{layout = #tile}> : !by_columns -> vector<32x32xf32>
    %out_desc = xegpu.create_nd_tdesc %out : memref<32x32xf32> -> !block
    xegpu.store_nd %turned, %out_desc[0, 0] : vector<32x32xf32>, !block
    gpu.return
  }
}
