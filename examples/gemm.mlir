// C = max(A * B + C, 0). Each subgroup computes a 16x32 block of C.
#a = #xegpu.layout<inst_data = [8, 16]>
#b = #xegpu.layout<inst_data = [16, 16]>
#c = #xegpu.layout<inst_data = [8, 16]>

gpu.module @kernels {
  gpu.func @gemm(%A: memref<64x128xf16>, %B: memref<128x64xf16>, %C: memref<64x64xf32>) kernel {
    %c0 = arith.constant 0 : index
    %c16 = arith.constant 16 : index
    %c32 = arith.constant 32 : index
    %c128 = arith.constant 128 : index
    %x = gpu.block_id x
    %y = gpu.block_id y
    %row = arith.muli %x, %c16 : index
    %col = arith.muli %y, %c32 : index

    %a_desc = xegpu.create_nd_tdesc %A : memref<64x128xf16> -> !xegpu.tensor_desc<16x32xf16, #a>
    %b_desc = xegpu.create_nd_tdesc %B : memref<128x64xf16> -> !xegpu.tensor_desc<32x32xf16, #b>
    %c_desc = xegpu.create_nd_tdesc %C : memref<64x64xf32> -> !xegpu.tensor_desc<16x32xf32, #c>
    %init = xegpu.load_nd %c_desc[%row, %col] : !xegpu.tensor_desc<16x32xf32, #c> -> vector<16x32xf32>

    // Accumulate along K.
    %sum = scf.for %k = %c0 to %c128 step %c32 iter_args(%acc = %init) -> (vector<16x32xf32>) {
      %a = xegpu.load_nd %a_desc[%row, %k] : !xegpu.tensor_desc<16x32xf16, #a> -> vector<16x32xf16>
      %b = xegpu.load_nd %b_desc[%k, %col] : !xegpu.tensor_desc<32x32xf16, #b> -> vector<32x32xf16>
      %next = xegpu.dpas %a, %b, %acc {layout_a = #a, layout_b = #b, layout_cd = #c}
          : vector<16x32xf16>, vector<32x32xf16>, vector<16x32xf32> -> vector<16x32xf32>
      scf.yield %next : vector<16x32xf32>
    }

    // The activation.
    %zero = arith.constant dense<0.0> : vector<16x32xf32>
    %relu = arith.maximumf %sum, %zero : vector<16x32xf32>
    xegpu.store_nd %relu, %c_desc[%row, %col] : vector<16x32xf32>, !xegpu.tensor_desc<16x32xf32, #c>
    gpu.return
  }
}
