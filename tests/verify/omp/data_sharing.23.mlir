func.func @f(%n: i32, %p: !llvm.ptr) {
  omp.wsloop private(@missing %p -> %a : !llvm.ptr) {
//                   ^^^^^^^^^^^^^^^^^ undefined-symbol: @missing is not defined
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32, %p: !llvm.ptr) {
  omp.loop private(@missing %p -> %a : !llvm.ptr) {
//                 ^^^^^^^^^^^^^^^^^ undefined-symbol: @missing is not defined
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32, %p: !llvm.ptr) {
  omp.distribute private(@missing %p -> %a : !llvm.ptr) {
//                       ^^^^^^^^^^^^^^^^^ undefined-symbol: @missing is not defined
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  omp.teams private(@missing %p -> %a : !llvm.ptr) {
//                  ^^^^^^^^^^^^^^^^^ undefined-symbol: @missing is not defined
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  omp.task private(@missing %p -> %a : !llvm.ptr) {
//                 ^^^^^^^^^^^^^^^^^ undefined-symbol: @missing is not defined
    omp.terminator
  }
  return
}

// -----

omp.private {type = firstprivate} @first : i32 copy {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield(%b : !llvm.ptr)
}
func.func @f(%n: i32, %m: memref<i32>) {
  omp.simd private(@first %m -> %a : memref<i32>) {
//                        ^^ invalid-symbol: @first is firstprivate, which omp.simd does not take
//                                   ^^^^^^^^^^^ type-mismatch: this is memref<i32>, but @first works on !llvm.ptr
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  omp.target kernel_type(generic) private(@missing %p -> %a : !llvm.ptr) {
//                                        ^^^^^^^^^^^^^^^^^ undefined-symbol: @missing is not defined
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32, %p: !llvm.ptr) {
  omp.taskloop.context private(@missing %p -> %a : !llvm.ptr) {
//                             ^^^^^^^^^^^^^^^^^ undefined-symbol: @missing is not defined
    omp.taskloop.wrapper {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
    omp.terminator
  } {omp.combined}
  return
}

// -----

func.func private @copy(!llvm.ptr, !llvm.ptr)
func.func @f() {
  %g = omp.groupprivate @copy : !llvm.ptr
//                      ^^^^^ invalid-symbol: @copy is a function, but must be a global variable
  return
}
