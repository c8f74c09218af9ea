func.func @valid(%i32: i32, %f32: f32, %i16: i16) {
  %0 = nvvm.mma.sp.block_scale A[%i32, %i32, %i32, %i32] B[%i32, %i32, %i32, %i32] C[%f32, %f32, %f32, %f32] sparseMetadata[%i32] selector[%i32] scaleA[%i32, %i16, %i16] scaleB[%i32, %i16, %i16] {multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, shape = #nvvm.shape<m = 16, n = 8, k = 128>, kind = #nvvm.block_scale_kind<mxf4nvf4>, scaleVecSize = #nvvm.scale_vec_size<x4>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  %1 = nvvm.mma.sync A[%i32, %i32] B[%i32] C[%f32, %f32, %f32, %f32] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e4m3>, shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @half_of_the_bytes(%i32: i32, %f32: f32) {
  %0 = nvvm.mma.sp.sync A[%i32, %i32] B[%i32, %i32] C[%f32, %f32, %f32, %f32] sparseMetadata[%i32] selector[%i32] {multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e4m3>, shape = #nvvm.shape<m = 16, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  //                      ^^^^^^^^^^ count-mismatch: the registers of A must be 4 of i32, but are 2 of i32 (this form was removed in MLIR 23)
  return
}

// -----

func.func @no_overflow(%i32: i32) {
  %0 = nvvm.mma.sync A[%i32] B[%i32] C[%i32, %i32] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<s8>, multiplicandBPtxType = #nvvm.mma_type<s8>, shape = #nvvm.shape<m = 8, n = 8, k = 16>} : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  //   ^^^^^^^^^^^^^ missing-attribute: a product of s8 needs the attribute intOverflowBehavior
  return
}

// -----

func.func @one_scale(%i32: i32, %f32: f32, %i16: i16) {
  %0 = nvvm.mma.block_scale A[%i32] B[%i32] C[%f32] scaleA[%i32, %i16, %i16] scaleB[%i32, %i16, %i16] {multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, shape = #nvvm.shape<m = 16, n = 8, k = 64>, kind = #nvvm.block_scale_kind<mxf4>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // error invalid-attribute: for mxf4, scaleVecSize must be x2, but is x1
  return
}
