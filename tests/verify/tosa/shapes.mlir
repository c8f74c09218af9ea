func.func @dim(%a: tensor<2x3xf32>) {
  %r = tosa.dim %a {axis = 1 : i32} : (tensor<2x3xf32>) -> !tosa.shape<1>
  return
}

// -----

func.func @concat_shape() {
  %a = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.concat_shape %a, %b : (!tosa.shape<2>, !tosa.shape<1>) -> !tosa.shape<3>
  return
}

// -----

func.func @add_shape() {
  %a = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.const_shape {values = dense<[3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.add_shape %a, %b : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  return
}

// -----

func.func @slice_shape() {
  %a = tosa.const_shape {values = dense<[1, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %b = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.slice_shape %a, %b, %c : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  return
}

// -----

func.func @dim(%a: tensor<2x3xf32>) {
  %r = tosa.dim %a {axis = -1 : i32} : (tensor<2x3xf32>) -> !tosa.shape<1>
  //                       ^^^^^^^^ out-of-bounds: tensor<2x3xf32> has no dimension -1
  return
}

// -----

func.func @dim(%a: tensor<2x3xf32>) {
  %r = tosa.dim %a {axis = 1 : i32} : (tensor<2x3xf32>) -> !tosa.shape<2>
  //                                                       ^^^^^^^^^^^^^^ rank-mismatch: the result holds 2 sizes, but a dimension has 1
  return
}

// -----

func.func @concat_shape() {
  %a = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.concat_shape %a, %b : (!tosa.shape<2>, !tosa.shape<1>) -> !tosa.shape<1>
  //                                                                  ^^^^^^^^^^^^^^ rank-mismatch: the result holds 1 size, but the inputs hold 3
  return
}

// -----

func.func @add_shape() {
  %a = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.add_shape %a, %b : (!tosa.shape<2>, !tosa.shape<1>) -> !tosa.shape<2>
  //                                            ^^^^^^^^^^^^^^ rank-mismatch: input2 is !tosa.shape<1>, but must have the rank of input1, which is !tosa.shape<2>
  return
}

// -----

func.func @slice_shape() {
  %a = tosa.const_shape {values = dense<[1, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %b = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.slice_shape %a, %b, %c : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<0>
  //                                                                                   ^^^^^^^^^^^^^^ rank-mismatch: the result holds 0 sizes, but size is 2
  return
}

// -----

func.func @slice_shape() {
  %a = tosa.const_shape {values = dense<[1, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %b = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c = "tosa.const"() <{values = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.slice_shape %a, %b, %c : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  //                            ^^ invalid-operand: size is -1, but must be at least 1
  return
}

// -----

func.func @slice_shape() {
  %a = tosa.const_shape {values = dense<[1, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %b = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.slice_shape %a, %b, %c : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  //                            ^^ out-of-bounds: the slice ends at 4, but the shape holds 3 sizes
  return
}

// -----

func.func private @negative(!tosa.shape<-1>)
  //                        ^^^^^^^^^^^^^^^ invalid-type: a shape cannot have -1 sizes
