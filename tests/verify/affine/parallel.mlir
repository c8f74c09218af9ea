func.func @f(%n: index, %x: f32, %k: si32) {
  %0:2 = affine.parallel (%i, %j) = (0, max(%n, 2)) to (min(symbol(%n), 64), %n + 4) step (2, 1 + 1) reduce ("addf", "maxs") -> (f32, si32) {
    affine.yield %x, %k : f32, si32
  }
  affine.parallel () = () to () {
  }
  return
}

// -----

func.func @f() {
  affine.parallel (%i, %j) = (0, 0) to (4) {
//                                     ^^^ count-mismatch: this has 2 induction variables, but 1 upper bound
  }
  return
}

// -----

func.func @f() {
  affine.parallel (%i) = (0) to (4) step (1, 1) {
//                                       ^^^^^^ count-mismatch: this has 1 induction variable, but 2 steps
  }
  return
}

// -----

func.func @f(%n: index) {
  affine.parallel (%i) = (0) to (4) step (%n) {
//                                        ^^ invalid-attribute: a step must be a constant integer
  }
  return
}

// -----

func.func @f() {
  affine.parallel (%i) = (max()) to (4) {
//                        ^^^^^ count-mismatch: each lower bound needs at least one expression
  }
  return
}

// -----

func.func @f(%x: f32) {
  %0 = affine.parallel (%i) = (0) to (4) -> f32 {
//     ^^^^^^^^^^^^^^^ count-mismatch: this has 1 result, but 0 reductions
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%x: f32) {
  %0 = affine.parallel (%i) = (0) to (4) reduce ("adf") -> f32 {
//                                                ^^^ unknown-keyword: "adf" is not a kind of reduction; did you mean addf?
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%k: i32) {
  %0 = affine.parallel (%i) = (0) to (4) reduce ("maxs") -> i32 {
//                                                          ^^^ invalid-type: maxs needs a signed integer such as si32, but the result is i32
    affine.yield %k : i32
  }
  return
}

// -----

func.func @f(%k: i32) {
  %0 = affine.parallel (%i) = (0) to (4) reduce ("xori") -> i32 {
//                                               ^^^^^^ invalid-attribute: affine.parallel cannot reduce with xori
    affine.yield %k : i32
  }
  return
}

// -----

func.func @f(%n: i32) {
  %sum = affine.parallel (%i) = (0) to (4) reduce ("addf") -> f32 {
    affine.yield %n : i32
    // error type-mismatch
  }
  return
}
