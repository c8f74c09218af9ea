func.func @valid(%v2f16: vector<2xf16>, %f32: f32, %v8f16: vector<8xf16>, %v16f16: vector<16xf16>, %v8f32: vector<8xf32>, %v4i8: vector<4xi8>, %v16i8: vector<16xi8>, %v32i8: vector<32xi8>, %v4i32: vector<4xi32>, %i32: i32) {
  %0 = amdgpu.dot %v2f16 * %v2f16 + %f32 {clamp} : vector<2xf16>, vector<2xf16>, f32
  %1 = amdgpu.sparse_wmma 16x16x32 %v8f16 * %v16f16 + %v8f32 sparse(%v4i8 : vector<4xi8>) : vector<8xf16>, vector<16xf16>, vector<8xf32>
  %2 = amdgpu.sparse_mfma 16x16x128 %v16i8 * %v32i8 + %v4i32 sparse(%i32 : i32) : vector<16xi8>, vector<32xi8>, vector<4xi32>
  return
}

// -----

func.func @mixed_signs(%v2i16: vector<2xi16>, %i32: i32) {
  %0 = amdgpu.dot %v2i16 * %v2i16 + %i32 {unsignedA} : vector<2xi16>, vector<2xi16>, i32
  //   ^^^^^^^^^^ missing-attribute: an unsigned product of i16 needs the attribute unsignedB
  return
}

// -----

func.func @dense_a(%v16f16: vector<16xf16>, %v8f32: vector<8xf32>, %v4i8: vector<4xi8>) {
  %0 = amdgpu.sparse_wmma 16x16x32 %v16f16 * %v16f16 + %v8f32 sparse(%v4i8 : vector<4xi8>) : vector<16xf16>, vector<16xf16>, vector<8xf32>
  // error shape-mismatch: a lane holds 8 elements of the sparse A here, but vector<16xf16> has 16
  return
}

// -----

func.func @second_of_one_set(%v16i8: vector<16xi8>, %v32i8: vector<32xi8>, %v4i32: vector<4xi32>, %i32: i32) {
  %0 = amdgpu.sparse_mfma 16x16x128 %v16i8 * %v32i8 + %v4i32 sparse(%i32 : i32) {abid = 1 : i32} : vector<16xi8>, vector<32xi8>, vector<4xi32>
  // error invalid-attribute: for indices in i32, abid must be 0, but is 1
  return
}
