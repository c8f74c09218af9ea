func.func @f(%m: memref<f32>) {
  %d = acc.use_device varPtr(%m : memref<f32>) -> memref<f32>
  acc.host_data dataOperands(%d, %d : memref<f32>, memref<f32>) {
//                               ^^ invalid-operand: %d is in dataOperands twice
    acc.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  acc.kernel_environment async(%n : i32) {
  // error invalid-attribute: async is given both with and without a value
    acc.wait
  } {asyncOnly}
  return
}

// -----

func.func @f(%x: index) {
  acc.compute_region launch(%t = %x) {
//                               ^^ invalid-operand: %x is a block argument, but must come from acc.par_width
    acc.yield
  } {origin = "acc.parallel"}
  return
}

// -----

func.func @f() {
  %w = acc.par_width {par_dim = #acc.par_dim<thread_w>}
//                                           ^^^^^^^^ unknown-keyword: expected one of `sequential`, `thread_x`, `thread_y`, `thread_z`, `block_x`, `block_y`, `block_z`, but found `thread_w`; did you mean thread_z?
  return
}

// -----

func.func @f(%m: memref<f32>, %v: f32) {
  acc.predicate_region {
  // error wrong-parent: acc.predicate_region must be inside acc.compute_region
    memref.store %v, %m[] : memref<f32>
  }
  return
}

// -----

func.func @f(%m: memref<f32>, %v: f32) {
  %r = acc.reduction_init %m <add> : memref<f32> {
//     ^^^^^^^^^^^^^^^^^^ type-mismatch: the yielded value is f32, but acc.reduction_init gives memref<f32>
    acc.yield %v : f32
  }
  return
}

// -----

func.func @f(%n: i32, %m: memref<f32>) {
  acc.reduction_accumulate %n to %m <add> : i32 -> memref<f32> {par_dims = #acc<par_dims[thread_x]>}
//                               ^^ type-mismatch: the accumulator is memref<f32>, but must have elements of i32
  return
}

// -----

func.func @f(%m: memref<f32>, %v: f32) {
  acc.reduction_accumulate %v to %m <add> : f32 -> memref<f32> {par_dims = #acc<par_dims[]>}
//                                                                         ^^^^^^^^^^^^^^^^ invalid-attribute: par_dims lists no dimension
  return
}

// -----

func.func @f() {
  %s = acc.gpu_shared_memory() {num_copies = 0 : i64, static_upper_bound_bytes = 16 : i64} : () -> memref<4xf32, #gpu.address_space<workgroup>>
//                                           ^^^^^^^ invalid-attribute: num_copies cannot be zero
  return
}

// -----

func.func @f() {
  %s = acc.gpu_shared_memory() {num_copies = 1 : i64, static_upper_bound_bytes = 16 : i64} : () -> memref<f32>
//                                                                                                 ^^^^^^^^^^^ memory-space-mismatch: the result is memref<f32>, but must be in #gpu.address_space<workgroup>
  return
}
