func.func @valid(%v4f16: vector<4xf16>, %v4f32: vector<4xf32>, %v8i8: vector<8xi8>, %v8i32: vector<8xi32>, %v8f16: vector<8xf16>, %v4i8: vector<4xi8>, %v4f8E8M0FNU: vector<4xf8E8M0FNU>, %v64f8E5M2: vector<64xf8E5M2>, %v4f8E4M3FN: vector<4xf8E4M3FN>, %v64f4E2M1FN: vector<64xf4E2M1FN>, %v8f32: vector<8xf32>) {
  %0 = amdgpu.mfma 16x16x16 %v4f16 * %v4f16 + %v4f32 blgp = none : vector<4xf16>, vector<4xf16>, vector<4xf32>
  %1 = amdgpu.wmma 16x16x16 %v8i8 * %v8i8 + %v8i32 {clamp} : vector<8xi8>, vector<8xi8>, vector<8xi32>
  %2 = amdgpu.sparse_mfma 16x16x32 %v4f16 * %v8f16 + %v4f32 sparse(%v4i8 : vector<4xi8>) : vector<4xf16>, vector<8xf16>, vector<4xf32>
  %3 = amdgpu.scaled_wmma 16x16x128 (%v4f8E8M0FNU * %v64f8E5M2) * (%v4f8E4M3FN * %v64f4E2M1FN) + %v8f32 {a_first_scale_lane = 0 : i32, b_first_scale_lane = 0 : i32} : vector<4xf8E8M0FNU>, vector<64xf8E5M2>, vector<4xf8E4M3FN>, vector<64xf4E2M1FN>, vector<8xf32>
  return
}

// -----

func.func @long_accumulator(%v4f16: vector<4xf16>, %v16f32: vector<16xf32>) {
  %0 = amdgpu.mfma 16x16x16 %v4f16 * %v4f16 + %v16f32 blgp = none : vector<4xf16>, vector<4xf16>, vector<16xf32>
  // error shape-mismatch: a lane holds 4 elements of C here, but vector<16xf32> has 16
  return
}

// -----

func.func @integers_into_floats(%v8i8: vector<8xi8>, %v8f32: vector<8xf32>) {
  %0 = amdgpu.wmma 16x16x16 %v8i8 * %v8i8 + %v8f32 : vector<8xi8>, vector<8xi8>, vector<8xf32>
  // error element-type-mismatch: products of i8 cannot be added to f32
  return
}

// -----

func.func @indices_for_bytes(%v4f16: vector<4xf16>, %v8f16: vector<8xf16>, %v4f32: vector<4xf32>, %v2i16: vector<2xi16>) {
  %0 = amdgpu.sparse_mfma 16x16x32 %v4f16 * %v8f16 + %v4f32 sparse(%v2i16 : vector<2xi16>) : vector<4xf16>, vector<8xf16>, vector<4xf32>
  // error invalid-type: the indices of this product must be vector<4xi8>, but is vector<2xi16>
  return
}

// -----

func.func @scale_with_a_mantissa(%v4f8E8M0FNU: vector<4xf8E8M0FNU>, %v64f8E5M2: vector<64xf8E5M2>, %v4f8E4M3FN: vector<4xf8E4M3FN>, %v8f32: vector<8xf32>) {
  %0 = amdgpu.scaled_wmma 16x16x128 (%v4f8E8M0FNU * %v64f8E5M2) * (%v4f8E4M3FN * %v64f8E5M2) + %v8f32 {a_first_scale_lane = 0 : i32, b_first_scale_lane = 0 : i32} : vector<4xf8E8M0FNU>, vector<64xf8E5M2>, vector<4xf8E4M3FN>, vector<64xf8E5M2>, vector<8xf32>
  // error element-type-mismatch: unless both scales are f8E8M0FNU, that of vector<64xf8E5M2> must be f8E8M0FNU
  return
}
