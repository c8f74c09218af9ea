!sum = !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xf32>>
!left = !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>
!right = !nvgpu.warpgroup.descriptor<tensor = memref<16x32xf16, 3>>
func.func @valid(%v4x2f16: vector<4x2xf16>, %v2x2f16: vector<2x2xf16>, %v2x2f32: vector<2x2xf32>, %v1x1f64: vector<1x1xf64>, %v1x2f64: vector<1x2xf64>, %v2i16: vector<2xi16>, %left: !left, %right: !right, %sum: !sum, %shared: memref<64x32xf32, 3>, %v4f32: vector<4xf32>) {
  %0 = nvgpu.mma.sync (%v4x2f16, %v2x2f16, %v2x2f32) {mmaShape = [16, 8, 16]} : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  %1 = nvgpu.mma.sync (%v1x1f64, %v1x1f64, %v1x2f64) {mmaShape = [8, 8, 4]} : (vector<1x1xf64>, vector<1x1xf64>, vector<1x2xf64>) -> vector<1x2xf64>
  %2 = nvgpu.mma.sp.sync (%v4x2f16, %v4x2f16, %v2x2f16) metadata(%v2i16) {mmaShape = [16, 8, 32]} : (vector<4x2xf16>, vector<4x2xf16>, vector<2x2xf16>) -> vector<2x2xf16>
  %3 = nvgpu.warpgroup.mma.init.accumulator -> !sum
  %4 = nvgpu.warpgroup.mma %left, %right, %sum : !left, !right, !sum -> !sum
  nvgpu.warpgroup.mma.store %sum, %shared : !sum to memref<64x32xf32, 3>
  %5 = nvgpu.rcp %v4f32 {rounding = approx, ftz} : vector<4xf32>
  return
}

// -----

func.func @deep_b(%v4x2f16: vector<4x2xf16>, %v2x2f32: vector<2x2xf32>) {
  %0 = nvgpu.mma.sync (%v4x2f16, %v4x2f16, %v2x2f32) {mmaShape = [16, 8, 16]} : (vector<4x2xf16>, vector<4x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  // error shape-mismatch: for 16x8x16, a thread holds 2x2 of B, not 4x2
  return
}

// -----

func.func @few_rows() {
  %0 = nvgpu.warpgroup.mma.init.accumulator -> !nvgpu.warpgroup.accumulator<fragmented = vector<32x32xf32>>
  // error shape-mismatch: M must be a multiple of 64, not 32
  return
}

// -----

!sum = !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xf32>>
!left = !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>
!right = !nvgpu.warpgroup.descriptor<tensor = memref<16x32xf16, 3>>
func.func @factors_swapped(%right: !right, %left: !left, %sum: !sum) {
  %0 = nvgpu.warpgroup.mma %right, %left, %sum : !right, !left, !sum -> !sum
  //                                                     ^^^^^ shape-mismatch: 16x32 cannot be multiplied by 64x16
  return
}

// -----

!sum = !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xf32>>
func.func @small_destination(%sum: !sum, %strided: memref<8x8xf32, strided<[8, 1], offset: ?>>) {
  nvgpu.warpgroup.mma.store %sum, %strided : !sum to memref<8x8xf32, strided<[8, 1], offset: ?>>
  //                                                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: the accumulator is 64x32, but the destination is memref<8x8xf32, strided<[8, 1], offset: ?>>
  return
}

// -----

func.func @exact_reciprocal(%v4f32: vector<4xf32>) {
  %0 = nvgpu.rcp %v4f32 {rounding = rn, ftz} : vector<4xf32>
  //                                ^^ invalid-attribute: for nvgpu.rcp, rounding must be approx, but is rn
  return
}
