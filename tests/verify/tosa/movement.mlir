func.func @concat(%a: tensor<2x3xf32>, %b: tensor<4x3xf32>) {
  %r = tosa.concat %a, %b {axis = 0 : i32} : (tensor<2x3xf32>, tensor<4x3xf32>) -> tensor<6x3xf32>
  return
}

// -----

func.func @pad(%a: tensor<2x3xf32>, %c: tensor<1xf32>) {
  %b = tosa.const_shape {values = dense<[1, 0, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %r = tosa.pad %a, %b, %c : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x6xf32>
  return
}

// -----

func.func @reshape(%a: tensor<2x6xf32>) {
  %b = tosa.const_shape {values = dense<[3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %a, %b : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<3x4xf32>
  return
}

// -----

func.func @reshape(%a: tensor<2x6xf32>) {
  %b = tosa.const_shape {values = dense<[-1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %a, %b : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<3x4xf32>
  return
}

// -----

func.func @reverse(%a: tensor<2x3xf32>) {
  %r = tosa.reverse %a {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @slice(%a: tensor<4x6xf32>) {
  %b = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.slice %a, %b, %c : (tensor<4x6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3xf32>
  return
}

// -----

func.func @tile(%a: tensor<2x3xf32>) {
  %b = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.tile %a, %b : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<4x3xf32>
  return
}

// -----

func.func @transpose(%a: tensor<2x3x4xf32>) {
  %r = tosa.transpose %a {perms = array<i32: 2, 0, 1>} : (tensor<2x3x4xf32>) -> tensor<4x2x3xf32>
  return
}

// -----

func.func @concat(%a: tensor<2x3xf32>, %b: tensor<2x4x3xf32>) {
  %r = tosa.concat %a, %b {axis = 0 : i32} : (tensor<2x3xf32>, tensor<2x4x3xf32>) -> tensor<6x3xf32>
  //                                                           ^^^^^^^^^^^^^^^^^ rank-mismatch: input1 #1 is tensor<2x4x3xf32>, but must have the rank of input1 #0, which is tensor<2x3xf32>
  return
}

// -----

func.func @concat(%a: tensor<2x3xf32>, %b: tensor<4x3xf32>) {
  %r = tosa.concat %a, %b {axis = 1 : i32} : (tensor<2x3xf32>, tensor<4x3xf32>) -> tensor<6x3xf32>
  //                                          ^^^^^^^^^^^^^^^ shape-mismatch: size #0 of input1 #0 is 2, but another input has 4
  return
}

// -----

func.func @concat(%a: tensor<4x3xf32>, %b: tensor<4x3xf32>) {
  %r = tosa.concat %a, %b {axis = 0 : i32} : (tensor<4x3xf32>, tensor<4x3xf32>) -> tensor<6x3xf32>
  //                                                                               ^^^^^^^^^^^^^^^ shape-mismatch: output is tensor<6x3xf32>, but joining the inputs gives tensor<8x3xf32>
  return
}

// -----

func.func @concat(%a: tensor<2x3xf32>, %b: tensor<4x3xf32>) {
  %r = tosa.concat %a, %b {axis = 0 : i32} : (tensor<2x3xf32>, tensor<4x3xf32>) -> tensor<6x3xi32>
  //                                          ^^^^^^^^^^^^^^^ element-type-mismatch: input1 #0 is tensor<2x3xf32>, but must have the element type of output, which is tensor<6x3xi32>
  return
}

// -----

func.func @concat(%a: tensor<2x3xf32>, %b: tensor<4x3xf32>) {
  %r = tosa.concat %a, %b {axis = -2 : i32} : (tensor<2x3xf32>, tensor<4x3xf32>) -> tensor<6x3xf32>
  //                              ^^^^^^^^ out-of-bounds: tensor<2x3xf32> has no dimension -2
  return
}

// -----

func.func @pad(%a: tensor<2x3xf32>, %c: tensor<1xbf16>) {
  %b = tosa.const_shape {values = dense<[1, 0, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %r = tosa.pad %a, %b, %c : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xbf16>) -> tensor<3x6xf32>
  //                                                           ^^^^^^^^^^^^^^ element-type-mismatch: pad_const is tensor<1xbf16>, but must have the element type of output, which is tensor<3x6xf32>
  return
}

// -----

func.func @pad(%a: tensor<2x3xf32>, %c: tensor<1xf32>) {
  %b = tosa.const_shape {values = dense<[1, 0, 3, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %r = tosa.pad %a, %b, %c : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x6xf32>
  //                                                                             ^^^^^^^^^^^^^^^ shape-mismatch: size #1 of output is 6, but the padding gives 7
  return
}

// -----

func.func @pad(%a: tensor<2x3xf32>, %c: tensor<1xf32>) {
  %b = tosa.const_shape {values = dense<[1, 0, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %r = tosa.pad %a, %b, %c : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x6xf16>
  //                                                                             ^^^^^^^^^^^^^^^ element-type-mismatch: output is tensor<3x6xf16>, but must have the element type of input1, which is tensor<2x3xf32>
  return
}

// -----

func.func @pad(%a: tensor<2x3xf32>, %c: tensor<1xf32>) {
  %b = tosa.const_shape {values = dense<[1, 0, 2, 1, 1]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %r = tosa.pad %a, %b, %c : (tensor<2x3xf32>, !tosa.shape<5>, tensor<1xf32>) -> tensor<3x6xf32>
  //                ^^ rank-mismatch: padding has 5 numbers, but tensor<2x3xf32> needs 4
  return
}

// -----

func.func @pad(%a: tensor<2x3xf32>, %c: tensor<1xf32>) {
  %b = tosa.const_shape {values = dense<[1, 0, -2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %r = tosa.pad %a, %b, %c : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x6xf32>
  //                ^^ invalid-operand: padding holds -2, but each must be -1 or at least 0
  return
}

// -----

func.func @pad(%a: tensor<3xf32>, %c: tensor<1xf32>) {
  %b = tosa.const_shape {values = dense<[1, 0, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %r = tosa.pad %a, %b, %c : (tensor<3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x6xf32>
  //                                                                           ^^^^^^^^^^^^^^^ rank-mismatch: output is tensor<3x6xf32>, but must have the rank of input1, which is tensor<3xf32>
  return
}

// -----

func.func @reshape(%a: tensor<3x6xf32>) {
  %b = tosa.const_shape {values = dense<[3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %a, %b : (tensor<3x6xf32>, !tosa.shape<2>) -> tensor<3x4xf32>
  //                                                              ^^^^^^^^^^^^^^^ shape-mismatch: tensor<3x6xf32> has 18 elements, but the new shape needs 12
  return
}

// -----

func.func @reshape(%a: tensor<2x6xf32>) {
  %b = tosa.const_shape {values = dense<[3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %a, %b : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<1x4xf32>
  //                                                              ^^^^^^^^^^^^^^^ shape-mismatch: output is tensor<1x4xf32>, but the new shape is tensor<3x4xf32>
  return
}

// -----

func.func @reshape(%a: tensor<2x6xf32>) {
  %b = tosa.const_shape {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
  %r = tosa.reshape %a, %b : (tensor<2x6xf32>, !tosa.shape<0>) -> tensor<3x4xf32>
  //                    ^^ rank-mismatch: shape has 0 numbers, but tensor<3x4xf32> needs 2
  return
}

// -----

func.func @reshape(%a: tensor<2x6xf32>) {
  %b = tosa.const_shape {values = dense<[3, -2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %a, %b : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<3x4xf32>
  //                    ^^ invalid-operand: shape holds -2, but each must be -1 or at least 0
  return
}

// -----

func.func @reshape(%a: tensor<2x6xf32>) {
  %b = tosa.const_shape {values = dense<[3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %a, %b : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<3x4xf8E5M2>
  //                                                              ^^^^^^^^^^^^^^^^^^ element-type-mismatch: output is tensor<3x4xf8E5M2>, but must have the element type of input1, which is tensor<2x6xf32>
  return
}

// -----

func.func @reverse(%a: tensor<2x3xf32>) {
  %r = tosa.reverse %a {axis = -1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  //                           ^^^^^^^^ out-of-bounds: tensor<2x3xf32> has no dimension -1
  return
}

// -----

func.func @slice(%a: tensor<4x6xf32>) {
  %b = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c = tosa.const_shape {values = dense<[2, 3, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %r = tosa.slice %a, %b, %c : (tensor<4x6xf32>, !tosa.shape<2>, !tosa.shape<3>) -> tensor<2x3xf32>
  //                      ^^ rank-mismatch: size has 3 numbers, but tensor<4x6xf32> needs 2
  return
}

// -----

func.func @tile(%a: tensor<2x3xf32>) {
  %b = tosa.const_shape {values = dense<[2, 1, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %r = tosa.tile %a, %b : (tensor<2x3xf32>, !tosa.shape<3>) -> tensor<4x3xf32>
  //                 ^^ rank-mismatch: multiples has 3 numbers, but tensor<2x3xf32> needs 2
  return
}

// -----

func.func @tile(%a: tensor<2x3xf32>) {
  %b = tosa.const_shape {values = dense<[2, -2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.tile %a, %b : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<4x3xf32>
  //                 ^^ invalid-operand: multiples holds -2, but each must be -1 or at least 1
  return
}

// -----

func.func @transpose(%a: tensor<2x3x4xf32>) {
  %r = tosa.transpose %a {perms = array<i32: 2, 0, -2>} : (tensor<2x3x4xf32>) -> tensor<4x2x3xf32>
  //                              ^^^^^^^^^^^^^^^^^^^^ out-of-bounds: tensor<2x3x4xf32> has no dimension -2
  return
}

// -----

func.func @transpose(%a: tensor<2x3x4xf32>) {
  %r = tosa.transpose %a {perms = array<i32: 2, 0, 1>} : (tensor<2x3x4xf32>) -> tensor<4x2x1xf32>
  //                                                                            ^^^^^^^^^^^^^^^^^ shape-mismatch: output is tensor<4x2x1xf32>, but this permutation gives tensor<4x2x3xf32>
  return
}

// -----

func.func @transpose(%a: tensor<2x3x4xf32>) {
  %r = tosa.transpose %a {perms = array<i32: 2, 0, 2>} : (tensor<2x3x4xf32>) -> tensor<4x2x3xf32>
  //                              ^^^^^^^^^^^^^^^^^^^ invalid-attribute: dimension 2 is listed twice
  return
}

// -----

func.func @concat(%a: tensor<2x3xf32>, %b: tensor<4x3xf32>) {
  %r = tosa.concat %a, %b {axis = 0 : i32} : (tensor<2x3xf32>, tensor<4x3xf32>) -> tensor<6x3x!tosa.mxint8>
  //                                                                               ^^^^^^^^^^^^^^^^^^^^^^^^ element-type-mismatch: output is tensor<6x3x!tosa.mxint8>, but must have the element type of input1 #0, which is tensor<2x3xf32>
  return
}

// -----

func.func @reverse(%a: tensor<*xf32>) {
  %r = tosa.reverse %a {axis = 2 : i32} : (tensor<*xf32>) -> tensor<2x3xf32>
  //                           ^^^^^^^ out-of-bounds: tensor<2x3xf32> has no dimension 2
  return
}
