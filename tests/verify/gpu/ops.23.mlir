func.func @valid(%n: index, %count: i32) {
  %barrier = gpu.initialize_named_barrier %count : i32 -> !gpu.named_barrier
  gpu.barrier named(%barrier : !gpu.named_barrier)
  gpu.barrier memfence [#gpu.address_space<workgroup>] scope <subgroup>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
      threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) cooperative {
    gpu.terminator
  }
  return
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    "gpu.func"() <{function_type = () -> (), kernel}> ({
      gpu.return
    }) {sym_name = "k"} : () -> ()
  }
  func.func @host(%n: index, %stream: !llvm.ptr, %ready: !gpu.async.token) {
    gpu.launch_func @kernels::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @k() kernel {
      gpu.return
    }
  }
  func.func @host(%n: index, %stream: !llvm.ptr, %ready: !gpu.async.token) {
    gpu.launch_func [%ready] <%stream : !llvm.ptr> @kernels::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    //                        ^^^^^^^ count-mismatch: a launch that waits for tokens cannot also have an async object
    return
  }
}

// -----

func.func @narrow(%barrier: !gpu.named_barrier) {
  gpu.barrier named(%barrier : !gpu.named_barrier) scope <subgroup>
  //                                                     ^^^^^^^^^^ invalid-attribute: a named barrier has the scope workgroup, not subgroup
  return
}

// -----

func.func @two_ids(%n: index) {
  gpu.launch blocks(%bx, %by) in (%gx = %n, %gy = %n, %gz = %n)
  //         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: blocks needs 3 ids and 3 sizes, not 2 and 3
      threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  return
}

// -----

func.func @no_body(%n: index) {
  "gpu.launch"(%n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({}) : (index, index, index, index, index, index) -> ()
  // error invalid-region: a launch needs a body that ends in gpu.terminator
  return
}

// -----

gpu.module @kernels {
  gpu.func @k() kernel attributes {known_block_size = array<i32: 0, 1, 1>} {
  //                                                  ^^^^^^^^^^^^^^^^^^^ invalid-attribute: known_block_size must be an array<i32> with length 3 and every value at least 1, but is array<i32: 0, 1, 1>
    gpu.return
  }
}

// -----

gpu.module @name_as_property {
  "gpu.func"() <{function_type = () -> (), sym_name = "k"}> ({
//^^^^^^^^^^ invalid-attribute: gpu.func needs a sym_name
    gpu.return
  }) : () -> ()
}

// -----

func.func @f(%n: index) {
  "gpu.launch"(%n, %n, %n, %n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0>}> ({
//^^^^^^^^^^^^ count-mismatch: with a cluster, the body takes 18 ids and sizes, but this takes 12
  ^bb0(%0: index, %1: index, %2: index, %3: index, %4: index, %5: index, %6: index, %7: index, %8: index, %9: index, %10: index, %11: index):
    gpu.terminator
  }) : (index, index, index, index, index, index, index, index, index) -> ()
  return
}
