func.func @valid(%v2f16: vector<2xf16>, %f32: f32, %f64: f64, %i32: i32, %i16: i16, %p3: !llvm.ptr<3>, %p: !llvm.ptr, %i64: i64, %sums: !llvm.struct<(f32, f32, f32, f32)>) {
  %0 = nvvm.mma.sync A[%v2f16, %v2f16] B[%v2f16] C[%f32, %f32, %f32, %f32] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  %1 = nvvm.mma.sync A[%v2f16, %v2f16] B[%v2f16, %v2f16] C[%v2f16, %v2f16, %v2f16, %v2f16] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 8, n = 8, k = 4>} : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>)>
  %2 = nvvm.mma.sync A[%f64] B[%f64] C[%f64, %f64] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 8, n = 8, k = 4>} : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
  %3 = nvvm.mma.sync A[%i32] B[%i32] C[%i32, %i32] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<s8>, multiplicandBPtxType = #nvvm.mma_type<s8>, intOverflowBehavior = #nvvm.mma_int_overflow<wrapped>, shape = #nvvm.shape<m = 8, n = 8, k = 16>} : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  %4 = nvvm.mma.sync A[%i32, %i32] B[%i32] C[%i32, %i32, %i32, %i32] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<b1>, multiplicandBPtxType = #nvvm.mma_type<b1>, b1Op = #nvvm.mma_b1op<xor_popc>, shape = #nvvm.shape<m = 16, n = 8, k = 128>} : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  %5 = nvvm.mma.sp.sync A[%i32, %i32] B[%i32, %i32] C[%f32, %f32, %f32, %f32] sparseMetadata[%i32] selector[%i32] {multiplicandAPtxType = #nvvm.mma_type<bf16>, multiplicandBPtxType = #nvvm.mma_type<bf16>, shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  %6 = nvvm.mma.block_scale A[%i32, %i32, %i32, %i32] B[%i32, %i32] C[%f32, %f32, %f32, %f32] scaleA[%i32, %i16, %i16] scaleB[%i32, %i16, %i16] {multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, shape = #nvvm.shape<m = 16, n = 8, k = 64>, kind = #nvvm.block_scale_kind<mxf4nvf4>, scaleVecSize = #nvvm.scale_vec_size<x4>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  %7 = nvvm.ldmatrix %p3 {num = 2 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32)>
  %8 = nvvm.ldmatrix %p3 {num = 1 : i32, layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32)>
  nvvm.stmatrix %p3, %i32 {layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : !llvm.ptr<3>, i32
  %9 = nvvm.wmma.load %p, %i32 {m = 32 : i32, n = 8 : i32, k = 16 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<s8>, frag = #nvvm.mma_frag<a>} : (!llvm.ptr) -> !llvm.struct<(i32, i32, i32, i32)>
  %10 = nvvm.wmma.load %p, %i32 {m = 32 : i32, n = 8 : i32, k = 16 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<s8>, frag = #nvvm.mma_frag<b>} : (!llvm.ptr) -> !llvm.struct<(i32)>
  %11 = nvvm.wmma.load %p, %i32 {m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f64>, frag = #nvvm.mma_frag<a>} : (!llvm.ptr) -> f64
  nvvm.wmma.store %p3, %i32, %f64, %f64 {m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f64>} : !llvm.ptr<3>, f64, f64
  %12 = nvvm.wmma.mma %f64, %f64, %f64, %f64 {m = 8 : i32, n = 8 : i32, k = 4 : i32, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, eltypeA = #nvvm.mma_type<f64>, eltypeB = #nvvm.mma_type<f64>} : (f64, f64, f64, f64) -> !llvm.struct<(f64, f64)>
  %13 = nvvm.wgmma.mma_async %i64, %i64, %sums, #nvvm.shape<m = 64, n = 8, k = 16>, D [<f32>, <zero>], A [<f16>, <neg>, <col>], B [<f16>, <one>, <col>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  %14 = nvvm.wgmma.mma_async %i64, %i64, %sums, #nvvm.shape<m = 64, n = 8, k = 32>, D [<s32>, <zero>, <satfinite>], A [<s8>, <one>, <row>], B [<u8>, <one>, <col>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  %15 = nvvm.mma.sp.sync A[%i32, %i32] B[%i32, %i32] C[%f32, %f32, %f32, %f32] sparseMetadata[%i32] selector[%i32] {multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e4m3>, shape = #nvvm.shape<m = 16, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @few_registers(%v2f16: vector<2xf16>, %f32: f32) {
  %0 = nvvm.mma.sync A[%v2f16] B[%v2f16] C[%f32, %f32, %f32, %f32] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  //                   ^^^^^^ count-mismatch: the registers of A must be 2 of vector<2xf16>, but are 1 of vector<2xf16>
  return
}

// -----

func.func @unknown_elements(%i32: i32, %f32: f32) {
  %0 = nvvm.mma.sp.sync A[%i32, %i32] B[%i32, %i32] C[%f32, %f32, %f32, %f32] sparseMetadata[%i32] selector[%i32] {shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // error missing-attribute: multiplicandAPtxType must be given, since i32 does not say what it holds
  return
}

// -----

func.func @shallow_sparse_product(%i32: i32, %f32: f32) {
  %0 = nvvm.mma.sp.sync A[%i32] B[%i32] C[%f32, %f32, %f32, %f32] sparseMetadata[%i32] selector[%i32] {multiplicandAPtxType = #nvvm.mma_type<bf16>, multiplicandBPtxType = #nvvm.mma_type<bf16>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // error shape-mismatch: for a product of bf16, the shape must be 16x8x16 or 16x8x32, but is 16x8x8
  return
}

// -----

func.func @four_exponents(%i32: i32, %f32: f32, %i16: i16) {
  %0 = nvvm.mma.block_scale A[%i32] B[%i32] C[%f32] scaleA[%i32, %i16, %i16] scaleB[%i32, %i16, %i16] {multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, shape = #nvvm.shape<m = 16, n = 8, k = 64>, kind = #nvvm.block_scale_kind<mxf4nvf4>, scaleVecSize = #nvvm.scale_vec_size<x4>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // error invalid-attribute: for mxf4nvf4 with x4, blockScaleFormat must be ue4m3, but is ue8m0 (this form is new in MLIR 23)
  return
}

// -----

func.func @scale_without_a_thread(%i32: i32, %f32: f32, %i16: i16) {
  %0 = nvvm.mma.block_scale A[%i32] B[%i32] C[%f32] scaleA[%i32, %i16] scaleB[%i32, %i16, %i16] : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  //                                                ^^^^^^^^^^^^^^^^^^ count-mismatch: scaleA takes 3 operands, not 2
  return
}

// -----

func.func @two_matrices_in_one_register(%p3: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %p3 {num = 2 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : (!llvm.ptr<3>) -> i32
  // error invalid-type: the result must be !llvm.struct<(i32, i32)>, but is i32
  return
}

// -----

func.func @bytes_by_row(%p3: !llvm.ptr<3>, %i32: i32) {
  nvvm.stmatrix %p3, %i32 {layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : !llvm.ptr<3>, i32
  //                                ^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: for a shape of 16x8, layout must be col, but is row
  return
}

// -----

func.func @element_of_another_shape(%p: !llvm.ptr, %i32: i32) {
  %0 = nvvm.wmma.load %p, %i32 {m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f16>, frag = #nvvm.mma_frag<a>} : (!llvm.ptr) -> f64
  // error invalid-attribute: for A of 8x8x4, eltype must be f64, but is f16
  return
}

// -----

func.func @short_accumulator(%f64: f64) {
  %0 = nvvm.wmma.mma %f64, %f64, %f64 {m = 8 : i32, n = 8 : i32, k = 4 : i32, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, eltypeA = #nvvm.mma_type<f64>, eltypeB = #nvvm.mma_type<f64>} : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
  //                 ^^^^^^^^^^^^^^^^ count-mismatch: A, B and C need 1 of f64, 1 of f64 and 2 of f64, but this has 3 in all
  return
}

// -----

func.func @depth_of_bytes(%i64: i64, %sums: !llvm.struct<(f32, f32, f32, f32)>) {
  %0 = nvvm.wgmma.mma_async %i64, %i64, %sums, #nvvm.shape<m = 64, n = 8, k = 32>, D [<f32>, <zero>], A [<f16>, <one>, <row>], B [<f16>, <one>, <col>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  //                                           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: for a product of f16, the shape must be 64x8x16, but is 64x8x32
  return
}
