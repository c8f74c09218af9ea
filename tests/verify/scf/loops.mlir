func.func @f(%n: index, %k: i32, %x: f32, %c: i1) {
  scf.for %i = %n to %n step %n {
  }
  %sum = scf.for unsigned %i = %k to %k step %k iter_args(%acc = %x) -> f32 : i32 {
    scf.yield %acc : f32
  } {unroll}
  %last = scf.while (%a = %x) : (f32) -> i32 {
    scf.condition(%c) %k : i32
  } do {
  ^body(%b: i32):
    scf.yield %x : f32
  } attributes {hot}
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %0:2 = scf.for %i = %n to %n step %n iter_args(%a = %x) -> (f32, f32) {
//                                                           ^^^^^^^^^^ count-mismatch: this has 1 initial value, but lists 2 types for them
    scf.yield %a, %a : f32, f32
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %0 = scf.for %i = %n to %n step %n iter_arg(%a = %x) -> f32 {
//                                   ^^^^^^^^ unknown-keyword: expected `iter_args`, but found `iter_arg`; did you mean
    scf.yield %a : f32
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %0 = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {
//     ^^^^^^^ type-mismatch: the yielded value is index, but the loop carries f32
    scf.yield %i : index
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %0 = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {
//     ^^^^^^^ count-mismatch: there are 0 yielded values, but the loop carries 1
  }
  return
}

// -----

func.func @f(%n: index) {
  "scf.for"(%n, %n, %n) ({
//^^^^^^^^^ type-mismatch: the block argument is i32, but the loop passes index
  ^body(%i: i32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %0 = "scf.for"(%n, %n, %n, %n) ({
//                           ^^ type-mismatch: the initial value is index, but the loop returns f32
  ^body(%i: index, %a: f32):
    scf.yield %a : f32
  }) : (index, index, index, index) -> f32
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %0 = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {
//     ^^^^^^^ count-mismatch: there are 0 yielded values, but the loop carries 1
    %next = "other.op"(%a) : (f32) -> f32
  }
  return
}

// -----

func.func @f() {
  scf.while : () -> () {
//^^^^^^^^^ wrong-terminator: the first region must end with scf.condition, not scf.yield
    scf.yield
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1, %x: f32) {
  scf.while : () -> () {
//^^^^^^^^^ count-mismatch: there is 1 passed value, but the loop returns 0
    scf.condition(%c) %x : f32
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1, %x: f32) {
  %0 = scf.while : () -> f32 {
//     ^^^^^^^^^ type-mismatch: the block argument is i32, but the loop returns f32
    scf.condition(%c) %x : f32
  } do {
  ^body(%a: i32):
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1, %x: f32) {
  scf.while (%a = %x) : (f32) -> () {
//^^^^^^^^^ type-mismatch: the yielded value is i1, but the loop takes f32
    scf.condition(%c)
  } do {
    scf.yield %c : i1
  }
  return
}
