func.func @f(%n: i32) {
  %e = emitc.expression %n : (i32) -> i32 {
//     ^^^^^^^^^^^^^^^^ invalid-region: the body uses the operands' names, so it has no label
  ^bb0(%a: i32):
    %r = unary_minus %a : (i32) -> i32
    yield %r : i32
  }
  return
}

// -----

func.func @f(%n: i32) {
  "emitc.for"(%n, %n, %n) ({
  // error type-mismatch: the block argument is index, but the bounds give i32
  ^bb0(%i: index):
    emitc.yield
  }) : (i32, i32, i32) -> ()
  return
}

// -----

func.func @f(%n: i32, %c: i1) {
  emitc.if %c {
    emitc.yield %n : i32
//  ^^^^^^^^^^^ count-mismatch: this yields 1 value, but emitc.if returns nothing
  }
  return
}

// -----

func.func @f(%x: index) {
  emitc.switch %x : index
  // error invalid-attribute: case 1 is given twice
  case 1 {
    emitc.yield
  }
  case 1 {
    emitc.yield
  }
  default {
    emitc.yield
  }
  return
}

// -----

func.func @f(%x: index) {
  emitc.switch %x : index
  // error missing-terminator: each case must end with emitc.yield
  case 1 {
    emitc.verbatim "// one"
  }
  default {
    emitc.yield
  }
  return
}

// -----

func.func @f(%c: i1) {
  emitc.do {
  // error invalid-region: the condition must be one emitc.expression, and then an emitc.yield
    emitc.verbatim "// again"
  } while {
    emitc.yield %c : i1
  }
  return
}

// -----

func.func @f(%n: i32, %c: i1) {
  emitc.do {
  // error invalid-region: the condition must yield its expression
    emitc.verbatim "// again"
  } while {
    %e = emitc.expression %n : (i32) -> i1 {
      %a = cmp lt, %n, %n : (i32, i32) -> i1
      yield %a : i1
    }
    emitc.yield %c : i1
  }
  return
}

// -----

func.func @f(%n: i32) {
  %e = emitc.expression %n : (i32) -> i32 {
//     ^^^^^^^^^^^^^^^^ invalid-region: the expression yields %n, which it does not compute
    yield %n : i32
  }
  return
}

// -----

func.func @f(%n: i32, %v: f32) {
  %e = emitc.expression %n : (i32) -> i32 {
    %a = cast %v : f32 to i32
//            ^^ use-across-isolation: %v is not an argument of the expression
    yield %a : i32
  }
  return
}

// -----

func.func @f(%n: i32) {
  %e = emitc.expression %n : (i32) -> i32 {
//     ^^^^^^^^^^^^^^^^ type-mismatch: the yielded value is f32, but emitc.expression returns i32
    %a = cast %n : i32 to f32
    yield %a : f32
  }
  return
}

// -----

func.func @f(%n: i32) {
  %e = emitc.expression %n : (i32) -> i32 {
//     ^^^^^^^^^^^^^^^^ invalid-region: this arith.addi cannot be a part of a C expression
    %a = arith.addi %n, %n : i32
    yield %a : i32
  }
  return
}

// -----

func.func @f(%n: i32) {
  %e = emitc.expression %n : (i32) -> i32 {
//     ^^^^^^^^^^^^^^^^ invalid-region: nothing uses the emitc.unary_plus in this expression
    %a = unary_minus %n : (i32) -> i32
    %b = unary_plus %n : (i32) -> i32
    yield %a : i32
  }
  return
}

// -----

func.func @f(%n: i32) {
  %e = emitc.expression %n : (i32) -> i32 {
//     ^^^^^^^^^^^^^^^^ invalid-region: the emitc.call_opaque is used 2 times, which would repeat its effect
    %a = call_opaque "f"(%n) : (i32) -> i32
    %b = add %a, %a : (i32, i32) -> i32
    yield %b : i32
  }
  return
}
