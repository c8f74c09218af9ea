func.func @constants() {
  %a = arith.constant 1 : i32
  %b = arith.constant 0.5 : f16
  %c = arith.constant true
  %d = arith.constant dense<[1, 2]> : vector<2xsi32>
  %e = arith.constant dense<[3, 3]> : vector<[2]xi32>
  %f = arith.constant sparse<[[0]], [2]> : tensor<4xi32>
  return
}

// -----

func.func @f() {
  %a = arith.constant 1 : ui8
//                    ^^^^^^^ invalid-type: this must be i8, not ui8
  return
}

// -----

func.func @f() {
  %a = arith.constant "one" : i32
//                    ^^^^^^^^^^^ invalid-attribute: an integer, a float or elements
  return
}

// -----

func.func @f() {
  %a = arith.constant dense<[1, 2]> : vector<[2]xi32>
//                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: has no fixed length
  return
}
