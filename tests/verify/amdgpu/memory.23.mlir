func.func @valid(%global: memref<64x32xf32, 1>, %index: index, %shared: memref<64x32xf32, 3>, %i64: i64, %barriers: memref<2x!amdgpu.ds_barrier_state, 3>, %i32: i32, %base: !amdgpu.tdm_base<f32>) {
  amdgpu.global_load_async_to_lds %global[%index, %index], %shared[%index, %index] : vector<2xf32>, memref<64x32xf32, 1>, memref<64x32xf32, 3>
  %0 = amdgpu.transpose_load %shared[%index, %index] : memref<64x32xf32, 3> -> vector<8xf16>
  %1 = amdgpu.global_transpose_load %global[%index, %index] : memref<64x32xf32, 1> -> vector<8xf16>
  amdgpu.global_prefetch %global[%i64, %i64] NT_RT SE speculative : memref<64x32xf32, 1>
  amdgpu.ds_barrier_init %barriers[%index], %i32 : memref<2x!amdgpu.ds_barrier_state, 3>, i32
  %2 = amdgpu.make_dma_descriptor %base globalSize [8] globalStride [1] sharedSize [4] atomicBarrier(%barriers[%index] : memref<2x!amdgpu.ds_barrier_state, 3>) : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @load_of_two_bytes(%global: memref<64x32xf32, 1>, %index: index, %shared: memref<64x32xf32, 3>) {
  amdgpu.global_load_async_to_lds %global[%index, %index], %shared[%index, %index] : f16, memref<64x32xf32, 1>, memref<64x32xf32, 3>
  // error invalid-attribute: a lane moves 8, 32, 64 or 128 bits, but f16 has 16
  return
}

// -----

func.func @transpose_of_words(%shared: memref<64x32xf32, 3>, %index: index) {
  %0 = amdgpu.transpose_load %shared[%index, %index] : memref<64x32xf32, 3> -> vector<4xf32>
  // error invalid-type: this transposes elements of 4, 6, 8 or 16 bits, not f32
  return
}

// -----

func.func @shared_source(%shared: memref<64x32xf32, 3>, %index: index) {
  %0 = amdgpu.global_transpose_load %shared[%index, %index] : memref<64x32xf32, 3> -> vector<8xf16>
  //                                                          ^^^^^^^^^^^^^^^^^^^^ memory-space-mismatch: the source must be in global memory, but is memref<64x32xf32, 3>
  return
}

// -----

func.func @certain_prefetch(%global: memref<64x32xf32, 1>, %i64: i64) {
  amdgpu.global_prefetch %global[%i64, %i64] NT_RT SE : memref<64x32xf32, 1>
  //                                         ^^^^^ invalid-attribute: for a prefetch that is not speculative, temporalHint must be RT or HT, but is NT_RT
  return
}

// -----

func.func @few_indices(%shared: memref<64x32xf32, 3>, %index: index) {
  %0 = amdgpu.transpose_load %shared[%index] : memref<64x32xf32, 3> -> vector<4xf16>
  //                                 ^^^^^^ count-mismatch: memref<64x32xf32, 3> needs 2 indices, but this has 1 (this form was removed in MLIR 23)
  return
}

// -----

func.func @global_barrier(%barrier: memref<!amdgpu.ds_barrier_state>, %i32: i32) {
  amdgpu.ds_barrier_init %barrier[], %i32 : memref<!amdgpu.ds_barrier_state>, i32
  //                                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ memory-space-mismatch: the barrier must be in workgroup memory, but is memref<!amdgpu.ds_barrier_state>
  return
}

// -----

func.func @barrier_not_indexed(%base: !amdgpu.tdm_base<f32>, %barriers: memref<2x!amdgpu.ds_barrier_state, 3>) {
  %0 = amdgpu.make_dma_descriptor %base globalSize [8] globalStride [1] sharedSize [4] atomicBarrier(%barriers[] : memref<2x!amdgpu.ds_barrier_state, 3>) : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
  // error count-mismatch: memref<2x!amdgpu.ds_barrier_state, 3> needs 1 index, but this has 0
  return
}
