func.func @f(%p: !llvm.ptr) {
  %map = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(storage) capture(ByRef) -> !llvm.ptr
  omp.target_update map_entries(%map : !llvm.ptr)
//                              ^^^^ invalid-operand: this map is neither `to` nor `from`
  return
}

// -----

func.func @f() {
  omp.target kernel_type(bare) {
//                      ^^^^^^ missing-attribute: a bare kernel needs omp.combined
    omp.teams {
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  omp.target kernel_type(bare) {
//                      ^^^^^^ invalid-region: this bare kernel must directly hold omp.teams
    omp.terminator
  } {omp.combined}
  return
}

// -----

func.func @f() {
  omp.target kernel_type(spmd) {
//                      ^^^^^^ invalid-region: this spmd kernel must reach an omp.loop_nest through omp.combined constructs
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  omp.target kernel_type(generic) {
  // error invalid-operand: the host counts the trips, so %h must be in host_eval
    %h = arith.constant 1 : i32
    omp.teams {
      omp.distribute {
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

func.func @f(%n: i32) {
  omp.target kernel_type(generic) host_eval(%n -> %h : i32) {
  // error invalid-operand: the device counts the trips, so %h cannot be in host_eval
    omp.simd {
      omp.loop_nest (%i) : i32 = (%h) to (%h) step (%h) {
        omp.yield
      }
    }
    omp.terminator
  } {omp.combined}
  return
}

// -----

func.func @f() {
  omp.workshare {
    omp.terminator
  } {omp.combined}
//   ^^^^^^^^^^^^ invalid-attribute: omp.workshare cannot be combined with a construct inside it (this form was removed in MLIR 23)
  return
}

// -----

func.func @f() {
  omp.single {
    omp.terminator
  } {omp.composite}
//   ^^^^^^^^^^^^^ invalid-attribute: only omp.parallel and loop wrappers can be composite, not omp.single
  return
}

// -----

func.func @f() {
  omp.parallel {
  // error invalid-region: this is combined with one construct, but holds 2
    omp.single {
      omp.terminator
    }
    omp.single {
      omp.terminator
    }
    omp.terminator
  } {omp.combined}
  return
}

// -----

omp.declare_simd
// error wrong-parent: omp.declare_simd must be directly inside a function, not builtin.module

// -----

func.func @f(%n: i32, %c: i1) {
  omp.parallel {
    llvm.br ^work
  ^work:
    omp.wsloop {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
    llvm.br ^end
  ^end:
    omp.terminator
  } {omp.combined}
  return
}

// -----

func.func @f(%n: i32, %c: i1) {
  omp.parallel {
//^^^^^^^^^^^^ invalid-region: this is combined with its omp.wsloop, which must run exactly once
    llvm.cond_br %c, ^work, ^end
  ^work:
    omp.wsloop {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
    llvm.br ^end
  ^end:
    omp.terminator
  } {omp.combined}
  return
}

// -----

func.func @f(%n: i32, %c: i1) {
  omp.parallel {
//^^^^^^^^^^^^ invalid-region: this is combined with its omp.wsloop, which must run exactly once
    llvm.br ^work
  ^work:
    omp.wsloop {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
    llvm.cond_br %c, ^work, ^end
  ^end:
    omp.terminator
  } {omp.combined}
  return
}

// -----

func.func @f(%x: index, %p: !llvm.ptr) {
  %each = omp.iterator(%i: index) = (%x to %x step %x) {
    omp.yield(%p : !llvm.ptr)
  } -> !omp.iterated<!llvm.ptr>
  omp.target_update map_iterated(%each : !omp.iterated<!llvm.ptr>)
//                               ^^^^^ invalid-operand: %each yields %p, which is not an omp.map.info
  return
}
