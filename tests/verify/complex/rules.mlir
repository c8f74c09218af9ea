func.func @f() {
  %0 = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  return
}

// -----

func.func @f(%z: complex<f32>) {
  %0 = complex.bitcast %z : complex<f32> to i64
  return
}

// -----

func.func @f() {
  %0 = complex.constant [1.0 : f32] : complex<f32>
//                      ^^^^^^^^^^^ count-mismatch: a complex number has 2 parts, not 1
  return
}

// -----

func.func @f() {
  %0 = complex.constant [1.0 : f32, 0.0 : f32] : complex<f64>
//                      ^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: 1.0 : f32 cannot be a part of a complex<f64>
  return
}

// -----

func.func @f(%z: complex<f32>) {
  %0 = complex.bitcast %z : complex<f32> to i32
//                                          ^^^ invalid-cast: i32 has 32 bits, but complex<f32> has 64
  return
}

// -----

func.func @f(%z: complex<f32>) {
  %0 = complex.bitcast %z : complex<f32> to index
//                                          ^^^^^ invalid-type: this must be an integer, a float or a complex number, not index
  return
}

// -----

func.func @f(%z: f64) {
  %0 = complex.bitcast %z : f64 to i64
//                                 ^^^ invalid-cast: exactly one of f64 and i64 must be complex
  return
}

// -----

func.func @f(%z: complex<f32>) {
  %0 = complex.bitcast %z : complex<f32> to complex<i32>
//                                          ^^^^^^^^^^^^ invalid-cast: exactly one of complex<f32> and complex<i32> must be complex
  return
}
