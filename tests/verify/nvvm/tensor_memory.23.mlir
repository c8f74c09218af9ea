func.func @valid(%p6: !llvm.ptr<6>, %i64: i64, %i32: i32, %i1: i1, %p1: !llvm.ptr<1>) {
  nvvm.tcgen05.mma.block_scale %p6, %i64, %i64, %i32, %i1, %p6, %p6 {kind = #nvvm.tcgen05_mma_kind<mxf4>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  %0:2 = nvvm.tcgen05.ld.red min %p6 {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>, abs} : vector<2xf32>, f32
  nvvm.tensormap.replace field = box_dim[1], new_value = %i32 in %p1 : !llvm.ptr<1>, i32
  nvvm.tensormap.replace field = fill_mode, new_value = #nvvm.tensormap_fill_mode<zero> in %p1 : !llvm.ptr<1>
  %1 = nvvm.movmatrix %i32 {shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : i32
  return
}

// -----

func.func @no_block(%p6: !llvm.ptr<6>, %i64: i64, %i32: i32, %i1: i1) {
  nvvm.tcgen05.mma.block_scale %p6, %i64, %i64, %i32, %i1, %p6, %p6 {kind = #nvvm.tcgen05_mma_kind<mxf4nvf4>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  // error invalid-attribute: for mxf4nvf4, blockScale must be block16 or block32, but is default
  return
}

// -----

func.func @load_of_a_sum(%p6: !llvm.ptr<6>) {
  %0:2 = nvvm.tcgen05.ld.red add %p6 {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<2xi32>, i32
  //                         ^^^ invalid-attribute: for a load, op must be min or max, but is add
  return
}

// -----

func.func @no_dimension(%i32: i32, %p1: !llvm.ptr<1>) {
  nvvm.tensormap.replace field = box_dim, new_value = %i32 in %p1 : !llvm.ptr<1>, i32
  // error missing-attribute: the field box_dim needs the attribute ord
  return
}

// -----

func.func @value_of_another_field(%p1: !llvm.ptr<1>) {
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_fill_mode<zero> in %p1 : !llvm.ptr<1>
  //                                                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: the field elemtype takes a #nvvm.tensormap_elemtype, not #nvvm.tensormap_fill_mode<zero>
  return
}

// -----

func.func @move_of_bytes(%i32: i32) {
  %0 = nvvm.movmatrix %i32 {shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : i32
  // error invalid-attribute: for a shape of 8x8, eltType must be b16, but is b8
  return
}
