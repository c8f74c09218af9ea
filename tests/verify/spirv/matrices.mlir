!m = !spirv.matrix<3 x vector<2xf32>>
func.func @f(%m: !m, %v: vector<2xf32>, %w: vector<3xf32>, %h: f16) {
  %r = spirv.MatrixTimesMatrix %m, %m : !m, !m -> !m
//                                 ^^ shape-mismatch: 2x3 cannot be multiplied by 2x3 (rows x columns)
  return
}

// -----

!m = !spirv.matrix<3 x vector<2xf32>>
func.func @f(%m: !m, %v: vector<2xf32>, %w: vector<3xf32>, %h: f16) {
  %r = spirv.MatrixTimesVector %m, %w : !m, vector<3xf32> -> vector<3xf32>
//                                                           ^^^^^^^^^^^^^ shape-mismatch: 2x3 times 3x1 is 2x1, but this is 3x1
  return
}

// -----

!m = !spirv.matrix<3 x vector<2xf32>>
func.func @f(%m: !m, %v: vector<2xf32>, %w: vector<3xf32>, %h: f16) {
  %r = spirv.VectorTimesMatrix %w, %m : vector<3xf32>, !m -> vector<3xf32>
//                                 ^^ shape-mismatch: 1x3 cannot be multiplied by 2x3 (rows x columns)
  return
}

// -----

!m = !spirv.matrix<3 x vector<2xf32>>
func.func @f(%m: !m, %v: vector<2xf32>, %w: vector<3xf32>, %h: f16) {
  %r = spirv.MatrixTimesScalar %m, %h : !m, f16
//                                 ^^ element-type-mismatch: this is of f16, but the result is of f32
  return
}

// -----

!m = !spirv.matrix<3 x vector<2xf32>>
func.func @f(%m: !m, %v: vector<2xf32>, %w: vector<3xf32>, %h: f16) {
  %r = spirv.Transpose %m : !m -> !m
//                                ^^ shape-mismatch: 2x3 cannot be transposed to 2x3 (rows x columns)
  return
}

// -----

!m = !spirv.matrix<3 x vector<2xf32>>
func.func @f(%m: !m, %v: vector<2xf32>, %w: vector<3xf32>, %h: f16) {
  %r = spirv.Transpose %m : !m -> !spirv.matrix<2 x vector<3xf16>>
//                     ^^ element-type-mismatch: this is of f32, but the result is of f16
  return
}

// -----

!a = !spirv.coopmatrix<8x8xf16, Subgroup, MatrixB>
!b = !spirv.coopmatrix<8x8xf16, Subgroup, MatrixB>
!c = !spirv.coopmatrix<8x8xf16, Subgroup, MatrixAcc>
func.func @f(%a: !a, %b: !b, %c: !c) {
  %r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !a, !b -> !c
//                                       ^^ invalid-type: this must be a MatrixA, not a MatrixB
  return
}

// -----

!a = !spirv.coopmatrix<8x8xf16, Subgroup, MatrixA>
!b = !spirv.coopmatrix<8x8xf16, Workgroup, MatrixB>
!c = !spirv.coopmatrix<8x8xf16, Subgroup, MatrixAcc>
func.func @f(%a: !a, %b: !b, %c: !c) {
  %r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !a, !b -> !c
//                                           ^^ type-mismatch: this has the scope Workgroup, but the first matrix has Subgroup
  return
}

// -----

!a = !spirv.coopmatrix<8x4xf16, Subgroup, MatrixA>
!b = !spirv.coopmatrix<8x8xf16, Subgroup, MatrixB>
!c = !spirv.coopmatrix<8x8xf16, Subgroup, MatrixAcc>
func.func @f(%a: !a, %b: !b, %c: !c) {
  %r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !a, !b -> !c
//                                           ^^ shape-mismatch: 8x4 cannot be multiplied by 8x8 (rows x columns)
  return
}

// -----

!a = !spirv.coopmatrix<8x8xf16, Subgroup, MatrixA>
!b = !spirv.coopmatrix<8x8xf16, Subgroup, MatrixB>
!c = !spirv.coopmatrix<8x8xf16, Subgroup, MatrixAcc>
func.func @f(%a: !a, %b: !b, %c: !c) {
  %r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c, <ASigned> : !a, !b -> !c
//                                                   ^^^^^^^^^ invalid-attribute: these flags are for matrices of integers, but one is of f16
  return
}

// -----

!p = !spirv.ptr<!spirv.struct<(i32, f32)>, Workgroup>
func.func @f(%p: !p, %n: i32) {
  %r = spirv.KHR.CooperativeMatrixLoad %p, %n, <RowMajor> : !p, i32 -> !spirv.coopmatrix<8x8xf32, Subgroup, MatrixA>
//                                     ^^ invalid-type: this must point to a scalar or a vector, but points to !spirv.struct<(i32, f32)>
  return
}

// -----

!p = !spirv.ptr<f32, Workgroup>
func.func @f(%p: !p, %n: i32) {
  %r = spirv.KHR.CooperativeMatrixLoad %p, %n, <RowMajor>, <MakePointerAvailable> : !p, i32 -> !spirv.coopmatrix<8x8xf32, Subgroup, MatrixA>
//                                                         ^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: spirv.KHR.CooperativeMatrixLoad cannot have MakePointerAvailable
  return
}

// -----

!p = !spirv.ptr<f32, Workgroup>
func.func @f(%p: !p, %n: i32) {
  %r = spirv.KHR.CooperativeMatrixLoad %p, %n, <RowMajor>, <Aligned> : !p, i32 -> !spirv.coopmatrix<8x8xf32, Subgroup, MatrixA>
//                                                         ^^^^^^^^^ missing-attribute: an Aligned access needs an alignment
  return
}
