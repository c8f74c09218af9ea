func.func @argmax(%a: tensor<2x3x4xf32>) {
  %r = tosa.argmax %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<2x3x4xf32>) -> tensor<2x4xi32>
  return
}

// -----

func.func @reduce_sum(%a: tensor<2x3x4xf32>) {
  %r = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<2x3x4xf32>) -> tensor<2x1x4xf32>
  return
}

// -----

func.func @reduce_max(%a: tensor<2xf32>) {
  %r = tosa.reduce_max %a {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1xf32>
  return
}

// -----

func.func @reduce_all(%a: tensor<3xi1>) {
  %r = tosa.reduce_all %a {axis = 0 : i32} : (tensor<3xi1>) -> tensor<1xi1>
  return
}

// -----

func.func @argmax(%a: tensor<2x3x4xf32>) {
  %r = tosa.argmax %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<2x3x4xf32>) -> tensor<2x2x4xi32>
  //                                                                               ^^^^^^^^^^^^^^^^^ rank-mismatch: output is tensor<2x2x4xi32>, but removing axis 1 gives tensor<2x4xi32>
  return
}

// -----

func.func @argmax(%a: tensor<2x3x4xf32>) {
  %r = tosa.argmax %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<2x3x4xf32>) -> tensor<2x4xf32>
  //                                                                               ^^^^^^^^^^^^^^^ element-type-mismatch: the result is tensor<2x4xf32>, but must hold integers
  return
}

// -----

func.func @argmax(%a: tensor<2x3x4xf32>) {
  %r = tosa.argmax %a {axis = -1 : i32, nan_mode = IGNORE} : (tensor<2x3x4xf32>) -> tensor<2x4xi32>
  //                          ^^^^^^^^ out-of-bounds: tensor<2x3x4xf32> has no dimension -1
  return
}

// -----

func.func @reduce_sum(%a: tensor<2x3x4xf32>) {
  %r = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<2x3x4xf32>) -> tensor<2x1x4xf16>
  //                                                                ^^^^^^^^^^^^^^^^^ element-type-mismatch: output is tensor<2x1x4xf16>, but must have the element type of input, which is tensor<2x3x4xf32>
  return
}

// -----

func.func @reduce_sum(%a: tensor<3x4xf32>) {
  %r = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<3x4xf32>) -> tensor<2x1x4xf32>
  //                                                              ^^^^^^^^^^^^^^^^^ rank-mismatch: output is tensor<2x1x4xf32>, but must have the rank of input, which is tensor<3x4xf32>
  return
}

// -----

func.func @reduce_sum(%a: tensor<2x3x1xf32>) {
  %r = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<2x3x1xf32>) -> tensor<2x1x4xf32>
  //                                                                ^^^^^^^^^^^^^^^^^ shape-mismatch: output is tensor<2x1x4xf32>, but reducing axis 1 gives tensor<2x1x1xf32>
  return
}

// -----

func.func @reduce_sum(%a: tensor<2x3x4xf32>) {
  %r = tosa.reduce_sum %a {axis = -2 : i32} : (tensor<2x3x4xf32>) -> tensor<2x1x4xf32>
  //                              ^^^^^^^^ out-of-bounds: tensor<2x3x4xf32> has no dimension -2
  return
}
