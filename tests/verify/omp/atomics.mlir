func.func @f(%m: memref<i32>) {
  omp.atomic.read %m = %m : memref<i32>, memref<i32>, i32
//                ^^ invalid-operand: %m is both what is read and where that is stored
  return
}

// -----

func.func @f(%k: i64, %m: memref<i32>) {
  omp.atomic.write %m = %k : memref<i32>, i64
//                      ^^ type-mismatch: the value is i64, but the address holds i32
  return
}

// -----

func.func @f(%n: i32, %m: memref<i32>) {
  omp.atomic.write %m = %n memory_order(acquire) : memref<i32>, i32
//                                      ^^^^^^^ invalid-attribute: omp.atomic.write cannot have the memory order acquire
  return
}

// -----

func.func @f(%n: i32, %m: memref<i32>) {
  omp.atomic.write %m = %n hint(contended, uncontended) : memref<i32>, i32
//                              ^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: contended contradicts uncontended
  return
}

// -----

func.func @f(%m: memref<i32>) {
  omp.atomic.update %m : memref<i32> {
  // error type-mismatch: the block argument is i64, but the address holds i32
  ^bb0(%old: i64):
    omp.yield(%old : i64)
  }
  return
}

// -----

func.func @f(%k: i64, %m: memref<i32>) {
  omp.atomic.update %m : memref<i32> {
  // error type-mismatch: the yielded value is i64, but the update gives i32
  ^bb0(%old: i32):
    omp.yield(%k : i64)
  }
  return
}

// -----

func.func @f(%m: memref<i32>, %o: memref<i32>) {
  omp.atomic.capture {
  // error invalid-region: this holds omp.atomic.read, omp.atomic.read, but needs an atomic read and update in either order, or a read and then a write
    omp.atomic.read %o = %m : memref<i32>, memref<i32>, i32
    omp.atomic.read %o = %m : memref<i32>, memref<i32>, i32
  }
  return
}

// -----

func.func @f(%n: i32, %m: memref<i32>, %o: memref<i32>) {
  omp.atomic.capture {
  // error invalid-operand: the two steps access %m and %o, not one address
    omp.atomic.read %o = %m : memref<i32>, memref<i32>, i32
    omp.atomic.write %o = %n : memref<i32>, i32
  }
  return
}

// -----

func.func @f(%n: i32, %m: memref<i32>, %o: memref<i32>) {
  omp.atomic.capture {
  // error invalid-attribute: the hint belongs on the capture, not on its omp.atomic.write
    omp.atomic.read %o = %m : memref<i32>, memref<i32>, i32
    omp.atomic.write %m = %n hint(contended) : memref<i32>, i32
  }
  return
}

// -----

func.func @f() {
  omp.critical(@missing) {
//             ^^^^^^^^ undefined-symbol: @missing is not defined
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32, %m: memref<i32>) {
  omp.atomic.write %m = %n memory_order(acq_rel) : memref<i32>, i32
//                                      ^^^^^^^ invalid-attribute: omp.atomic.write cannot have the memory order acq_rel (this form is new in MLIR 23)
  return
}
