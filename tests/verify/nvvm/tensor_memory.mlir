func.func @valid(%p6: !llvm.ptr<6>, %i64: i64, %v4i32: vector<4xi32>, %i32: i32, %i1: i1) {
  nvvm.tcgen05.cp %p6, %i64 {shape = #nvvm.tcgen05_cp_shape<shape_32x128b>, multicast = #nvvm.tcgen05_cp_multicast<warpx4>}
  %0 = nvvm.tcgen05.ld %p6, %i64 {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<2xi32>
  nvvm.tcgen05.st %p6, %v4i32 {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<4xi32>
  nvvm.tcgen05.mma %p6, %p6, %i64, %i32, %i1 mask = %v4i32 {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>, aShift} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, vector<4xi32>)
  nvvm.tcgen05.mma.sp %p6, %i64, %i64, %i32, %i1, %p6 {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_2>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>)
  return
}

// -----

func.func @no_multicast(%p6: !llvm.ptr<6>, %i64: i64) {
  nvvm.tcgen05.cp %p6, %i64 {shape = #nvvm.tcgen05_cp_shape<shape_32x128b>}
  // error invalid-attribute: for shape_32x128b, multicast must be warpx4, but is none
  return
}

// -----

func.func @few_registers(%p6: !llvm.ptr<6>, %v2i32: vector<2xi32>) {
  nvvm.tcgen05.st %p6, %v2i32 {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<2xi32>
  // error shape-mismatch: shape_16x256b moves at least 4 registers, not vector<2xi32>
  return
}

// -----

func.func @mask_of_one_block(%p6: !llvm.ptr<6>, %i64: i64, %i32: i32, %i1: i1, %v4i32: vector<4xi32>) {
  nvvm.tcgen05.mma %p6, %i64, %i64, %i32, %i1 mask = %v4i32 {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_2>} : (!llvm.ptr<6>, i64, i64, i32, i1, vector<4xi32>)
  // error shape-mismatch: the mask of cta_2 must have 8 elements, but is vector<4xi32>
  return
}
