func.func private @declared(i32 {a.b}, f32 loc("x")) -> (i32 {a.c = 1}, f32) attributes {note}
func.func nested @named(%a: i32)
func.func public @defined(%a: i32 {a.b} loc("x")) -> i32 {
  return %a : i32
}
func.func @labelled(i32) {
^entry(%a: i32):
  return
}

// -----

func.func @declared(i32)
//        ^^^^^^^^^ invalid-symbol: @declared has no body, so it must be private or nested, not

// -----

func.func privat @declared(i32)
//        ^^^^^^ unknown-keyword: expected one of `public`, `private`, `nested`, but found

// -----

func.func private @mixed(%a: i32, f32)
//                                ^^^ syntax-error: expected a name such as `%name`, as for the first argument, but

// -----

func.func private @mixed(i32, %b: f32)
//                            ^^ syntax-error: expected a type without a name, as for the first argument, but

// -----

func.func @empty() {}
//                 ^^ invalid-region: a function's body cannot be empty; a declaration has no braces

// -----

func.func private @empty() {
//                         ^ invalid-region: a function's body cannot be empty; a declaration has no braces
}

// -----

"func.func"() <{sym_name = "f", function_type = () -> ()}> ({
//                         ^^^ invalid-symbol: @f has no body, so it must be private or nested, not public
}) : () -> ()

// -----

func.func private @plain(i32 {inout})
//                      ^^^^^^^^^^^^^ invalid-attribute: the attribute inout of argument #0 needs a dialect's prefix

// -----

func.func private @plain() -> (i32 {fresh})
//                      ^^^^^^^^^^^^^^^^^^^ invalid-attribute: the attribute fresh of result #0 needs a dialect's prefix

// -----

func.func @f() attributes {sym_visibility = "private"} {
//                                          ^^^^^^^^^ invalid-attribute: the visibility is written before the function's name, not as an
  return
}

// -----

"func.func"() <{sym_name = "f", sym_visibility = "private", function_type = (i32) -> (), arg_attrs = [{}, {}]}> ({}) : () -> ()
//                                                                                                   ^^^^^^^^ count-mismatch: arg_attrs is for 2 arguments, but the function has 1

// -----

"func.func"() <{sym_name = "f", sym_visibility = "secret", function_type = () -> ()}> ({}) : () -> ()
//                                               ^^^^^^^^ invalid-attribute: the visibility is "secret", but must be public, private or

// -----

func.func @labelled(i32) {
// error type-mismatch: the entry block argument is f32, but @labelled takes i32
^entry(%a: f32):
  return
}

// -----

func.func @labelled(i32) {
// error count-mismatch: there are 0 entry block arguments, but @labelled takes 1
  return
}

// -----

func.func @outer() {
  func.func private @inner()
//^^^^^^^^^ wrong-parent: @inner is a symbol, but func.func has no symbol table to hold it
  return
}

// -----

func.func @f(%a: i32) -> f32 {
  return %a : i32
//       ^^ type-mismatch: the returned value is i32, but @f returns f32
}

// -----

func.func @f(%a: i32) -> i32 {
  return
//^^^^^^ count-mismatch: there are 0 returned values, but @f returns 1
}

// -----

func.func private @f(tensor<4xf32> {bufferization.})
