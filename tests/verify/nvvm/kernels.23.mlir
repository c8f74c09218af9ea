gpu.module @same_family [#nvvm.target<chip = "sm_103f">] {
  nvvm.tcgen05.relinquish_alloc_permit
}

// -----

gpu.module @other_family [#nvvm.target<chip = "sm_120f">] {
  nvvm.tcgen05.relinquish_alloc_permit
  // error wrong-parent: the module's target is sm_120f, but nvvm.tcgen05.relinquish_alloc_permit needs sm_100f or sm_110f
}
