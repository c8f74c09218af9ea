#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
tt.func @f(%b: !ttg.memdesc<1xi32, #flat, #smem, mutable>) {
  ttng.init_barrier %b, 1 : !ttg.memdesc<1xi32, #flat, #smem, mutable>
  // error invalid-type: the barrier is 1xi32, but must be 1xi64
  tt.return
}

// -----

#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
tt.func @f(%b: !ttg.memdesc<1xi64, #flat, #smem, mutable, 2>) {
  ttng.inval_barrier %b : !ttg.memdesc<1xi64, #flat, #smem, mutable, 2>
  // warning unfamiliar-syntax: a barrier cannot be a slice, and its vec, perPhase and maxPhase must be 1
  tt.return
}

// -----

#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
!barrier = !ttg.memdesc<1xi64, #flat, #smem, mutable>
tt.func @f(%b: !barrier) {
  ttng.init_barrier %b, 0 : !barrier
  // error invalid-attribute: the count must be 1 or more
  tt.return
}

// -----

#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
!barrier = !ttg.memdesc<1xi64, #flat, #smem, mutable>
tt.func @f(%b: !barrier) {
  ttng.arrive_barrier %b, 1 {fromCTA = 1 : i32} : !barrier
  // error out-of-bounds: fromCTA is 1, but the cluster has 1 CTA
  tt.return
}

// -----

tt.func @f() {
  ttng.cluster_barrier
  // error invalid-attribute: ttng.cluster_barrier needs ttg.num-ctas to be 2 or more
  tt.return
}

// -----

#pair = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[1]]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%v: tensor<128xf32>, %a: !ttg.memdesc<128xf32, #pair, #smem>, %b: !ttg.memdesc<2xi64, #pair, #smem, mutable>) {
    ttng.async_shared_store %v, %a, %b : tensor<128xf32> -> !ttg.memdesc<128xf32, #pair, #smem>, !ttg.memdesc<2xi64, #pair, #smem, mutable>
    // error invalid-type: ttng.async_shared_store writes to dst, so its type must say `mutable`
    tt.return
  }
}

// -----

#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
!barrier = !ttg.memdesc<1xi64, #flat, #smem, mutable>
tt.func @f(%b: !barrier) {
  ttng.tc_gen5_commit %b descs %b, %b, %b, %b, %b : !barrier, !barrier, !barrier, !barrier, !barrier, !barrier
  // error count-mismatch: this names 5 buffers, but may name at most 4
  tt.return
}

// -----

#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
!barrier = !ttg.memdesc<1xi64, #flat, #smem, mutable>
tt.func @f(%b: !barrier) {
  %0 = ttng.clc_load_result %b : !barrier -> i128
  // error shape-mismatch: src is 1, but a response is 2
  tt.return
}

// -----

#wide = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
!tile = !ttg.memdesc<64x64xf16, #wide, #smem, mutable>
tt.func @f(%d: !tt.tensordesc<64x64xf16, #wide>, %a: !tile, %i: i32) {
  ttng.async_tma_copy_local_to_global %d[%i] %a : !tt.tensordesc<64x64xf16, #wide>, !tile
  // error count-mismatch: this has 1 coordinate, but the descriptor needs 2
  tt.return
}

// -----

#wide = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
!tile = !ttg.memdesc<64x64xf16, #wide, #smem, mutable>
tt.func @f(%d: !tt.tensordesc<64x64xf16>, %a: !tile, %i: i32) {
  ttng.async_tma_copy_local_to_global %d[%i, %i] %a : !tt.tensordesc<64x64xf16>, !tile
  // warning unfamiliar-syntax: the buffer's layout is #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false,
  tt.return
}

// -----

#wide = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
!tile = !ttg.memdesc<64x64xf16, #wide, #smem, mutable>
tt.func @f(%d: !tt.ptr<i8>, %a: !tile, %i: i32) {
  ttng.async_tma_copy_local_to_global %d[%i, %i] %a : !tt.ptr<i8>, !tile
  // warning unfamiliar-syntax: desc is !tt.ptr<i8>, but must be a !tt.tensordesc
  tt.return
}

// -----

#wide = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
!tile = !ttg.memdesc<64x64xf16, #wide, #smem, mutable>
tt.func @f(%d: !tt.tensordesc<64x64xf16, #wide>, %a: !tile, %i: i32) {
  ttng.async_tma_reduce xor, %d[%i, %i] %a : !tt.tensordesc<64x64xf16, #wide>, !tile
  // error invalid-attribute: the copy engine has no xor of f16
  tt.return
}

// -----

#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#wide = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
!tile = !ttg.memdesc<64x64xf16, #wide, #smem, mutable>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<1x64xf16, #wide>, %a: !tile, %x: tensor<64xi32, #row>, %i: i32) {
    ttng.async_tma_scatter %d[%x, %i] %a : !tt.tensordesc<1x64xf16, #wide>, tensor<64xi32, #row>, i32, !tile
    // error invalid-layout: x_offsets needs a layout in which all lanes of a warp hold the same runs of 4
    tt.return
  }
}

// -----

tt.func @f(%p: !tt.ptr<i8>, %i: i32) {
  ttng.tensormap_create %p, %p, [%i], [%i, %i], [], [%i] {elem_type = 7 : i32, fill_mode = 0 : i32, interleave_layout = 0 : i32, swizzle_mode = 3 : i32} : (!tt.ptr<i8>, !tt.ptr<i8>, i32, i32, i32, i32) -> ()
  // error count-mismatch: global_dim has 2 values, but a box of rank 1 needs 1
  tt.return
}

// -----

#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<128xf16, #row>) {
    %0 = ttng.packed_arith add %a, %a : (tensor<128xf16, #row>, tensor<128xf16, #row>) -> tensor<128xf16, #row>
    // error invalid-layout: a thread holds 1 element of the result, but a pack is 2
    tt.return
  }
}

// -----

#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<256xf32, #row>) {
    %0 = ttng.packed_arith min %a, %a : (tensor<256xf32, #row>, tensor<256xf32, #row>) -> tensor<256xf32, #row>
    // error invalid-type: no min takes f32, f32 and gives f32
    tt.return
  }
}

// -----

#hopper = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 64, 16]}>
#wide = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
!tile = !ttg.memdesc<64x64xf16, #wide, #smem, mutable>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tile, %c: tensor<64x128xf32, #hopper>) {
    %0 = ttng.warp_group_dot %a, %a, %c : !tile * !tile -> tensor<64x128xf32, #hopper>
    // error shape-mismatch: d is 64x128, but a is 64x64 and b is 64x64, which gives 64x64
    tt.return
  }
}

// -----

#half = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [2, 1], instrShape = [16, 64, 16]}>
#wide = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
!tile = !ttg.memdesc<64x64xf16, #wide, #smem, mutable>
module attributes {"ttg.num-warps" = 2 : i32} {
  tt.func @f(%a: !tile, %c: tensor<64x64xf32, #half>) {
    %0 = ttng.warp_group_dot %a, %a, %c : !tile * !tile -> tensor<64x64xf32, #half>
    // error invalid-layout: a warp group has 4 warps, but this op runs on 2
    tt.return
  }
}

// -----

tt.func @f() {
  "ttng.warp_group_dot_wait"() <{pendings = 0 : i32}> : () -> ()
  // error count-mismatch: ttng.warp_group_dot_wait needs at least one operand
  tt.return
}

// -----

#wide = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#smem = #ttg.shared_memory
!tile = !ttg.memdesc<64x64xf16, #wide, #smem, mutable>
!sums = !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>
tt.func @f(%a: !tile, %d: !sums, %t: i1) {
  ttng.tc_gen5_mma %a, %a, %d, %t, %t : !tile, !tile, !sums
  // error shape-mismatch: d is 128x128, but a is 64x64 and b is 64x64, which gives 64x64
  tt.return
}

// -----

#wide = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#smem = #ttg.shared_memory
!tile = !ttg.memdesc<64x64xf16, #wide, #smem, mutable>
!sums = !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>
tt.func @f(%a: !tile, %d: !sums, %t: i1) {
  ttng.tc_gen5_mma_scaled %a, %a, %d, %a, %a, %t, %t lhs = fp16 rhs = fp16 : !tile, !tile, !sums, !tile, !tile
  // error shape-mismatch: d is 128x128, but a is 64x64 and b is 64x64, which gives 64x64
  tt.return
}

// -----

#wide = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
!tile = !ttg.memdesc<64x64xf16, #wide, #smem, mutable>
tt.func @f() {
  %0 = ttng.tmem_alloc : () -> !tile
  // error memory-space-mismatch: the result is in #ttg.shared_memory, but ttng.tmem_alloc needs #ttng.tensor_memory
  tt.return
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
!sums = !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !sums) {
    %0 = ttng.tmem_load %d : !sums -> tensor<128x128xf32, #rows>
    // error invalid-layout: a warp reaches only its own rows of tensor memory, so the warp bases of the result must start with
    tt.return
  }
}

// -----

#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
!sums = !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>
tt.func @f(%d: !sums, %v: tensor<128x128xf16>, %t: i1) {
  ttng.tmem_store %v, %d, %t : tensor<128x128xf16> -> !sums
  // error element-type-mismatch: src holds f16, but dst holds f32
  tt.return
}

// -----

#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
!sums = !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>
tt.func @f(%d: !sums) {
  ttng.tmem_copy %d, %d : !sums, !sums
  // error memory-space-mismatch: src is in #ttng.tensor_memory, but ttng.tmem_copy needs #ttg.shared_memory
  tt.return
}

// -----

#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
!sums = !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>
tt.func @f(%d: !sums) {
  %0 = ttng.tmem_subslice %d {offset = 128 : i32} : !sums -> !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable, 128x128>
  // error out-of-bounds: 64 elements from 128 do not fit in the 128 of dimension 1
  tt.return
}

// -----

#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
!sums = !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>
tt.func @f(%d: !sums) {
  %0 = ttng.tmem_subslice %d {N = 0 : i32} : !sums -> !sums
  // warning unfamiliar-syntax: ttng.tmem_subslice needs the attribute offset, an integer with type i32, and has none called N
  tt.return
}

// -----

module attributes {"ttg.num-warps" = 4 : i32, ttg.target = "cuda:90"} {
  tt.func @f() {
    ttng.tmem_wait load
    // warning unfamiliar-syntax: ttng.tmem_wait needs tensor memory, which the target "cuda:90" does not have
    tt.return
  }
}
