func.func @names(%a: i32, %c: i1) -> i32 {
  %lo, %hi = arith.mului_extended %a, %a : i32
  %pair:2 = arith.mulsi_extended %lo, %hi : i32
  %x = scf.if %c -> i32 {
    %x = arith.addi %pair#0, %pair#1 : i32
    scf.yield %x : i32
  } else {
    %x = arith.addi %pair, %a : i32
    scf.yield %x : i32
  }
  return %x : i32
}

// -----

func.func @f(%a: i32) -> i32 {
  %sum = arith.addi %a, %b : i32
  //                    ^^ undefined-value: %b is not defined
  return %sum : i32
}

// -----

func.func @f(%a: f32) -> i32 {
  return %a : i32
  //     ^^ type-mismatch: %a is f32, but this use needs i32
}

// -----

func.func @f(%a: i32) -> i32 {
  %pair:2 = arith.mulsi_extended %a, %a : i32
  return %pair#2 : i32
  //     ^^^^^^^ undefined-value: %pair names 2 values, so #2 is too many
}

// -----

func.func @f(%a: i32) {
  %a = arith.constant 1 : i32
//^^ redefined-value: %a is already defined
  return
}

// -----

func.func @f(%n: index) {
  scf.for %n = %n to %n step %n {
  //      ^^ redefined-value: %n is already defined
  }
  return
}

// -----

func.func @f() -> i32 {
  scf.execute_region {
    %inner = arith.constant 1 : i32
    scf.yield
  }
  return %inner : i32
  //     ^^^^^^ undefined-value: %inner is not defined
}

// -----

func.func @f() {
  module {}
//^^^^^^ unknown-op: it needs its dialect, as in builtin.module
  return
}

// -----

// In a graph region an op may use its own result, but only with that result's type.
%t = tensor.splat %t : tensor<2xf32>
//                ^^ type-mismatch: %t is tensor<2xf32>, but this use needs f32
