llvm.func @bounded(%table: !llvm.ptr {llvm.byval = i32, nvvm.grid_constant}) attributes {nvvm.kernel, nvvm.reqntid = array<i32: 32, 4>, nvvm.cluster_dim = array<i32: 2>, nvvm.blocksareclusters, nvvm.maxnreg = 64} {
  llvm.return
}

// -----

llvm.func @four_sizes() attributes {nvvm.maxntid = array<i32: 1, 2, 3, 4>}
//                                                 ^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: nvvm.maxntid must be an array<i32> of 1 to 3 sizes, but is array<i32: 1, 2, 3, 4>

// -----

llvm.func @limit_in_quotes() attributes {nvvm.maxnreg = "64"}
//                                                      ^^^^ invalid-attribute: nvvm.maxnreg must be an integer, but is "64"

// -----

llvm.func @no_cluster() attributes {nvvm.reqntid = array<i32: 32>, nvvm.blocksareclusters}
//                                                                 ^^^^^^^^^^^^^^^^^^^^^^ missing-attribute: nvvm.blocksareclusters needs nvvm.cluster_dim

// -----

llvm.func @by_reference(%table: !llvm.ptr {nvvm.grid_constant}) attributes {nvvm.kernel} {
//                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ missing-attribute: nvvm.grid_constant on argument 0 needs llvm.byval beside it
  llvm.return
}

// -----

llvm.func @declared(!llvm.ptr {nvvm.grid_constant})
//                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ missing-attribute: nvvm.grid_constant on argument 0 needs nvvm.kernel on the function

// -----

gpu.module @too_optimized [#nvvm.target<O = 4>] {
//                         ^^^^^^^^^^^^^^^^^^^ invalid-attribute: O must be 0 to 3, but is 4
}

// -----

gpu.module @unnamed [#nvvm.target<chip = "">] {
//                   ^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: the chip cannot be empty
}

// -----

gpu.module @linked [#nvvm.target<link = [1]>] {
//                  ^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: link holds paths in quotes, not 1 : i64
}

// -----

gpu.module @recent [#nvvm.target<chip = "sm_90a">] {
  nvvm.wgmma.fence.aligned
  nvvm.cluster.wait
}

// -----

gpu.module @unchecked [#nvvm.target<chip = "sm_70", verifyTarget = false>] {
  nvvm.cluster.wait
}

// -----

gpu.module @default_chip [#nvvm.target] {
  nvvm.cluster.wait
  // error wrong-parent: the module's target is sm_50, but nvvm.cluster.wait needs sm_90
}

// -----

gpu.module @later_chip [#nvvm.target<chip = "sm_100a">] {
  nvvm.wgmma.fence.aligned
  // error wrong-parent: the module's target is sm_100a, but nvvm.wgmma.fence.aligned needs sm_90a
}
