func.func @f(%n: i32) {
  omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
  // error wrong-parent: omp.loop_nest must be directly inside a loop wrapper, such as omp.wsloop
    omp.yield
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) collapse(2) {
//                                                             ^ count-mismatch: this collapses 2 loops, but the nest has 1
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) tiles(2, 2) {
//                                                         ^^^^^^ count-mismatch: this tiles 2 loops, but the nest has 1
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop {
  // error invalid-region: omp.wsloop holds 2 ops, but must hold only one omp.loop_nest or omp.simd
    %sum = arith.addi %n, %n : i32
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  } {omp.composite}
//   ^^^^^^^^^^^^^ invalid-attribute: this omp.wsloop is marked omp.composite, but is composed with nothing
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop {
    omp.simd {
//  ^^^^^^^^ missing-attribute: this omp.simd is part of a composite construct, so it needs omp.composite
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
  } {omp.composite}
  return
}

// -----

func.func @f(%n: i32) {
  omp.simd {
  // error invalid-region: omp.simd holds omp.wsloop, but must hold only one omp.loop_nest
    omp.wsloop {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    } {omp.composite}
  } {omp.composite}
  return
}

// -----

func.func @f(%n: i32) {
  omp.distribute {
  // error wrong-parent: omp.distribute holds omp.wsloop, so it must be directly inside omp.parallel
    omp.wsloop {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    } {omp.composite}
  } {omp.composite}
  return
}

// -----

func.func @f(%n: i32) {
  omp.workshare.loop_wrapper {
  // error wrong-parent: omp.workshare.loop_wrapper must be inside omp.workshare
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  "omp.canonical_loop"(%n) ({
  // error type-mismatch: the block argument is i64, but the trip count gives i32
  ^bb0(%i: i64):
    omp.terminator
  }) : (i32) -> ()
  return
}

// -----

func.func @f(%n: i32) {
  %a = omp.new_cli
//     ^^^^^^^^^^^ invalid-operand: %a names 2 loops, but can name only one
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.terminator
  }
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  %a = omp.new_cli
//     ^^^^^^^^^^^ invalid-operand: %a is transformed, but names no loop
  omp.unroll_heuristic(%a)
  return
}

// -----

func.func @f(%n: i32) {
  %a = omp.new_cli
//     ^^^^^^^^^^^ invalid-operand: %a is transformed 2 times, but can be only once
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.terminator
  }
  omp.unroll_heuristic(%a)
  omp.unroll_heuristic(%a)
  return
}

// -----

func.func @f(%n: i32) {
  %a = omp.new_cli
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.terminator
  }
  omp.tile <- (%a) sizes(%n, %n : i32, i32)
  // error count-mismatch: this has 2 sizes for 1 loop
  return
}

// -----

func.func @f(%n: i32) {
  %a = omp.new_cli
  %b = omp.new_cli
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.terminator
  }
  omp.tile (%b) <- (%a) sizes(%n : i32)
  // error count-mismatch: this makes 2 loops, but names 1
  return
}

// -----

func.func @f(%n: i32) {
  %a = omp.new_cli
  %b = omp.new_cli
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.barrier
    omp.canonical_loop(%b) %j : i32 in range(%n) {
      omp.terminator
    }
    omp.terminator
  }
  omp.tile <- (%a, %b) sizes(%n, %n : i32, i32)
//                 ^^ invalid-operand: this loop must be the only thing in the loop that is listed before it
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
  omp.tile <- (%a, %b) sizes(%n, %n : i32, i32)
//                 ^^ invalid-operand: this loop must be the only thing in the loop that is listed before it
  return
}

// -----

func.func @f(%n: i32) {
  %a = omp.new_cli
  %b = omp.new_cli
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.canonical_loop(%b) %j : i32 in range(%i) {
      omp.terminator
    }
    omp.terminator
  }
  omp.tile <- (%a, %b) sizes(%n, %n : i32, i32)
//                 ^^ invalid-operand: this loop's trip count is %i, which an outer loop varies
  return
}
