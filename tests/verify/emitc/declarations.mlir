emitc.func private @f(!emitc.lvalue<i32>)
//                   ^^^^^^^^^^^^^^^^^^^^ invalid-type: a C function cannot take an lvalue

// -----

emitc.func private @f() -> (i32, i32)
//                   ^^^^^^^^^^^^^^^^ count-mismatch: a C function has at most one result, not 2

// -----

emitc.func @f() -> i32 {
  return
  // error count-mismatch: there are 0 returned values, but @f returns 1
}

// -----

emitc.func @twice(%a: i32) -> i32 attributes {specifiers = ["static"]} {
  %b = add %a, %a : (i32, i32) -> i32
  return %b : i32
}
func.func @f(%v: f32) {
  %r = emitc.call @twice(%v) : (f32) -> i32
//                       ^^ type-mismatch: the operand is f32, but @twice takes i32
  return
}

// -----

emitc.declare_func @missing
//                 ^^^^^^^^ undefined-symbol: @missing is not defined

// -----

emitc.global @g : i4
//                ^^ invalid-type: C has no type for i4

// -----

emitc.global extern static @g : i32
// error invalid-attribute: a global cannot be both extern and static

// -----

emitc.global @g : i32 = "one"
//                      ^^^^^ invalid-attribute: the initial value is "one" : i32, but must be numbers or #emitc.opaque

// -----

"emitc.global"() <{sym_name = "g", type = i32, initial_value = 1 : i64}> : () -> ()
//                                                             ^^^^^^^ type-mismatch: 1 : i64 cannot initialize i32

// -----

emitc.global static @count : i32 = 1
func.func @f() {
  %a = emitc.get_global @count : !emitc.lvalue<f32>
//                               ^^^^^^^^^^^^^^^^^^ type-mismatch: the result is !emitc.lvalue<f32>, but @count gives !emitc.lvalue<i32>
  return
}

// -----

emitc.field @size : i32
// error wrong-parent: emitc.field must be directly inside emitc.class

// -----

emitc.class @Box {
  emitc.field @size : i32
  emitc.func @get() {
    %a = get_field @size : f32
//                         ^^^ type-mismatch: the result is f32, but @size gives i32
    return
  }
}
