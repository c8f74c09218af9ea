omp.private {type = private} @own : i32
func.func @f(%n: i32, %k: i64, %p: !llvm.ptr, %q: !llvm.ptr) {
  omp.declare_simd aligned(%p : !llvm.ptr -> 8 : i64) linear(ref(%q : !llvm.ptr = %k : i64)) uniform(%p : !llvm.ptr) inbranch
  omp.scope nowait private(@own %p -> %a : !llvm.ptr) {
    omp.terminator
  }
  omp.simd linear(val(%p : !llvm.ptr = %n : i32)) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  } {linear_var_types = [i32]}
  return
}

// -----

func.func @f(%n: i32) {
  omp.taskloop.context num_tasks(%n : i32) {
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
  %map = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
  omp.target kernel_type(spmd) dyn_groupprivate(cgroup, fallback(null), %n : i32) host_eval(%n -> %h : i32) in_reduction(@add %p -> %r : !llvm.ptr) map_entries(%map -> %d : !llvm.ptr) {
    omp.parallel num_threads(%h : i32) {
      omp.wsloop {
        omp.loop_nest (%i) : i32 = (%h) to (%h) step (%h) {
          omp.yield
        }
      }
      omp.terminator
    } {omp.combined}
    omp.terminator
  } {omp.combined}
  return
}

// -----

func.func @f(%k: i64, %x: index, %p: !llvm.ptr) {
  %it = omp.iterator(%i: index) = (%x to %x step %x) {
    omp.yield(%p : !llvm.ptr)
  } -> !omp.iterated<!llvm.ptr>
  %e = omp.affinity_entry %p, %k : (!llvm.ptr, i64) -> !omp.affinity_entry_ty<!llvm.ptr, i64>
  omp.task affinity(%e : !omp.affinity_entry_ty<!llvm.ptr, i64>) depend(taskdependin -> %it : !omp.iterated<!llvm.ptr>, taskdependout -> %p : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%x: index, %p: !llvm.ptr) {
  %it = omp.iterator(%i: index) = (%x to %x step %x) {
    %map = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
    omp.yield(%map : !llvm.ptr)
  } -> !omp.iterated<!llvm.ptr>
  omp.target_update map_iterated(%it : !omp.iterated<!llvm.ptr>)
  return
}

// -----

func.func @f(%n: i32) {
  %a = omp.new_cli
  %b = omp.new_cli
  %g = omp.new_cli
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.terminator
  }
  omp.canonical_loop(%b) %j : i32 in range(%n) {
    omp.terminator
  }
  omp.fuse (%g) <- (%a, %b)
  omp.unroll_partial(%g) {unroll_factor = 2 : i64}
  return
}

// -----

func.func @f(%n: i32, %m: memref<i32>) {
  omp.atomic.compare %m : memref<i32> {
  ^bb0(%old: i32):
    %e = arith.cmpi eq, %old, %n : i32
    omp.yield(%old : i32)
  }
  return
}

// -----

module attributes {omp.version = #omp.version<version = 51>} {
  func.func @f(%m: memref<i32>, %n: i32) {
    omp.atomic.write %m = %n memory_order(acq_rel) : memref<i32>, i32
    return
  }
}
