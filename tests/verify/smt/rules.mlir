func.func @f(%a: !smt.bv<8>) {
  %0 = smt.eq %a, %a : !smt.bv<8>
  %1 = smt.bv.repeat 2 times %a : !smt.bv<8>
  %2 = smt.bv.extract %1 from 12 : (!smt.bv<16>) -> !smt.bv<4>
  %3 = smt.int.constant -12345678901234567890123 {note}
  %4 = smt.distinct %3, %3, %3 : !smt.int
  return
}

// -----

func.func @f(%a: !smt.bv<8>) {
  %0 = "smt.bv.repeat"(%a) : (!smt.bv<8>) -> !smt.bv<16>
  return
}

// -----

func.func @f(%a: i32) {
  %0 = smt.solver(%a) : (i32) -> i32 {
  ^bb0(%x: i32):
    smt.check sat {} unknown {} unsat {}
    smt.yield %x : i32
  }
  return
}

// -----

func.func @f() {
  %0 = smt.forall ["x"] {
  ^bb0(%x: !smt.bool):
    smt.yield %x : !smt.bool
  } patterns {
  ^bb0(%y: !smt.bool):
    smt.yield %y : !smt.bool
  }
  return
}

// -----

func.func @f(%a: !smt.bv<8>) {
  %0 = smt.eq %a : !smt.bv<8>
//     ^^^^^^ count-mismatch: smt.eq needs at least 2 operands, but has 1
  %1 = smt.bv.repeat 2 times %a : !smt.bv<8>
  %2 = smt.bv.extract %1 from 12 : (!smt.bv<16>) -> !smt.bv<4>
  %3 = smt.int.constant -12345678901234567890123 {note}
  %4 = smt.distinct %3, %3, %3 : !smt.int
  return
}

// -----

func.func @f(%a: !smt.bv<8>) {
  %0 = smt.eq %a, %a : !smt.bv<8>
  %1 = smt.bv.repeat 2 times %a : !smt.bv<8>
  %2 = smt.bv.extract %1 from 13 : (!smt.bv<16>) -> !smt.bv<4>
//                            ^^ out-of-bounds: this takes bits 13 to 16, but the input has 16
  %3 = smt.int.constant -12345678901234567890123 {note}
  %4 = smt.distinct %3, %3, %3 : !smt.int
  return
}

// -----

func.func @f(%a: !smt.bv<8>) {
  %0 = smt.eq %a, %a : !smt.bv<8>
  %1 = smt.bv.repeat 0 times %a : !smt.bv<8>
//                   ^ invalid-attribute: this cannot repeat 0 times
  %2 = smt.bv.extract %1 from 12 : (!smt.bv<16>) -> !smt.bv<4>
  %3 = smt.int.constant -12345678901234567890123 {note}
  %4 = smt.distinct %3, %3, %3 : !smt.int
  return
}

// -----

func.func @f(%a: !smt.bv<8>) {
  %0 = "smt.bv.repeat"(%a) : (!smt.bv<8>) -> !smt.bv<12>
//                                           ^^^^^^^^^^^ type-mismatch: 12 bits are not copies of 8
  return
}

// -----

func.func @f(%a: !smt.bv<8>) {
  %0 = "smt.bv.repeat"(%a) : (!smt.bv<8>) -> !smt.bv<0>
//                                           ^^^^^^^^^^ invalid-type: a bit-vector needs at least 1 bit, not 0
  return
}

// -----

func.func @f(%a: i32) {
  %0 = smt.solver(%a) : (i32) -> i64 {
//     ^^^^^^^^^^ type-mismatch: the yielded value is i32, but smt.solver returns i64
  ^bb0(%x: i32):
    smt.check sat {} unknown {} unsat {}
    smt.yield %x : i32
  }
  return
}

// -----

func.func @f(%a: i32) {
  %0 = smt.solver(%a) : (i32) -> i32 {
//     ^^^^^^^^^^ count-mismatch: there are 2 block arguments, but the solver passes 1
  ^bb0(%x: i32, %y: i32):
    smt.check sat {} unknown {} unsat {}
    smt.yield %x : i32
  }
  return
}

// -----

func.func @f() {
  %0 = smt.forall ["x", "z"] {
//                ^^^^^^^^^^ count-mismatch: this has 1 variable, but names 2
  ^bb0(%x: !smt.bool):
    smt.yield %x : !smt.bool
  } patterns {
  ^bb0(%y: !smt.bool):
    smt.yield %y : !smt.bool
  }
  return
}

// -----

func.func @f() {
  %0 = smt.forall ["x"] no_pattern {
//     ^^^^^^^^^^ invalid-attribute: this has patterns, and so cannot be no_pattern
  ^bb0(%x: !smt.bool):
    smt.yield %x : !smt.bool
  } patterns {
  ^bb0(%y: !smt.bool):
    smt.yield %y : !smt.bool
  }
  return
}

// -----

func.func @f() {
  %0 = smt.forall ["x"] {
//     ^^^^^^^^^^ count-mismatch: a pattern must yield at least one value
  ^bb0(%x: !smt.bool):
    smt.yield %x : !smt.bool
  } patterns {
  ^bb0(%y: !smt.bool):
    smt.yield
  }
  return
}

// -----

func.func @f() {
  %0 = smt.forall ["x"] {
//     ^^^^^^^^^^ count-mismatch: there are 0 yielded values, but a formula gives 1
  ^bb0(%x: !smt.bool):
    smt.yield
  } patterns {
  ^bb0(%y: !smt.bool):
    smt.yield %y : !smt.bool
  }
  return
}

// -----

func.func @f() {
  %0 = smt.forall ["x"] {
//     ^^^^^^^^^^ invalid-type: a variable needs an smt type, not i1
  ^bb0(%x: i1):
    smt.yield %x : i1
  } patterns {
  ^bb0(%y: i1):
    smt.yield %y : i1
  }
  return
}
