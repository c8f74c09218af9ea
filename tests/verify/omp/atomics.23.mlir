func.func @f(%n: i32, %m: memref<i32>) {
  omp.atomic.write %m = %n memory_order(acq_rel) : memref<i32>, i32
//                                      ^^^^^^^ invalid-attribute: omp.atomic.write cannot have the memory order acq_rel
  return
}

// -----

func.func @f(%n: i32, %m: memref<i32>) {
  omp.atomic.compare %m : memref<i32> {
  // error invalid-region: the comparison is ne, but must be eq, slt or sgt
  ^bb0(%old: i32):
    %e = arith.cmpi ne, %old, %n : i32
    omp.yield(%old : i32)
  }
  return
}

// -----

func.func @f(%m: memref<i32>) {
  omp.atomic.compare %m : memref<i32> {
  // error invalid-region: the region compares nothing
  ^bb0(%old: i32):
    omp.yield(%old : i32)
  }
  return
}
