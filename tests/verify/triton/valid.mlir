// Every op of tt, ttg and ttng, in a form that is right.

tt.func private @twice(%x: f32) -> f32 {
  %0 = arith.addf %x, %x : f32
  tt.return %0 : f32
}

tt.func public @tensors(%p: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %x: f32) attributes {noinline = false} {
  %id = tt.get_program_id x : i32
  %count = tt.get_num_programs y : i32
  %range = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32>
  %base = tt.splat %p : !tt.ptr<f32> -> tensor<16x!tt.ptr<f32>>
  %ptrs = tt.addptr %base, %range : tensor<16x!tt.ptr<f32>>, tensor<16xi32>
  %mask = arith.cmpi slt, %range, %range : tensor<16xi32>
  %zero = arith.constant dense<0.0> : tensor<16xf32>
  %v = tt.load %ptrs, %mask, %zero {cachePolicy = #tt.cache_policy<cache_modifier = cg, eviction_policy = evict_last>} : tensor<16x!tt.ptr<f32>>
  tt.store %ptrs, %v, %mask : tensor<16x!tt.ptr<f32>>
  %row = tt.expand_dims %v {axis = 0 : i32} : tensor<16xf32> -> tensor<1x16xf32>
  %m = tt.broadcast %row : tensor<1x16xf32> -> tensor<16x16xf32>
  %t = tt.trans %m {order = array<i32: 1, 0>} : tensor<16x16xf32> -> tensor<16x16xf32>
  %d = tt.dot %m, %t, %m, inputPrecision = tf32 : tensor<16x16xf32> * tensor<16x16xf32> -> tensor<16x16xf32>
  %square = tt.reshape %v allow_reorder : tensor<16xf32> -> tensor<4x4xf32>
  %both = tt.cat %v, %v : tensor<16xf32> -> tensor<32xf32>
  %pairs = tt.join %v, %v : tensor<16xf32> -> tensor<16x2xf32>
  %even, %odd = tt.split %pairs : tensor<16x2xf32> -> tensor<16xf32>
  %picked = tt.gather %both[%range] {axis = 0 : i32} : (tensor<32xf32>, tensor<16xi32>) -> tensor<16xf32>
  %bins = tt.histogram %range, %mask : tensor<16xi32> -> tensor<4xi32>
  %one = tt.splat %x : f32 -> tensor<1xf32>
  %scalar = tt.unsplat %one : tensor<1xf32>
  %doubled = tt.call @twice(%scalar) : (f32) -> f32
  %sum = "tt.reduce"(%odd) <{axis = 0 : i32}> ({
  ^bb0(%a: f32, %b: f32):
    %c = arith.addf %a, %b : f32
    tt.reduce.return %c : f32
  }) : (tensor<16xf32>) -> f32
  %running = "tt.scan"(%even) <{axis = 0 : i32, reverse = true}> ({
  ^bb0(%a: f32, %b: f32):
    tt.scan.return %b : f32
  }) : (tensor<16xf32>) -> tensor<16xf32>
  %mapped = "tt.map_elementwise"(%v) <{pack = 2 : i32}> ({
  ^bb0(%a: f32, %b: f32):
    tt.map_elementwise.return %b, %a : f32, f32
  }) : (tensor<16xf32>) -> tensor<16xf32>
  tt.print "v" {hex = false, isSigned = array<i32: 0>} : %v : tensor<16xf32>
  tt.assert %mask, "in range" : tensor<16xi1>
  tt.return
}

tt.func @scalars(%p: !tt.ptr<i32>, %x: f32, %i: i32) {
  tt.grid_dependency_wait
  %address = tt.ptr_to_int %p : !tt.ptr<i32> -> i64
  %q = tt.int_to_ptr %address : i64 -> !tt.ptr<f32, "constant">
  %bits = tt.bitcast %x : f32 -> i32
  %narrow = tt.fp_to_fp %x, rounding = rtz : f32 -> f8E5M2
  %clamped = tt.clampf %x, %x, %x, propagateNan = all : f32
  %root = tt.precise_sqrt %x : f32
  %exact = tt.precise_divf %x, %root : f32
  %rough = tt.approx_divf %x, %root : f32
  %high = tt.mulhiui %i, %bits : i32
  %sine = tt.extern_elementwise %x {libname = "", libpath = "", pure = true, symbol = "sinf"} : (f32) -> f32
  %moved = tt.elementwise_inline_asm "mov.b32 $0, $1;" {constraints = "=r,r", packed_element = 1 : i32, pure = true} %x : f32 -> f32
  %seen = tt.atomic_load acquire, gpu, %p : (!tt.ptr<i32>) -> i32
  tt.atomic_store release, sys, %p, %i : !tt.ptr<i32>
  %old = tt.atomic_rmw add, acq_rel, gpu, %p, %i : (!tt.ptr<i32>, i32) -> i32
  %was = tt.atomic_cas acq_rel, cta, %p, %old, %i : (!tt.ptr<i32>, i32, i32) -> i32
  %came = tt.atomic_poll acquire, gpu, %p, %i timeout %address : !tt.ptr<i32>, i32 -> i1
  tt.grid_dependency_launch_dependents
  tt.return
}

tt.func @descriptors(%p: !tt.ptr<i8>, %i: i32, %stride: i64, %rows: tensor<32xi32>, %lines: !tt.tensordesc<1x32xui8>, %scale: tensor<32x2xi8>, %c: tensor<32x32xf32>) {
  %d = tt.make_tensor_descriptor %p, [%i, %i], [%stride, %stride] : <i8>, <32x32xsi8>
  %block = tt.descriptor_load %d[%i, %i] : !tt.tensordesc<32x32xsi8> -> tensor<32x32xi8>
  tt.descriptor_store %d[%i, %i], %block : !tt.tensordesc<32x32xsi8>, tensor<32x32xi8>
  tt.descriptor_reduce add, %d[%i, %i], %block : !tt.tensordesc<32x32xsi8>, tensor<32x32xi8>
  %chosen = tt.descriptor_gather %lines[%rows, %i] : (!tt.tensordesc<1x32xui8>, tensor<32xi32>, i32) -> tensor<32x32xi8>
  tt.descriptor_scatter %lines[%rows, %i], %chosen : !tt.tensordesc<1x32xui8>, tensor<32xi32>, i32, tensor<32x32xi8>
  %product = tt.dot_scaled %block scale %scale, %chosen scale %scale, %c lhs = e2m1 rhs = e2m1 {fastMath = false} : tensor<32x32xi8>, tensor<32x2xi8> * tensor<32x32xi8>, tensor<32x2xi8> -> tensor<32x32xf32>
  tt.return
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#lines = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [0, 1]}>
#offsets = #ttg.slice<{dim = 0, parent = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [1, 0]}>}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 64, 16]}>
#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#wide = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#tall = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = true, elementBitWidth = 16}>
#words = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 32}>
#bytes = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 8}>
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#smem = #ttg.shared_memory
!barrier = !ttg.memdesc<1xi64, #flat, #smem, mutable>
!stages = !ttg.memdesc<3x64x64xf16, #wide, #smem, mutable>
!tile = !ttg.memdesc<64x64xf16, #wide, #smem, mutable>
!plain = !ttg.memdesc<64x64xf16, #plain, #smem, mutable>
!values = tensor<64x64xf16, #rows>
!indices = tensor<64x64xi32, #rows>
!sums = !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>
!scales = !ttg.memdesc<128x4xi8, #ttng.tensor_memory_scales_encoding<>, #ttng.tensor_memory>
!narrow = !ttg.memdesc<128x128xf8E5M2, #bytes, #smem>
!response = !ttg.memdesc<2xi64, #flat, #smem, mutable>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, "ttg.threads-per-warp" = 32 : i32} {
  tt.func @shared_memory(%p: tensor<64x64x!tt.ptr<f16>, #rows>, %i: i32, %at: !indices, %c: tensor<64x64xf32, #mma>, %packed: tensor<64xi8>) {
    %stages = ttg.local_alloc : () -> !stages
    %tile = ttg.memdesc_index %stages[%i] : !stages -> !tile
    %started = ttg.async_copy_global_to_local %p, %tile : tensor<64x64x!tt.ptr<f16>, #rows> -> <64x64xf16, #wide, #smem, mutable>
    %group = ttg.async_commit_group tokens %started
    %done = ttg.async_wait %group {num = 0 : i32}
    %v = ttg.local_load %tile token %done : !tile -> !values
    ttg.local_store %v, %tile : !values -> !tile
    ttg.barrier local|global_write
    %turned = ttg.memdesc_trans %tile {order = array<i32: 1, 0>} : !tile -> !ttg.memdesc<64x64xf16, #tall, #smem, mutable>
    %half = ttg.memdesc_subslice %tile[32, 0] : !tile -> !ttg.memdesc<32x64xf16, #wide, #smem, mutable, 64x64>
    %plain = ttg.memdesc_reinterpret %tile : !tile -> !plain
    %line = ttg.memdesc_reshape %plain : !plain -> !ttg.memdesc<4096xf16, #flat, #smem, mutable>
    %got = ttg.local_gather %plain[%at] {axis = 0 : i32} : !plain, !indices -> !values
    ttg.local_scatter %plain[%at], %got {axis = 0 : i32} : !plain, !indices, !values
    %old = ttg.local_atomic_scatter_rmw fadd, %plain[%at], %got {axis = 1 : i32} : (!plain, !values, !indices) -> !values
    %sum = ttng.packed_arith add %v, %old : (!values, !values) -> !values
    %a = ttg.convert_layout %sum : !values -> tensor<64x64xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>
    ttng.fence_async_shared {bCluster = false}
    %d = ttng.warp_group_dot %a, %tile, %c {isAsync = true} : tensor<64x64xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> * !tile -> tensor<64x64xf32, #mma>
    %ready:2 = ttng.warp_group_dot_wait %d, %tile {pendings = 0 : i32} : tensor<64x64xf32, #mma>, !tile
    %halves = ttg.fp4_to_fp %packed {axis = 0 : i32} : tensor<64xi8> -> tensor<128xbf16>
    ttg.local_dealloc %stages : !stages
    tt.return
  }

  tt.func @warps(%i: i32) {
    %on = ttg.predicate_stage %i, %i, %i maxStage 2 stage 0 : i32 -> i1
    %kept = "ttg.mask"(%on) ({
      ttg.mask.return %i : i32
    }) : (i1) -> i32
    %warp = ttg.warp_specialize(%kept) attributes {requestedRegisters = array<i32: 24, 40>}
    default {
      %0 = ttg.warp_id
      ttg.warp_yield %0 : i32
    }
    partition0(%x: i32) num_warps(1) {
      ttg.inline_asm "trap;" {constraints = "r", pure = false} %x : (i32) -> ()
      ttg.warp_return
    }
    partition1(%x: i32) num_warps(2) {
      %0 = tt.splat %x : i32 -> tensor<64xi32, #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [2], order = [0]}>>
      ttg.warp_return
    } : (i32) -> i32
    "ttg.warp_specialize"() <{partitionNumWarps = array<i32: 1>}> ({
      "ttg.warp_yield"() : () -> ()
    }, {
      "ttg.warp_specialize.partitions"(%i) ({
      ^bb0(%x: i32):
        %0 = tt.splat %x : i32 -> tensor<32xi32, #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [1], order = [0]}>>
        "ttg.warp_return"() : () -> ()
      }) : (i32) -> ()
    }) : () -> ()
    tt.return
  }

  tt.func @copy_engine(%p: !tt.ptr<f16>, %i: i32, %stride: i64, %yes: i1, %b: !barrier, %tile: !tile, %lines: !tt.tensordesc<1x64xf16, #wide>, %x: tensor<64xi32, #offsets>) {
    %map = ttg.global_scratch_alloc {alignment = 128 : i32, nbytes = 128 : i32} : !tt.ptr<i8>
    ttng.tensormap_create %map, %p, [%i, %i], [%i, %i], [%stride], [%i, %i] {elem_type = 6 : i32, fill_mode = 0 : i32, interleave_layout = 0 : i32, swizzle_mode = 3 : i32} : (!tt.ptr<i8>, !tt.ptr<f16>, i32, i32, i32, i32, i64, i32, i32) -> ()
    ttng.tensormap_fenceproxy_acquire %map : !tt.ptr<i8>
    %d = ttng.reinterpret_tensor_descriptor %map : !tt.ptr<i8> to !tt.tensordesc<64x64xf16, #wide>
    ttng.init_barrier %b, 1 : !barrier
    ttng.barrier_expect %b, 8192, %yes : !barrier
    ttng.async_tma_copy_global_to_local %d[%i, %i] %tile, %b, %yes : !tt.tensordesc<64x64xf16, #wide>, !barrier -> !tile
    ttng.async_tma_gather %lines[%x, %i] %tile, %b, %yes : !tt.tensordesc<1x64xf16, #wide>, tensor<64xi32, #offsets>, i32, !barrier, !tile, i1
    ttng.async_copy_mbarrier_arrive %b : !barrier
    ttng.arrive_barrier %b, 1, %yes : !barrier
    ttng.wait_barrier %b, %i, %yes deps %tile : !barrier, !tile
    ttng.async_tma_copy_local_to_global %d[%i, %i] %tile : !tt.tensordesc<64x64xf16, #wide>, !tile
    ttng.async_tma_reduce add, %d[%i, %i] %tile : !tt.tensordesc<64x64xf16, #wide>, !tile
    ttng.async_tma_scatter %lines[%x, %i] %tile : !tt.tensordesc<1x64xf16, #wide>, tensor<64xi32, #offsets>, i32, !tile
    ttng.async_tma_store_wait {pendings = 0 : i32}
    ttng.inval_barrier %b : !barrier
    tt.return
  }

  tt.func @tensor_memory(%a: !narrow, %scales: !scales, %yes: i1, %b: !barrier, %start: !ttg.memdesc<128x128xf32, #words, #smem>, %response: !response) {
    %sums, %made = ttng.tmem_alloc : () -> (!sums, !ttg.async.token)
    ttng.tmem_copy %start, %sums : !ttg.memdesc<128x128xf32, #words, #smem>, !sums
    %summed = ttng.tc_gen5_mma %a, %a, %sums[%made], %yes, %yes, %b[%yes] {is_async} : !narrow, !narrow, !sums, !barrier
    ttng.tc_gen5_mma_scaled %a, %a, %sums, %scales, %scales, %yes, %yes lhs = e5m2 rhs = e5m2 : !narrow, !narrow, !sums, !scales, !scales
    ttng.tc_gen5_commit %b, %yes : !barrier
    %v, %read = ttng.tmem_load %sums[%summed] : !sums -> tensor<128x128xf32, #lines>
    ttng.tmem_wait load
    %written = ttng.tmem_store %v, %sums[], %yes : tensor<128x128xf32, #lines> -> !sums
    %right = ttng.tmem_subslice %sums {offset = 64 : i32} : !sums -> !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable, 128x128>
    ttng.clc_try_cancel %response, %b : !response, !barrier
    %answer = ttng.clc_load_result %response : !response -> i128
    %taken = ttng.clc_is_canceled %answer : i128 -> i1
    %id = ttng.clc_get_program_id %answer, x : i128 -> i32
    %words = ttng.clc_try_cancel_sync : tensor<2xi64>
    tt.return
  }
}

// -----

#halves = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0], CGALayout = [[1]]}>
#pair = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[1]]}>
!buffer = !ttg.memdesc<256xf32, #pair, #ttg.shared_memory, mutable>
!barrier = !ttg.memdesc<2xi64, #pair, #ttg.shared_memory, mutable>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @cluster(%v: tensor<256xf32, #halves>, %buffer: !buffer, %b: !barrier) {
    ttng.fence_mbarrier_init_release_cluster
    ttng.cluster_barrier
    ttng.async_shared_store %v, %buffer, %b : tensor<256xf32, #halves> -> !buffer, !barrier
    tt.return
  }
}
