func.func @f(%p: !llvm.ptr) {
  omp.parallel private(@missing %p -> %a : !llvm.ptr) {
//                     ^^^^^^^^^^^^^^^^^ undefined-symbol: @missing is not defined
    omp.terminator
  }
  return
}

// -----

omp.private {type = firstprivate} @first : i32 copy {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield(%b : !llvm.ptr)
}
func.func @f(%m: memref<i32>) {
  omp.parallel private(@first %m -> %a : memref<i32>) {
//                                       ^^^^^^^^^^^ type-mismatch: this is memref<i32>, but @first works on !llvm.ptr
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32, %p: !llvm.ptr) {
  omp.simd private(@missing %p -> %a : !llvm.ptr) {
//                 ^^^^^^^^^^^^^^^^^ undefined-symbol: @missing is not defined
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

omp.private {type = firstprivate} @first : i32 copy {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield(%b : !llvm.ptr)
}
func.func @f(%n: i32, %p: !llvm.ptr) {
  omp.simd private(@first %p -> %a : !llvm.ptr) {
//                        ^^ invalid-symbol: @first is firstprivate, which omp.simd does not take
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

omp.declare_reduction @add : i32 init {
^bb0(%a: i32):
  omp.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  omp.yield(%a : i32)
} atomic {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield
}
func.func @f(%n: i32, %p: !llvm.ptr) {
  omp.wsloop reduction(@add %p -> %a, @add %p -> %b : !llvm.ptr, !llvm.ptr) {
//                                         ^^ invalid-operand: %p is in the reductions twice
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

omp.declare_reduction @add : i32 init {
^bb0(%a: i32):
  omp.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  omp.yield(%a : i32)
} atomic {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield
}
func.func @f(%m: memref<i32>) {
  omp.teams reduction(@add %m -> %a : memref<i32>) {
//                                    ^^^^^^^^^^^ type-mismatch: this is memref<i32>, but @add works on !llvm.ptr
    omp.terminator
  }
  return
}

// -----

omp.private {type = private} @own : i32
func.func @f(%p: !llvm.ptr) {
  omp.taskgroup task_reduction(@own %p -> %a : !llvm.ptr) {
//                             ^^^^^^^^^^^^^ invalid-symbol: @own is a omp.private, but omp.taskgroup needs a omp.declare_reduction
    omp.terminator
  }
  return
}

// -----

func.func private @copy(!llvm.ptr, !llvm.ptr)
func.func @f(%m: memref<i32>) {
  omp.single copyprivate(%m -> @copy : memref<i32>) {
//                                     ^^^^^^^^^^^ type-mismatch: @copy takes (!llvm.ptr, !llvm.ptr), but must take two of memref<i32>
    omp.terminator
  }
  return
}

// -----

omp.declare_reduction @add : i32 init {
^bb0(%a: i32):
  omp.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  omp.yield(%a : i32)
} atomic {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield
}
func.func @f(%p: !llvm.ptr) {
  omp.sections reduction(@add %p -> %r : !llvm.ptr) {
    omp.section {
//  ^^^^^^^^^^^ count-mismatch: the region has 0 arguments, but clauses pass 1
      omp.barrier
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

omp.declare_reduction @r : i32 init {
// error type-mismatch: the block argument is i64, but the init region takes i32
^bb0(%a: i64):
  %z = arith.constant 0 : i32
  omp.yield(%z : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  omp.yield(%a : i32)
}

// -----

omp.declare_reduction @r : i32 init {
// error count-mismatch: there are 0 yielded values, but the combiner region gives 1
^bb0(%a: i32):
  omp.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  omp.yield
}

// -----

omp.declare_reduction @r : i32 init {
// error type-mismatch: the atomic region takes memref<f32>, but needs pointers to i32
^bb0(%a: i32):
  omp.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  omp.yield(%a : i32)
} atomic {
^bb0(%a: memref<f32>, %b: memref<f32>):
  omp.yield
}

// -----

omp.private {type = firstprivate} @r : i32
// error invalid-region: the copy region is missing or empty

// -----

omp.private {type = private} @r : i32 copy {
// error invalid-region: only a firstprivate variable has a copy region
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield(%b : !llvm.ptr)
}

// -----

omp.private {type = private} @r : i32 dealloc {
// error wrong-terminator: the dealloc region ends with omp.terminator, but needs omp.yield
^bb0(%a: !llvm.ptr):
  omp.terminator
}
