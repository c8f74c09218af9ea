func.func @valid(%i32: i32, %f32: f32, %f64: f64, %v4f8E5M2: vector<4xf8E5M2>, %v8f8E5M2: vector<8xf8E5M2>, %v4f8E8M0FNU: vector<4xf8E8M0FNU>) {
  %0 = amdgpu.dpp %i32 %i32 quad_perm([1 : i32, 0 : i32, 3 : i32, 2 : i32]) : i32
  %1 = amdgpu.dpp %f32 %f32 row_shl(15 : i32) : f32
  %2 = amdgpu.dpp %f64 %f64 row_mirror(unit) : f64
  %3 = amdgpu.permlane_swap %i32 16 : i32
  %4 = amdgpu.packed_trunc_2xfp8 %f32, %f32 into %v4f8E5M2[word 1] : f32 to vector<4xf8E5M2> into vector<4xf8E5M2>
  %5 = amdgpu.scaled_ext_packed_matrix %v8f8E5M2 scale(%v4f8E8M0FNU) blockSize(16) firstScaleLane(16) firstScaleByte(2) : vector<8xf8E5M2>, vector<4xf8E8M0FNU> -> vector<8xf16>
  return
}

// -----

func.func @shift_by_a_row(%f32: f32) {
  %0 = amdgpu.dpp %f32 %f32 row_shl(16 : i32) : f32
  //                                ^^^^^^^^ out-of-bounds: row_shl moves by 1 to 15, not 16
  return
}

// -----

func.func @wide_value(%i128: i128) {
  %0 = amdgpu.dpp %i128 %i128 row_mirror : i128
  //                                       ^^^^ invalid-type: a lane moves at most 64 bits, not i128
  return
}

// -----

func.func @short_row(%i32: i32) {
  %0 = amdgpu.permlane_swap %i32 8 : i32
  //                             ^ invalid-attribute: for a swap, row_length must be 16 or 32, but is 8
  return
}

// -----

func.func @other_format(%f32: f32, %v4f8E5M2: vector<4xf8E5M2>) {
  %0 = amdgpu.packed_trunc_2xfp8 %f32, %f32 into %v4f8E5M2[word 1] : f32 to vector<4xf8E4M3FN> into vector<4xf8E5M2>
  // error invalid-type: the vector to fill must be vector<4xf8E4M3FN>, but is vector<4xf8E5M2>
  return
}

// -----

func.func @odd_byte(%v8f4E2M1FN: vector<8xf4E2M1FN>, %v4f8E8M0FNU: vector<4xf8E8M0FNU>) {
  %0 = amdgpu.scaled_ext_packed_matrix %v8f4E2M1FN scale(%v4f8E8M0FNU) blockSize(32) firstScaleLane(0) firstScaleByte(1) : vector<8xf4E2M1FN>, vector<4xf8E8M0FNU> -> vector<8xf16>
  // error invalid-attribute: for blocks of 32 of f4E2M1FN, firstScaleByte must be 0 or 2, but is 1
  return
}
