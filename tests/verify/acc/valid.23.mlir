func.func @f(%x: index, %m: memref<f32>, %v: f32) {
  %w = acc.par_width %x {par_dim = #acc.par_dim<thread_x>}
  %r = acc.compute_region launch(%t = %w) ins(%a = %m, %b = %v) : (memref<f32>, f32) -> f32 {
    acc.predicate_region {
      memref.store %b, %a[] : memref<f32>
    }
    acc.reduction_accumulate %b to %a <add> : f32 -> memref<f32> {par_dims = #acc<par_dims[thread_x, block_x]>}
    acc.yield %b : f32
  } {origin = "acc.parallel"}
  return
}

// -----

func.func @f() {
  %s = acc.gpu_shared_memory() {num_copies = 1 : i64, static_upper_bound_bytes = 16 : i64} : () -> memref<4xf32, #gpu.address_space<workgroup>>
  return
}
