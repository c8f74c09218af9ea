func.func @f(%n: i32) {
  %e = emitc.expression %n, %n : (i32, i32) -> i32 {
  ^bb0(%a: i32, %b: i32):
    %r = add %a, %b : (i32, i32) -> i32
    yield %r : i32
  }
  return
}

// -----

func.func @f(%n: i32, %s: !emitc.opaque<"S">) {
  %a = "emitc.member"(%s) <{member = "a"}> : (!emitc.opaque<"S">) -> i32
  %r = emitc.member_call_opaque %s "get"(%n) : !emitc.opaque<"S">, (i32) -> i32
  return
}
