func.func @f() {
  omp.parallel {
    omp.teams {
//  ^^^^^^^^^ wrong-parent: omp.teams must be directly inside omp.target, or outside every construct
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.parallel {
  // error missing-attribute: this omp.parallel is part of a composite construct, so it needs omp.composite
    omp.distribute {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.parallel {
  // error invalid-region: this holds omp.barrier beside its omp.distribute
    omp.barrier
    omp.distribute {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
    omp.terminator
  } {omp.composite}
  return
}

// -----

func.func @f() {
  omp.sections {
  // error invalid-region: this holds omp.barrier, which belongs in an omp.section
    omp.barrier
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  omp.workdistribute {
  // error wrong-parent: omp.workdistribute must be directly inside omp.teams, not func.func
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  omp.teams {
    omp.workdistribute {
//  ^^^^^^^^^^^^^^^^^^ invalid-region: omp.workdistribute cannot hold omp.barrier
      omp.barrier
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  omp.cancel cancellation_construct_type(parallel)
  // error wrong-parent: this cancels parallel, so the nearest construct must be omp.parallel
  return
}

// -----

func.func @f() {
  omp.parallel {
    omp.cancellation_point cancellation_construct_type(loop)
//  ^^^^^^^^^^^^^^^^^^^^^^ wrong-parent: this cancels loop, so the nearest construct must be omp.wsloop
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop nowait {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.cancel cancellation_construct_type(loop)
//    ^^^^^^^^^^ wrong-parent: the omp.wsloop is nowait, so it cannot be cancelled
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.ordered.region {
//    ^^^^^^^^^^^^^^^^^^ wrong-parent: this needs an omp.wsloop that is ordered(0), but its loop has no ordered clause
        omp.terminator
      }
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.distribute {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.ordered.region {
//    ^^^^^^^^^^^^^^^^^^ wrong-parent: omp.ordered.region must be in a loop of omp.wsloop or omp.simd
        omp.terminator
      }
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32, %k: i64) {
  omp.wsloop ordered(2) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.ordered depend_type(dependsink) depend_vec(%k : i64) {doacross_num_loops = 1 : i64}
//    ^^^^^^^^^^^ wrong-parent: this needs an omp.wsloop that is ordered(1), but its loop has ordered(2)
      omp.yield
    }
  }
  return
}

// -----

func.func @f() {
  omp.scan
  // error count-mismatch: a scan is either inclusive or exclusive
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  omp.scan inclusive(%p : !llvm.ptr)
  // error wrong-parent: omp.scan must be in an omp.wsloop or omp.simd whose reduction is `mod: inscan`
  return
}
