func.func @f(%n: index, %x: f32) {
  %sum = affine.for %i = -2 to %n step 2 iter_args(%acc = %x) -> f32 {
    affine.for %j = max affine_map<(d0) -> (d0, 0)>(%i) to min affine_map<()[s0] -> (s0, 8)>()[%n] {
    } {unroll}
    %next = affine.if affine_set<(d0)[s0] : (s0 - d0 >= 0)>(%i)[%n] -> f32 {
      affine.yield %acc : f32
    } else {
      affine.yield %x : f32
    }
    affine.yield %next : f32
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to affine_map<() -> (4, 8)>() {
//                     ^^^^^^^^^^^^^^^^^^^^^^^^ syntax-error: a bound with 2 results needs `min` before it
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to affine_map<() -> ()>() {
//                     ^^^^^^^^^^^^^^^^^^^^ count-mismatch: the map of the upper bound needs at least one result
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to {
//                     ^ syntax-error: expected the upper bound: an integer, a value or an affine map
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 step -1 {
//                            ^^ out-of-bounds: the step cannot be negative, but is -1
  }
  return
}

// -----

func.func @f(%x: f32) {
  %0 = affine.for %i = 0 to 4 iter_args(%a = %x) -> f32 {
    affine.yield %i : index
//               ^^ type-mismatch: the yielded value is index, but the loop carries f32
  }
  return
}

// -----

func.func @f(%x: f32) {
  %0 = affine.for %i = 0 to 4 iter_args(%a = %x) -> f32 {
//     ^^^^^^^^^^ count-mismatch: there are 0 yielded values, but the loop carries 1
  }
  return
}

// -----

func.func @f(%x: f32) {
  %0 = "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
//     ^^^^^^^^^^^^ count-mismatch: there are 0 initial values, but the loop returns 1
  ^body(%i: index, %a: f32):
    affine.yield %a : f32
  }) : () -> f32
  return
}

// -----

func.func @f(%n: index) {
  affine.if affine_set<(d0) : (d0 >= 0)>(%n, %n) {
//                                      ^^^^^^^^ count-mismatch: affine_set<(d0) : (d0 >= 0)> takes 1 dimension, but is given 2
  }
  return
}

// -----

func.func @f(%n: index) {
  %0 = affine.if affine_set<(d0) : (d0 >= 0)>(%n) -> index {
//     ^^^^^^^^^ invalid-region: this has 1 result, so it needs an else that yields
    affine.yield %n : index
  }
  return
}

// -----

func.func @f(%n: index) {
  affine.if affine_set<(d0) : (d0 >= 0)>(%n) {
    affine.yield %n : index
//  ^^^^^^^^^^^^ count-mismatch: there is 1 yielded value, but affine.if returns 0
  }
  return
}

// -----

func.func @f() {
  affine.yield
//^^^^^^^^^^^^ wrong-parent: affine.yield must be directly in an affine loop or if, not in
}

// -----

func.func @f(%n: index) {
  "affine.if"(%n, %n) <{condition = affine_set<(d0) : (d0 >= 0)>}> ({
  // error count-mismatch
    affine.yield
  }, {}) : (index, index) -> ()
  return
}
