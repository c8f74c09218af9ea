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
omp.private {type = private} @own : i32
omp.private {type = firstprivate} @first : i32 copy {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield(%b : !llvm.ptr)
}
func.func @f(%n: i32, %k: i64, %c: i1, %p: !llvm.ptr, %q: !llvm.ptr) {
  omp.parallel allocate(%k : i64 -> %p : !llvm.ptr) if(%c) num_threads(%n : i32) proc_bind(close)
  private(@own %p -> %a, @first %q -> %b : !llvm.ptr, !llvm.ptr) private_barrier
  reduction(mod: task, byref @add %p -> %r : !llvm.ptr) {
    llvm.store %n, %a : i32, !llvm.ptr
    omp.barrier
    omp.flush
    omp.taskyield
    omp.taskwait
    omp.cancel cancellation_construct_type(parallel) if(%c)
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32, %p: !llvm.ptr, %q: !llvm.ptr) {
  omp.wsloop nowait order(reproducible:concurrent) schedule(dynamic = %n : i32, monotonic, simd) {
    omp.simd aligned(%p : !llvm.ptr -> 32 : i64) nontemporal(%q : !llvm.ptr) safelen(4) simdlen(2) {
      omp.loop_nest (%i, %j) : i32 = (%n, %n) to (%n, %n) inclusive step (%n, %n) collapse(2) tiles(2, 4) {
        omp.yield
      }
    } {omp.composite}
  } {omp.composite}
  return
}

// -----

func.func @f(%n: i32, %p: !llvm.ptr) {
  omp.wsloop linear(%p = %n : !llvm.ptr) schedule(auto, simd) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  } {linear_var_types = [i32]}
  return
}

// -----

func.func @f(%n: i32) {
  omp.teams num_teams(%n : i32 to %n : i32) {
    omp.parallel {
      omp.distribute dist_schedule_static dist_schedule_chunk_size(%n : i32) {
        omp.wsloop {
          omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
            omp.yield
          }
        } {omp.composite}
      } {omp.composite}
      omp.terminator
    } {omp.composite}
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
func.func private @copy(!llvm.ptr, !llvm.ptr)
func.func @f(%p: !llvm.ptr) {
  omp.sections reduction(@add %p -> %r : !llvm.ptr) {
    omp.section {
    ^bb0(%s: !llvm.ptr):
      omp.cancel cancellation_construct_type(sections)
      omp.terminator
    }
    omp.terminator
  }
  omp.single copyprivate(%p -> @copy : !llvm.ptr) {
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
func.func @f(%p: !llvm.ptr, %q: !llvm.ptr) {
  omp.taskgroup task_reduction(@add %p -> %r : !llvm.ptr) {
    omp.task depend(taskdependin -> %p : !llvm.ptr, taskdependinoutset -> %q : !llvm.ptr) untied in_reduction(@add %r -> %s : !llvm.ptr) {
      omp.cancellation_point cancellation_construct_type(taskgroup)
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.taskloop grainsize(strict, %n : i32) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  omp.loop bind(thread) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  omp.workshare {
    omp.workshare.loop_wrapper {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%k: i64, %p: !llvm.ptr, %q: !llvm.ptr) {
  %b = omp.map.bounds extent(%k : i64)
  %map = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(always, tofrom) capture(ByCopy) bounds(%b) -> !llvm.ptr {name = "p"}
  %all = omp.map.info var_ptr(%q : !llvm.ptr, i32) map_clauses(exit_release_or_enter_alloc) capture(ByRef) members(%map : [0, 1] : !llvm.ptr) -> !llvm.ptr
  omp.target_data map_entries(%all : !llvm.ptr) use_device_ptr(%map -> %d : !llvm.ptr) {
    omp.terminator
  }
  omp.target_enter_data map_entries(%all : !llvm.ptr) nowait
  return
}

// -----

omp.private {type = private} @own : i32
func.func @f(%n: i32, %p: !llvm.ptr) {
  %map = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
  omp.target host_eval(%n -> %h : i32) map_entries(%map -> %d : !llvm.ptr) private(@own %p -> %a [map_idx=0] : !llvm.ptr) {
    omp.teams thread_limit(%h : i32) {
      omp.distribute {
        omp.loop_nest (%i) : i32 = (%h) to (%h) step (%h) {
          omp.yield
        }
      }
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32, %k: i64, %x: index) {
  %a = omp.target_allocmem %n : i32, i64
  %b = omp.target_allocmem %n : i32, f32(%k : i64), %x, %x {uniq_name = "b"}
  omp.target_freemem %n, %a : i32, i64
  return
}

// -----

func.func @f(%n: i32) {
  %a = omp.new_cli
  %b = omp.new_cli
  %g = omp.new_cli
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.canonical_loop(%b) %j : i32 in range(%n) {
      omp.terminator
    }
    omp.terminator
  }
  omp.tile <- (%a, %b) sizes(%n, %n : i32, i32)
  omp.canonical_loop(%g) %l : i32 in range(%n) {
    omp.terminator
  }
  omp.unroll_heuristic(%g)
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
func.func @f(%n: i32, %k: i64, %p: !llvm.ptr) {
  omp.wsloop ordered(1) reduction(mod: inscan, @add %p -> %r : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.ordered depend_type(dependsink) depend_vec(%k : i64) {doacross_num_loops = 1 : i64}
      omp.scan inclusive(%r : !llvm.ptr)
      omp.yield
    }
  }
  omp.ordered.region {
    omp.terminator
  }
  return
}

// -----

omp.critical.declare @lock hint(uncontended)
func.func @f() {
  omp.critical(@lock) {
    omp.terminator
  }
  omp.teams {
    omp.workdistribute {
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

omp.declare_mapper @mapper : i32 {
^bb0(%p: !llvm.ptr):
  %map = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
  omp.declare_mapper.info map_entries(%map : !llvm.ptr)
}
