func.func @f(%n: i32) {
  %e = emitc.expression %n : (i32) -> i32 {
//     ^^^^^^^^^^^^^^^^ invalid-region: the body declares its arguments if, and only if, an operand is repeated
  ^bb0(%a: i32):
    %r = unary_minus %a : (i32) -> i32
    yield %r : i32
  }
  return
}

// -----

func.func @f(%s: !emitc.opaque<"S">) {
  %a = "emitc.member"(%s) <{member = "a"}> : (!emitc.opaque<"S">) -> !emitc.lvalue<i32>
//                                                                   ^^^^^^^^^^^^^^^^^^ invalid-type: a member of !emitc.opaque<"S"> cannot be !emitc.lvalue<i32>, since only one of them is in memory
  return
}

// -----

func.func @f() {
  %e = emitc.expression noinline : () -> i32 {
//     ^^^^^^^^^^^^^^^^ invalid-attribute: this is noinline, but C cannot keep the result of emitc.literal in a variable
    %a = literal "M" : i32
    yield %a : i32
  }
  return
}
