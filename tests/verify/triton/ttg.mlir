#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
tt.func @f() {
  %0 = ttg.local_alloc : () -> !ttg.memdesc<64xf32, #flat, #smem>
  // error invalid-type: a buffer with no initial value must say `mutable` in its type
  tt.return
}

// -----

#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<64xf32, #flat, #smem>) {
    %0 = ttg.local_load %a : !ttg.memdesc<64xf32, #flat, #smem> -> tensor<32xf32, #row>
    // error shape-mismatch: the result is 32, but src is 64
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<2x64xf32, #flat, #smem>) {
    %0 = ttg.local_load %a : !ttg.memdesc<2x64xf32, #flat, #smem> -> tensor<2x64xf32, #rows>
    // error rank-mismatch: src is 2x64 with a layout of rank 1, so it has several stages; choose one with ttg.memdesc_index
    tt.return
  }
}

// -----

#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<64xf32, #flat, #smem>, %v: tensor<64xf32, #row>) {
    ttg.local_store %v, %a : tensor<64xf32, #row> -> !ttg.memdesc<64xf32, #flat, #smem>
    // error invalid-type: ttg.local_store writes to dst, so its type must say `mutable`
    tt.return
  }
}

// -----

#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<64xf32, #flat, #smem>, %p: tensor<64x!tt.ptr<f32>, #row>) {
    %0 = ttg.async_copy_global_to_local %p, %a : tensor<64x!tt.ptr<f32>, #row> -> <64xf32, #flat, #smem>
    // error invalid-type: ttg.async_copy_global_to_local writes to the result, so its type must say `mutable`
    tt.return
  }
}

// -----

#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<64xf32, #flat, #smem>, %i: tensor<8xi32, #row>) {
    %0 = ttg.local_gather %a[%i] {axis = 1 : i32} : !ttg.memdesc<64xf32, #flat, #smem>, tensor<8xi32, #row> -> tensor<8xf32, #row>
    // error out-of-bounds: axis is 1, but src has rank 1
    tt.return
  }
}

// -----

#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<2x64xf32, #flat, #smem>, %i: i32) {
  %0 = ttg.memdesc_index %a[%i] : !ttg.memdesc<2x64xf32, #flat, #smem> -> !ttg.memdesc<32xf32, #flat, #smem>
  // error shape-mismatch: the result is 32, but one stage of src is 64
  tt.return
}

// -----

#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<2x64xf32, #flat, #smem>, %i: i32) {
  %0 = ttg.memdesc_index %a[%i] : !ttg.memdesc<2x64xf32, #flat, #smem> -> !ttg.memdesc<64xf32, #flat, #smem, 2x64>
  // warning unfamiliar-syntax: the result's allocation is 2x64, but must be 64
  tt.return
}

// -----

#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<64xf32, #flat, #smem>) {
  %0 = ttg.memdesc_subslice %a[8] : !ttg.memdesc<64xf32, #flat, #smem> -> !ttg.memdesc<16xf32, #flat, #smem, 64>
  // error invalid-attribute: the offset 8 must be a multiple of the slice's size, which is 16
  tt.return
}

// -----

#wide = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<8x64xf16, #wide, #smem>) {
  %0 = ttg.memdesc_subslice %a[0, 0] : !ttg.memdesc<8x64xf16, #wide, #smem> -> !ttg.memdesc<4x64xf16, #wide, #smem, 8x64>
  // error invalid-layout: a slice of 4x64 cuts through the layout's swizzle
  tt.return
}

// -----

#wide = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<64x64xf16, #wide, #smem>) {
  %0 = ttg.memdesc_trans %a {order = array<i32: 1, 0>} : !ttg.memdesc<64x64xf16, #wide, #smem> -> !ttg.memdesc<64x64xf16, #wide, #smem>
  // warning unfamiliar-syntax: ttg.memdesc_trans moves no data, so the layout of src needs offset = [[1, 0], [2, 0], [4, 0], [8,
  tt.return
}

// -----

#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<64xf32, #flat, #smem>) {
  %0 = ttg.memdesc_reshape %a : !ttg.memdesc<64xf32, #flat, #smem> -> !ttg.memdesc<32xf32, #flat, #smem>
  // error shape-mismatch: the result has 32 elements, but src has 64
  tt.return
}

// -----

#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<64xf16, #flat, #smem>) {
  %0 = ttg.memdesc_reinterpret %a : !ttg.memdesc<64xf16, #flat, #smem> -> !ttg.memdesc<64xf32, #flat, #smem>
  // warning unfamiliar-syntax: the result takes 256 bytes, but src has only 128 in one piece
  tt.return
}

// -----

#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<32xf32, #flat, #smem, 64>) {
  %0 = ttg.memdesc_reinterpret %a : !ttg.memdesc<32xf32, #flat, #smem, 64> -> !ttg.memdesc<64xf32, #flat, #smem>
  // warning unfamiliar-syntax: the result takes 256 bytes, but src has only 128 in one piece
  tt.return
}

// -----

#pair = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[1]]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<32xf32, #pair, #smem, 64>) {
    %0 = ttg.memdesc_reinterpret %a : !ttg.memdesc<32xf32, #pair, #smem, 64> -> !ttg.memdesc<32xf32, #pair, #smem>
    // warning unfamiliar-syntax: src is a slice across CTAs, which ttg.memdesc_reinterpret cannot take
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#columns = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [0, 1]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<32x32xf32, #rows>) {
    %0 = ttg.convert_layout %a {force_warp_shuffle} : tensor<32x32xf32, #rows> -> tensor<32x32xf32, #columns>
    // error invalid-layout: this conversion moves data between warps, which a shuffle cannot do
    tt.return
  }
}

// -----

tt.func @f(%a: tensor<16xi8>) {
  %0 = ttg.fp4_to_fp %a {axis = 0 : i32} : tensor<16xi8> -> tensor<16xf16>
  // error shape-mismatch: the result is 16, but unpacking axis 0 gives 32
  tt.return
}

// -----

tt.func @f(%a: tensor<4xf32>) {
  ttg.inline_asm "" {constraints = "r", pure = true} %a : (tensor<4xf32>) -> ()
  // error invalid-layout: args needs a layout, which gives its elements their registers
  tt.return
}

// -----

tt.func @f() {
  ttg.barrier locl
  // warning unfamiliar-syntax: expected one of `none`, `local`, `global_read`, `global_write`, `tensor_read`, `tensor_write`,
  tt.return
}

// -----

tt.func @f() {
  ttg.warp_specialize()
  // error invalid-attribute: partition0 has 3 warps, which is not a power of two
  default {
    ttg.warp_yield
  }
  partition0() num_warps(3) {
    ttg.warp_return
  } : () -> ()
  tt.return
}

// -----

tt.func @f(%a: i32) {
  ttg.warp_specialize(%a)
  // error type-mismatch: the partition argument is i64, but the op passes i32
  default {
    ttg.warp_yield
  }
  partition0(%x: i64) num_warps(4) {
    ttg.warp_return
  } : (i32) -> ()
  tt.return
}

// -----

tt.func @f(%a: i32) {
  ttg.warp_specialize()
  default {
    ttg.warp_yield
  }
  partition0() num_warps(4) {
    %0 = arith.addi %a, %a : i32
    // error use-across-isolation: %a is from outside this partition; pass it as an operand
    ttg.warp_return
  } : () -> ()
  tt.return
}

// -----

tt.func @f(%a: f32) {
  %0 = ttg.warp_specialize()
  default {
    ttg.warp_yield %a : f32
    // error type-mismatch: the yielded value is f32, but ttg.warp_specialize returns i32
  } : () -> i32
  tt.return
}

// -----

tt.func @f() {
  ttg.warp_specialize()
  default {
    ttg.warp_specialize()
    // error wrong-parent: a ttg.warp_specialize cannot be inside another
    default {
      ttg.warp_yield
    } : () -> ()
    ttg.warp_yield
  } : () -> ()
  tt.return
}

// -----

#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#eight = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [8], order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: f32) {
    ttg.warp_specialize(%a)
    default {
      ttg.warp_yield
    }
    partition0(%x: f32) num_warps(8) {
      %0 = tt.splat %x : f32 -> tensor<256xf32, #eight>
      %1 = tt.splat %x : f32 -> tensor<256xf32, #row>
      // error invalid-layout: #row is for 4 warps, but the number of warps is 8 here
      ttg.warp_return
    } : (f32) -> ()
    tt.return
  }
}
