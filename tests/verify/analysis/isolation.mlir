func.func @earlier() -> i32 {
  %one = arith.constant 1 : i32
  return %one : i32
}
%one = arith.constant 1 : i32

// -----

%outer = arith.constant 1 : i32
func.func @f() -> i32 {
  return %outer : i32
  //     ^^^^^^ use-across-isolation: %outer is defined outside func.func
}

// -----

// Isolation hides the value, but its name is still taken.
%one = arith.constant 1 : i32
func.func @f() -> i32 {
  %one = arith.constant 1 : i32
//^^^^ redefined-value: %one is already defined
  return %one : i32
}
