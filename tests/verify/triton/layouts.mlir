#layout = #ttg.blocked<{sizePerThread = [3], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
// error invalid-layout: sizePerThread has 3, which is not a power of two

// -----

#layout = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
// error invalid-layout: sizePerThread = [1] has rank 1, but order has rank 2

// -----

#layout = #ttg.blocked<{sizePerThread = [1], threadPerWarp = [32], warpsPerCTA = [4], order = [0]}>
// warning unfamiliar-syntax: this layout has no parameter threadPerWarp; did you mean threadsPerWarp?

// -----

#layout = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0], CGALayout = [[1], [1]]}>
// error invalid-layout: the basis [1] is given twice

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#layout = #ttg.slice<{dim = 2, parent = #rows}>
// error invalid-layout: dim is 2, but the parent has rank 2

// -----

#layout = #ttg.linear<{register = [[1]], lane = [[1], [2]], warp = [], block = []}>
// error invalid-layout: the basis [1] is given twice

// -----

#layout = #ttg.nvidia_mma<{versionMajor = 4, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 8]}>
// warning unfamiliar-syntax: versionMajor is 4, but must be one of 2, 3

// -----

#layout = #ttg.amd_mfma<{version = 3, warpsPerCTA = [4, 1], instrShape = [32, 16, 8], isTransposed = true}>
// error invalid-layout: instrShape is 32x16, but must be one of 32x32, 16x16, 64x4, 4x64

// -----

#layout = #ttg.amd_wmma<{version = 1, ctaLayout = {warp = [[1, 0]]}, instrShape = [16, 16, 32]}>
// error invalid-layout: instrShape is 16x16x32, but must be one of 16x16x16

// -----

#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>
#layout = #ttg.dot_op<{opIdx = 0, parent = #mma}>
// error invalid-layout: an operand of a #ttg.nvidia_mma needs a kWidth

// -----

#hopper = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 64, 16]}>
#layout = #ttg.dot_op<{opIdx = 1, parent = #hopper, kWidth = 2}>
// error invalid-layout: version 3 of MMA takes only its first operand from registers

// -----

#layout = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 1]}>
// error invalid-layout: order is [1, 1], but must have each of 0 to 1 once

// -----

#layout = #ttg.nvmma_shared<{swizzlingByteWidth = 16, transposed = false, elementBitWidth = 16}>
// error invalid-layout: swizzlingByteWidth is 16, but must be one of 0, 32, 64, 128

// -----

#layout = #ttg.shared_linear<{offset = [[1], [2]]}, alignment = 12>
// error invalid-layout: alignment has 12, which is not a power of two

// -----

#layout = #ttg.padded_shared<[32:+3] {order = [0], shape = [64]}>
// error invalid-layout: a padding has 3, which is not a power of two

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#layout = #ttg.partitioned_shared<{numPartitions = 2, numGroups = 1, partitionDim = 0, partitionLayout = #rows}>
// error invalid-layout: partitionLayout must be a layout of shared memory, not #ttg.blocked<{sizePerThread = [1, 1],

// -----

#layout = #ttng.tensor_memory_encoding<blockM = 32, blockN = 128, colStride = 1>
// error invalid-layout: blockM is 32, but must be one of 64, 128

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: f32) {
    %0 = tt.splat %a : f32 -> tensor<128xf32, #rows>
    // error invalid-layout: the result has rank 1, but its layout #rows has rank 2
    tt.return
  }
}

// -----

#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
tt.func @f(%a: f32) {
  %0 = tt.splat %a : f32 -> tensor<128xf32, #flat>
  // error invalid-layout: #flat is a layout of memory, so it belongs in a !ttg.memdesc
  tt.return
}

// -----

#eight = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [8], order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: f32) {
    %0 = tt.splat %a : f32 -> tensor<128xf32, #eight>
    // error invalid-layout: #eight is for 8 warps, but ttg.num-warps is 4 here
    %1 = tt.precise_sqrt %0 : tensor<128xf32, #eight>
    tt.return
  }
}

// -----

tt.func @f(%a: f32) {
  %0 = tt.splat %a {"ttg.num-ctas" = 1 : i32} : f32 -> tensor<128xf32>
  // error invalid-attribute: ttg.num-ctas belongs on a builtin.module
  tt.return
}

// -----

#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<128xf32, #row>) {
    %0 = tt.reshape %a : tensor<128xf32, #row> -> tensor<128xf32, #flat>
    // error invalid-layout: #flat is a layout of memory, so it belongs in a !ttg.memdesc
    tt.return
  }
}

// -----

#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#smem = #ttg.shared_memory
tt.func private @f(%a: !ttg.memdesc<64xf32, #row, #smem>)
// error invalid-layout: a memdesc needs a layout of shared or tensor memory, not #row

// -----

#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
tt.func private @f(%a: !ttg.memdesc<64xf32, #flat, #smem, 32>)
// error invalid-type: 64 does not fit in its allocation, which is 32

// -----

#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
tt.func private @f(%a: !ttg.memdesc<64xi1, #flat, #smem>)
// warning unfamiliar-syntax: a memdesc holds whole bytes, not i1

// -----

#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
tt.func private @f(%a: !ttg.memdesc<48xf32, #flat, #smem>)
// warning unfamiliar-syntax: the layout needs sizes that are powers of two, not 48

// -----

#wide = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
tt.func private @f(%a: !ttg.memdesc<64x16xf16, #wide, #smem>)
// warning unfamiliar-syntax: a swizzle of 128 bytes needs 64 contiguous elements, not 16

// -----

#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#smem = #ttg.shared_memory
tt.func private @f(%a: !ttg.memdesc<128x128xf32, #tmem, #smem>)
// error memory-space-mismatch: a #ttng.tensor_memory_encoding is in #ttng.tensor_memory, not in #ttg.shared_memory

// -----

#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
tt.func private @f(%a: !ttg.memdesc<64x128xf32, #tmem, #ttng.tensor_memory>)
// warning unfamiliar-syntax: the layout needs at least 128 rows, not 64x128

// -----

tt.func private @f(%a: !ttng.tensordesc_im2col<4x4x4xf32>)
// error invalid-type: the block is 4x4x4, but must have two dimensions: pixels and channels
