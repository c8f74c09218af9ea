// Looks up 32 rows of a table of 4-element embeddings, scales them, and writes them side by side.
#rows = #xegpu.layout<inst_data = [16, 2]>

gpu.module @kernels {
  gpu.func @lookup(%ids: memref<32xi32>, %table: memref<4096xf32>, %out: memref<128xf32>,
                   %count: index, %scale: f32) kernel {
    %ids_desc = xegpu.create_nd_tdesc %ids
        : memref<32xi32> -> !xegpu.tensor_desc<32xi32, #xegpu.layout<inst_data = [16]>>
    %id = xegpu.load_nd %ids_desc[0]
        : !xegpu.tensor_desc<32xi32, #xegpu.layout<inst_data = [16]>> -> vector<32xi32>
    %width = arith.constant dense<4> : vector<32xindex>
    %row = arith.index_cast %id : vector<32xi32> to vector<32xindex>
    %from = arith.muli %row, %width : vector<32xindex>

    // Lanes past the end of the batch touch no memory.
    %live = vector.create_mask %count : vector<32xi1>
    %found = xegpu.load %table[%from], %live <{chunk_size = 4, layout = #rows}>
        : memref<4096xf32>, vector<32xindex>, vector<32xi1> -> vector<32x4xf32>
    %factor = vector.broadcast %scale : f32 to vector<32x4xf32>
    %scaled = arith.mulf %found, %factor : vector<32x4xf32>

    %lane = vector.step : vector<32xindex>
    %to = arith.muli %lane, %width : vector<32xindex>
    xegpu.store %scaled, %out[%to], %live <{chunk_size = 4, layout = #rows}>
        : vector<32x4xf32>, memref<128xf32>, vector<32xindex>, vector<32xi1>
    gpu.return
  }
}
