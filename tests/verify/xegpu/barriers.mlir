func.func @barriers(%id: i8, %threads: i8) {
  xegpu.alloc_nbarrier 4
  %barrier = xegpu.init_nbarrier %id, %threads : i8, i8 -> !xegpu.nbarrier
  xegpu.nbarrier_arrive %barrier : !xegpu.nbarrier
  xegpu.fence memory_kind = slm, fence_scope = workgroup
  xegpu.nbarrier_wait %barrier : !xegpu.nbarrier
  xegpu.fence memory_kind = global, fence_scope = gpu
  return
}

// -----

func.func @f() {
  xegpu.fence memory_kind = slm, fence_scope = workgrup
//                                             ^^^^^^^^ unknown-keyword: did you mean workgroup?
  return
}
