func.func @f(%p: !emitc.ptr<i32>) {
  %a = emitc.add %p, %p : (!emitc.ptr<i32>, !emitc.ptr<i32>) -> !emitc.ptr<i32>
//                   ^^ invalid-type: a pointer moves by an integer, not by !emitc.ptr<i32>
  return
}

// -----

func.func @f(%n: i32, %p: !emitc.ptr<i32>) {
  %a = emitc.sub %n, %p : (i32, !emitc.ptr<i32>) -> !emitc.ptr<i32>
//                   ^^ invalid-type: a pointer cannot be subtracted from i32
  return
}

// -----

func.func @f(%p: !emitc.ptr<i32>) {
  %a = emitc.sub %p, %p : (!emitc.ptr<i32>, !emitc.ptr<i32>) -> f32
//                                                              ^^^ invalid-type: two pointers differ by an integer, not by f32
  return
}

// -----

func.func @f(%n: i32) {
  %a = emitc.apply "+"(%n) : (i32) -> i32
//                 ^^^ invalid-attribute: the operator is "+", but must be "&" or "*"
  return
}

// -----

func.func @f(%n: i32) {
  %a = emitc.apply "*"(%n) : (i32) -> i32
//                     ^^ invalid-type: this is i32, but "*" needs !emitc.ptr
  return
}

// -----

func.func @f(%v: f32) {
  %l = "emitc.variable"() <{value = 0 : i32}> : () -> !emitc.lvalue<i32>
  emitc.assign %v : f32 to %l : !emitc.lvalue<i32>
//                              ^^^^^^^^^^^^^^^^^^ type-mismatch: this holds i32, but the value is f32
  return
}

// -----

func.func @f(%t: !emitc.array<2x3xi32>) {
  %a = emitc.cast %t : !emitc.array<2x3xi32> to !emitc.ptr<i32>
//     ^^^^^^^^^^ invalid-cast: C cannot cast !emitc.array<2x3xi32> to !emitc.ptr<i32>
  return
}

// -----

func.func @f(%n: i32, %t: !emitc.array<2x3xi32>) {
  %a = emitc.subscript %t[%n] : (!emitc.array<2x3xi32>, i32) -> !emitc.lvalue<i32>
//     ^^^^^^^^^^^^^^^ count-mismatch: !emitc.array<2x3xi32> takes 2 subscripts, but this has 1
  return
}

// -----

func.func @f(%v: f32, %p: !emitc.ptr<i32>) {
  %a = emitc.subscript %p[%v] : (!emitc.ptr<i32>, f32) -> !emitc.lvalue<i32>
//                        ^^ invalid-type: this is f32, but must be an integer
  return
}

// -----

func.func @f() {
  %a = "emitc.constant"() <{value = 1 : i64}> : () -> i32
//                                  ^^^^^^^ type-mismatch: the value is i64, but it initializes i32
  return
}

// -----

func.func @f() {
  %a = "emitc.constant"() <{value = "M"}> : () -> i32
//                                  ^^^ invalid-attribute: write C text as #emitc.opaque<"M">
  return
}

// -----

func.func @f() {
  %a = emitc.literal "" : i32
//                   ^^ invalid-attribute: the value cannot be empty
  return
}

// -----

func.func @f(%n: i32) {
  "emitc.call_opaque"(%n) <{callee = "f", args = [1 : index]}> : (i32) -> ()
//                                               ^^^^^^^^^^^ out-of-bounds: args names operand 1, but the call has 1
  return
}

// -----

func.func @f() {
  "emitc.call_opaque"() <{callee = "f", template_args = ["T"]}> : () -> ()
//                                                      ^^^^^ invalid-attribute: a template takes types, numbers and #emitc.opaque, not "T"
  return
}

// -----

func.func @f() {
  %a = emitc.call_opaque "f"() : () -> !emitc.array<2x3xi32>
//                                     ^^^^^^^^^^^^^^^^^^^^^ invalid-type: a C function cannot return an array
  return
}

// -----

func.func @f(%n: i32) {
  emitc.verbatim "{} {}" args %n : i32
//               ^^^^^^^ count-mismatch: this has 2 placeholders for 1 operand
  return
}

// -----

func.func @f(%n: i32) {
  emitc.verbatim "{ {}" args %n : i32
//               ^^^^^^ invalid-attribute: write `{}` for an operand, and `{{` for a brace
  return
}

// -----

func.func @f(%p: !emitc.ptr<i32>) {
  %a = "emitc.dereference"(%p) : (!emitc.ptr<i32>) -> !emitc.lvalue<f32>
//                                                    ^^^^^^^^^^^^^^^^^^ type-mismatch: the result is !emitc.lvalue<f32>, but must be !emitc.lvalue<i32>, since pointer is !emitc.ptr<i32>
  return
}

// -----

func.func @f() {
  %l = "emitc.variable"() <{value = 0 : i32}> : () -> !emitc.lvalue<i32>
  %a = "emitc.address_of"(%l) : (!emitc.lvalue<i32>) -> !emitc.ptr<f32>
//                                                      ^^^^^^^^^^^^^^^ type-mismatch: the result is !emitc.ptr<f32>, but must be !emitc.ptr<i32>, since reference is !emitc.lvalue<i32>
  return
}
// -----
func.func @twice(%a: i32) -> i32 {
  %r = emitc.expression %a, %a : (i32, i32) -> i32 {
  //                        ^^ redefined-value: %a is given twice
    %s = emitc.mul %a, %a : (i32, i32) -> i32
    yield %s : i32
  }
  return %r : i32
}
