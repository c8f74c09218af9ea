func.func @valid(%p3: !llvm.ptr<3>, %p1: !llvm.ptr<1>, %p7: !llvm.ptr<7>, %i32: i32, %i16: i16, %i64: i64, %p: !llvm.ptr, %i1: i1) {
  nvvm.cp.async.shared.global %p3, %p1, 16, cache = cg : !llvm.ptr<3>, !llvm.ptr<1>
  nvvm.cp.async.bulk.shared.cluster.global %p7, %p1, %p3, %i32 multicast_mask = %i16 : !llvm.ptr<7>, !llvm.ptr<1>
  nvvm.st.bulk %p3, size = %i64 : !llvm.ptr<3>
  nvvm.cp.async.bulk.tensor.global.shared.cta %p, %p3, box[%i32, %i32], predicate = %i1 : !llvm.ptr, !llvm.ptr<3>
  nvvm.cp.async.bulk.tensor.reduce %p, %p3, box[%i32, %i32, %i32] {redKind = #nvvm.tma_redux_kind<add>, mode = #nvvm.tma_store_mode<im2col>} : !llvm.ptr, !llvm.ptr<3>
  nvvm.cp.async.bulk.tensor.prefetch %p, box[%i32, %i32, %i32] im2col[%i16] {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %p7, %p, %p3, box[%i32, %i32, %i32, %i32] : !llvm.ptr<7>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %p3, %p, %p3, box[%i32] {isCTAOnly = true} : !llvm.ptr<3>, !llvm.ptr
  nvvm.prefetch level = L2, evict_priority = evict_last, %p1 : !llvm.ptr<1>
  nvvm.prefetch level = L1 uniform, %p : !llvm.ptr
  nvvm.prefetch tensormap, %p : !llvm.ptr
  return
}

// -----

func.func @short_global_copy(%p3: !llvm.ptr<3>, %p1: !llvm.ptr<1>) {
  nvvm.cp.async.shared.global %p3, %p1, 8, cache = cg : !llvm.ptr<3>, !llvm.ptr<1>
  //                                    ^ invalid-attribute: for cache = cg, size must be 16, but is 8
  return
}

// -----

func.func @multicast_in_a_block(%p3: !llvm.ptr<3>, %p1: !llvm.ptr<1>, %i32: i32, %i16: i16) {
  nvvm.cp.async.bulk.shared.cluster.global %p3, %p1, %p3, %i32 multicast_mask = %i16 : !llvm.ptr<3>, !llvm.ptr<1>
  // error invalid-operand: a copy within one block cannot have multicastMask
  return
}

// -----

func.func @store_of_ones(%p3: !llvm.ptr<3>, %i64: i64) {
  nvvm.st.bulk %p3, size = %i64, init = 1 : !llvm.ptr<3>
  //                                    ^ invalid-attribute: for a bulk store, initVal must be 0, but is 1
  return
}

// -----

func.func @flat_image(%p: !llvm.ptr, %p3: !llvm.ptr<3>, %i32: i32) {
  nvvm.cp.async.bulk.tensor.global.shared.cta %p, %p3, box[%i32, %i32] {mode = #nvvm.tma_store_mode<im2col>} : !llvm.ptr, !llvm.ptr<3>
  //                                                       ^^^^^^^^^^ count-mismatch: the mode im2col needs 3 to 5 coordinates, not 2
  return
}

// -----

func.func @scattered_reduction(%p: !llvm.ptr, %p3: !llvm.ptr<3>, %i32: i32) {
  nvvm.cp.async.bulk.tensor.reduce %p, %p3, box[%i32] {redKind = #nvvm.tma_redux_kind<add>, mode = #nvvm.tma_store_mode<tile_scatter4>} : !llvm.ptr, !llvm.ptr<3>
  // error invalid-attribute: for a reduction, mode must be tile or im2col, but is tile_scatter4
  return
}

// -----

func.func @offsets_of_a_tile(%p: !llvm.ptr, %i32: i32, %i16: i16) {
  nvvm.cp.async.bulk.tensor.prefetch %p, box[%i32, %i32, %i32] im2col[%i16] : !llvm.ptr
  // error count-mismatch: the mode tile needs 0 im2col offsets here, not 1
  return
}

// -----

func.func @load_into_one_block(%p3: !llvm.ptr<3>, %p: !llvm.ptr, %i32: i32) {
  nvvm.cp.async.bulk.tensor.shared.cluster.global %p3, %p, %p3, box[%i32] : !llvm.ptr<3>, !llvm.ptr
  // error memory-space-mismatch: a load without isCTAOnly needs a pointer in address space 7, not !llvm.ptr<3>
  return
}

// -----

func.func @uniform_in_l2(%p: !llvm.ptr) {
  nvvm.prefetch level = L2 uniform, %p : !llvm.ptr
  //                    ^^ invalid-attribute: for a uniform prefetch, cacheLevel must be L1, but is L2
  return
}
