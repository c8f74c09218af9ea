func.func @valid(%global: memref<64x32xf32, 1>, %i32: i32, %f32: f32, %strided: memref<8x8xf32, strided<[8, 1], offset: ?>>, %index: index, %shared: memref<64x32xf32, 3>, %base: !amdgpu.tdm_base<f32>, %gather: !amdgpu.tdm_gather_base<f32, i16>, %v4i16: vector<4xi16>) {
  %0 = amdgpu.raw_buffer_load %global[%i32, %i32] : memref<64x32xf32, 1>, i32, i32 -> f32
  amdgpu.raw_buffer_store %f32 -> %global[%i32, %i32] : f32 -> memref<64x32xf32, 1>, i32, i32
  %1 = amdgpu.fat_raw_buffer_cast %strided resetOffset : memref<8x8xf32, strided<[8, 1], offset: ?>> to memref<8x8xf32, #amdgpu.address_space<fat_raw_buffer>>
  amdgpu.gather_to_lds %global[%index, %index], %shared[%index, %index] : f32, memref<64x32xf32, 1>, memref<64x32xf32, 3>
  %2 = amdgpu.transpose_load %shared[%index, %index] : memref<64x32xf32, 3> -> vector<4xf16>
  %3 = amdgpu.make_dma_base %global[%index, %index], %shared[%index, %index] : memref<64x32xf32, 1>, memref<64x32xf32, 3> -> !amdgpu.tdm_base<f32>
  %4 = amdgpu.make_gather_dma_base %global[%index, %index], %shared[%index, %index] : memref<64x32xf32, 1>, memref<64x32xf32, 3> -> !amdgpu.tdm_gather_base<f32, i16>
  %5 = amdgpu.make_dma_descriptor %base globalSize [8, 8] globalStride [8, 1] sharedSize [4, 4] : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
  %6 = amdgpu.make_gather_dma_descriptor %gather[%v4i16] globalSize [8, 8] globalStride [8, 1] sharedSize [4, 4] : !amdgpu.tdm_gather_base<f32, i16>, vector<4xi16> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @shared_buffer(%shared: memref<64x32xf32, 3>, %i32: i32) {
  %0 = amdgpu.raw_buffer_load %shared[%i32, %i32] : memref<64x32xf32, 3>, i32, i32 -> f32
  //                                                ^^^^^^^^^^^^^^^^^^^^ memory-space-mismatch: the buffer must be in global memory, but is memref<64x32xf32, 3>
  return
}

// -----

func.func @few_indices(%global: memref<64x32xf32, 1>, %i32: i32) {
  %0 = amdgpu.raw_buffer_load %global[%i32] : memref<64x32xf32, 1>, i32 -> f32
  //                                  ^^^^ count-mismatch: memref<64x32xf32, 1> needs 2 indices, but this has 1
  return
}

// -----

func.func @offset_not_reset(%strided: memref<8x8xf32, strided<[8, 1], offset: ?>>) {
  %0 = amdgpu.fat_raw_buffer_cast %strided : memref<8x8xf32, strided<[8, 1], offset: ?>> to memref<8x8xf32, #amdgpu.address_space<fat_raw_buffer>>
  // error invalid-type: the result must be memref<8x8xf32, strided<[8, 1], offset: ?>, #amdgpu.address_space<fat_raw_buffer>>, but is memref<8x8xf32, #amdgpu.address_space<fat_raw_buffer>> (only the first has strided<[8, 1], offset: ?>)
  return
}

// -----

func.func @gather_of_two_words(%global: memref<64x32xf32, 1>, %index: index, %shared: memref<64x32xf32, 3>) {
  amdgpu.gather_to_lds %global[%index, %index], %shared[%index, %index] : vector<2xf32>, memref<64x32xf32, 1>, memref<64x32xf32, 3>
  // error invalid-attribute: a lane moves 8, 16, 32, 96 or 128 bits, but vector<2xf32> has 64
  return
}

// -----

func.func @long_transpose(%shared: memref<64x32xf32, 3>, %index: index) {
  %0 = amdgpu.transpose_load %shared[%index, %index] : memref<64x32xf32, 3> -> vector<16xf16>
  // error shape-mismatch: a lane gets 4 of f16, not 16
  return
}

// -----

func.func @global_tile(%global: memref<64x32xf32, 1>, %index: index) {
  %0 = amdgpu.make_dma_base %global[%index, %index], %global[%index, %index] : memref<64x32xf32, 1>, memref<64x32xf32, 1> -> !amdgpu.tdm_base<f32>
  // error memory-space-mismatch: the tile must be in workgroup memory, but is memref<64x32xf32, 1>
  return
}

// -----

func.func @column_major(%base: !amdgpu.tdm_base<f32>) {
  %0 = amdgpu.make_dma_descriptor %base globalSize [8, 8] globalStride [1, 8] sharedSize [4, 4] : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
  // error invalid-layout: the last stride must be the constant 1
  return
}

// -----

func.func private @wide_indices(!amdgpu.tdm_gather_base<f32, i64>)
//                              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: the indices must be i16 or i32, not i64
