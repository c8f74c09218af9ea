func.func @valid(%p3: !llvm.ptr<3>, %p7: !llvm.ptr<7>, %i32: i32, %i1: i1, %i64: i64, %p: !llvm.ptr, %i128: i128) {
  %0 = nvvm.mbarrier.arrive %p3 : !llvm.ptr<3> -> i64
  nvvm.mbarrier.arrive_drop %p7 : !llvm.ptr<7>
  nvvm.mbarrier.arrive.expect_tx %p3, %i32, predicate = %i1 : !llvm.ptr<3>, i32, i1
  %1 = nvvm.mbarrier.arrive_drop.expect_tx %p3, %i32 : !llvm.ptr<3>, i32 -> i64
  nvvm.mbarrier.expect_tx %p7, %i32 {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<7>, i32
  nvvm.mbarrier.complete_tx %p3, %i32 : !llvm.ptr<3>, i32
  %2 = nvvm.mbarrier.test.wait %p3, %i64 : !llvm.ptr<3>, i64 -> i1
  %3 = nvvm.mbarrier.try_wait %p3, %i32 : !llvm.ptr<3>, i32 -> i1
  nvvm.barrier id = %i32 number_of_threads = %i32
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cta>}
  nvvm.fence.proxy.acquire #nvvm.mem_scope<gpu> %p, %i32
  nvvm.fence.proxy.release #nvvm.mem_scope<gpu>
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<acquire>}
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<release>}
  %4 = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %i128 : i1
  return
}

// -----

func.func @state_from_a_cluster(%p7: !llvm.ptr<7>) {
  %0 = nvvm.mbarrier.arrive %p7 : !llvm.ptr<7> -> i64
  //                              ^^^^^^^^^^^^ memory-space-mismatch: an arrival with a result needs a pointer in address space 0 or 3, not !llvm.ptr<7>
  return
}

// -----

func.func @threads_without_an_id(%i32: i32) {
  nvvm.barrier number_of_threads = %i32
  // error count-mismatch: a barrier with number_of_threads needs the operand barrierId (this form is new in MLIR 23)
  return
}

// -----

func.func @no_space() {
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>}
  // error missing-attribute: a fence of kind async.shared needs the attribute space
  return
}

// -----

func.func @generic_fence() {
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<generic>}
  //                       ^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: for nvvm.fence.proxy, kind must be alias, async, async.global or async.shared, but is generic
  return
}

// -----

func.func @release_to_async() {
  nvvm.fence.proxy.release #nvvm.mem_scope<gpu> to_proxy = #nvvm.proxy_kind<async>
  //                                                       ^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: for nvvm.fence.proxy.release, toProxy must be tensormap, but is async
  return
}

// -----

func.func @relaxed_fence() {
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<relaxed>}
  //                                ^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: for nvvm.fence.sync_restrict, order must be acquire or release, but is relaxed
  return
}

// -----

func.func @wide_flag(%i128: i128) {
  %0 = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %i128 : i32
  // error invalid-type: the result of is_canceled must be i1, but is i32
  return
}
