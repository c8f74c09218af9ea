func.func @f() {
  omp.parallel proc_bind(clsoe) {
//                       ^^^^^ unknown-keyword: expected one of `primary`, `master`, `close`, `spread`, but found `clsoe`; did you mean close?
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop schedule(static, simd, monotonic) {
//                                ^ syntax-error: expected `)`, but found `,`
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

omp.private {type = private} @own : i32
func.func @f(%p: !llvm.ptr) {
  omp.parallel private(@own %p -> %a : !llvm.ptr, !llvm.ptr) {
//                          ^^ count-mismatch: 1 operand cannot have 2 types
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  "omp.single"(%p) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>}> ({
  // error count-mismatch: this has 0 allocators for 1 variable
    omp.terminator
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f() {
  omp.task {
    omp.terminator
  } {depend_kinds = [#omp<clause_task_depend(taskdependin)>]}
//                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: depend_kinds lists 1, but depend_vars has 0 values
  return
}

// -----

func.func @f(%n: i32, %p: !llvm.ptr) {
  omp.wsloop linear(%p = %n : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  } {linear_var_types = [i32, i32]}
//                      ^^^^^^^^^^ count-mismatch: linear_var_types lists 2, but linear_vars has 1 value
  return
}

// -----

func.func @f(%n: i32, %p: !llvm.ptr) {
  omp.simd aligned(%p : !llvm.ptr -> 0 : i64) {
//                 ^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: an alignment is 0, but must be positive
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32, %p: !llvm.ptr) {
  omp.simd nontemporal(%p, %p : !llvm.ptr, !llvm.ptr) {
//                         ^^ invalid-operand: %p is in the nontemporal clause twice
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.simd safelen(2) simdlen(4) {
//                            ^ invalid-attribute: simdlen is 4, which is more than the safelen of 2
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.distribute dist_schedule_chunk_size(%n : i32) {
//                                        ^^ missing-attribute: a chunk size needs dist_schedule_static
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.taskloop grainsize(%n : i32) num_tasks(%n : i32) {
//                                           ^^ invalid-operand: a taskloop takes grainsize or num_tasks, not both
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
  omp.taskloop nogroup reduction(@add %p -> %r : !llvm.ptr) {
//             ^^^^^^^ invalid-attribute: a reduction needs the task group that nogroup removes
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32, %k: i64) {
  omp.teams num_teams(%n : i32 to %k : i64) {
//                    ^^ type-mismatch: the lower bound is i32, but the upper bound is i64
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  omp.allocate_dir (%p : !llvm.ptr) align(3)
//                                        ^ invalid-attribute: the alignment is 3, but must be a power of two
  return
}
