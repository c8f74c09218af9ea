!map = !nvgpu.tensormap.descriptor<tensor = memref<64x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>
!group = !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>>
func.func @valid(%global: memref<64x32xf32, 1>, %index: index, %shared: memref<64x32xf32, 3>, %unranked: memref<*xf32>, %map: !map, %group: !group) {
  %0 = nvgpu.device_async_copy %global[%index, %index], %shared[%index, %index], 4 {bypassL1} : memref<64x32xf32, 1> to memref<64x32xf32, 3>
  %1 = nvgpu.ldmatrix %shared[%index, %index] {transpose = false, numTiles = 4 : i32} : memref<64x32xf32, 3> -> vector<4x1xf32>
  %2 = nvgpu.tma.create.descriptor %unranked box[%index, %index] : memref<*xf32> -> !map
  nvgpu.tma.async.load %map[%index, %index], %group[%index] to %shared : !map, !group -> memref<64x32xf32, 3>
  nvgpu.tma.async.store %shared to %map[%index, %index] : memref<64x32xf32, 3> -> !map
  %3 = nvgpu.warpgroup.generate.descriptor %shared, %map : memref<64x32xf32, 3>, !map -> !nvgpu.warpgroup.descriptor<tensor = memref<64x32xf32, 3>>
  return
}

// -----

func.func @short_bypass(%global: memref<64x32xf32, 1>, %index: index, %shared: memref<64x32xf32, 3>) {
  %0 = nvgpu.device_async_copy %global[%index, %index], %shared[%index, %index], 2 {bypassL1} : memref<64x32xf32, 1> to memref<64x32xf32, 3>
  // error invalid-attribute: a copy with bypassL1 moves 16 bytes, but 2 of f32 are 8
  return
}

// -----

func.func @by_columns(%columns: memref<8x8xf32, affine_map<(i, j) -> (j, i)>>, %index: index, %shared: memref<64x32xf32, 3>) {
  %0 = nvgpu.device_async_copy %columns[%index, %index], %shared[%index, %index], 4 : memref<8x8xf32, affine_map<(i, j) -> (j, i)>> to memref<64x32xf32, 3>
  // error invalid-layout: the last dimension of memref<8x8xf32, affine_map<(d0, d1) -> (d1, d0)>> must have a stride of 1
  return
}

// -----

func.func @few_tiles(%shared: memref<64x32xf32, 3>, %index: index) {
  %0 = nvgpu.ldmatrix %shared[%index, %index] {transpose = false, numTiles = 2 : i32} : memref<64x32xf32, 3> -> vector<4x1xf32>
  // error shape-mismatch: with 2 tiles, a thread gets 2x1, not 4x1
  return
}

// -----

func.func @long_box(%unranked: memref<*xf32>, %index: index) {
  %0 = nvgpu.tma.create.descriptor %unranked box[%index] : memref<*xf32> -> !nvgpu.tensormap.descriptor<tensor = memref<512xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
  // error shape-mismatch: the sizes of a box must be 1 to 256, but are 512
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<64x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>
func.func @few_coordinates(%shared: memref<64x32xf32, 3>, %map: !map, %index: index) {
  nvgpu.tma.async.store %shared to %map[%index] : memref<64x32xf32, 3> -> !map
  //                                    ^^^^^^ count-mismatch: a box of rank 2 cannot have 1 coordinate
  return
}

// -----

!plain = !nvgpu.tensormap.descriptor<tensor = memref<64x32xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @not_swizzled(%shared: memref<64x32xf32, 3>, %plain: !plain) {
  %0 = nvgpu.warpgroup.generate.descriptor %shared, %plain : memref<64x32xf32, 3>, !plain -> !nvgpu.warpgroup.descriptor<tensor = memref<64x32xf32, 3>>
  // error invalid-type: a warpgroup needs swizzle_128b, not none
  return
}
