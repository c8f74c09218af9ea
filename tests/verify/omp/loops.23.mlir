func.func @f(%n: i32) {
  %a = omp.new_cli
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.terminator
  }
  omp.fuse <- (%a)
  // error count-mismatch: fusion needs 2 loops or more, but has 1
  return
}

// -----

func.func @f(%n: i32) {
  %a = omp.new_cli
  %b = omp.new_cli
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.terminator
  }
  omp.canonical_loop(%b) %j : i32 in range(%n) {
    omp.terminator
  }
  omp.fuse <- (%a, %b) looprange(first = 2, count = 2)
  // error out-of-bounds: the range ends at loop 3 of 2
  return
}

// -----

func.func @f(%n: i32) {
  %a = omp.new_cli
  %b = omp.new_cli
  %g = omp.new_cli
  %h = omp.new_cli
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.terminator
  }
  omp.tile (%g, %h) <- (%a) sizes(%n : i32)
  omp.canonical_loop(%b) %j : i32 in range(%n) {
    omp.terminator
  }
  omp.fuse <- (%g, %b)
//             ^^ invalid-operand: this loop comes from omp.tile, but must be an omp.canonical_loop
  return
}

// -----

func.func @f(%n: i32) {
  omp.taskloop.wrapper {
  // error wrong-parent: omp.taskloop.wrapper must be directly inside omp.taskloop.context, not func.func
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.taskloop.context {
  // error missing-attribute: omp.taskloop.context needs omp.combined
    omp.taskloop.wrapper {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  omp.taskloop.context {
  // error invalid-region: this must directly hold an omp.taskloop.wrapper
    omp.barrier
    omp.terminator
  } {omp.combined}
  return
}

// -----

omp.private {type = private} @own : i32
func.func @f(%n: i32) {
  omp.taskloop.context private(@own %n -> %h : i32) {
  // error invalid-operand: the loop's bounds depend on %h, which only a task knows
    omp.taskloop.wrapper {
      omp.loop_nest (%i) : i32 = (%h) to (%h) step (%h) {
        omp.yield
      }
    }
    omp.terminator
  } {omp.combined}
  return
}

// -----

func.func @f(%n: i32, %x: index) {
  %it = omp.iterator(%i: index) = (%x to %x step %x) {
//      ^^^^^^^^^^^^ type-mismatch: the yielded value is i32, but the iterator's region gives !llvm.ptr
    omp.yield(%n : i32)
  } -> !omp.iterated<!llvm.ptr>
  return
}

// -----

func.func @f(%x: index, %p: !llvm.ptr) {
  %z = arith.constant 0 : index
  %it = omp.iterator(%i) = (%x to %x step %z) {
//                                        ^^ invalid-operand: a step cannot be zero
    omp.yield(%p : !llvm.ptr)
  } -> !omp.iterated<!llvm.ptr>
  return
}
