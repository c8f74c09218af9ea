func.func private @g(i32) -> f32
func.func @f(%a: i32) {
  %0 = call @g(%a) : (i32) -> f32
  %g = constant @g : (i32) -> f32
  %1 = call_indirect %g(%a) : (i32) -> f32
  return
}

// -----

func.func @f() {
  call @missing() : () -> ()
//     ^^^^^^^^ undefined-symbol: @missing is not defined
  return
}

// -----

memref.global @g : memref<f32>
func.func @f() {
  call @g() : () -> ()
//     ^^ invalid-symbol: @g is a memref.global, but func.call needs a func.func
  return
}

// -----

func.func private @g(i32)
func.func @f() {
  call @g() : () -> ()
//^^^^ count-mismatch: there are 0 operands, but @g takes 1
  return
}

// -----

func.func private @g(i32, i32)
func.func @f(%a: i32, %b: f32) {
  call @g(%a, %b) : (i32, f32) -> ()
//            ^^ type-mismatch: operand #1 is f32, but @g takes i32
  return
}

// -----

func.func private @g() -> i32
func.func @f() {
  %0 = call @g() : () -> f32
//                       ^^^ type-mismatch: the result is f32, but @g returns i32
  return
}

// -----

func.func @f() {
  %0 = constant @missing : () -> ()
//              ^^^^^^^^ undefined-symbol: @missing is not defined
  return
}

// -----

func.func @f() {
  %0 = constant @f : (i32) -> ()
//                   ^^^^^^^^^^^ type-mismatch: the result is (i32) -> (), but @f is () -> ()
  return
}
