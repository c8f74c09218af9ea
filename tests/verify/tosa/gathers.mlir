func.func @gather(%a: tensor<2x5x3xf32>, %b: tensor<2x4xi32>) {
  %r = tosa.gather %a, %b : (tensor<2x5x3xf32>, tensor<2x4xi32>) -> tensor<2x4x3xf32>
  return
}

// -----

func.func @scatter(%a: tensor<2x5x3xf32>, %b: tensor<2x4xi32>, %c: tensor<2x4x3xf32>) {
  %r = tosa.scatter %a, %b, %c : (tensor<2x5x3xf32>, tensor<2x4xi32>, tensor<2x4x3xf32>) -> tensor<2x5x3xf32>
  return
}

// -----

func.func @gather(%a: tensor<2x5x3xf32>, %b: tensor<2x4xi32>) {
  %r = tosa.gather %a, %b : (tensor<2x5x3xf32>, tensor<2x4xi32>) -> tensor<2x4x6xf32>
  //                                                                ^^^^^^^^^^^^^^^^^ shape-mismatch: size #2 of output is 6, but values makes it 3
  return
}

// -----

func.func @gather(%a: tensor<2x5x3xf32>, %b: tensor<4x4xi32>) {
  %r = tosa.gather %a, %b : (tensor<2x5x3xf32>, tensor<4x4xi32>) -> tensor<2x4x3xf32>
  //                                            ^^^^^^^^^^^^^^^ shape-mismatch: size #0 of indices is 4, but values makes it 2
  return
}

// -----

func.func @gather(%a: tensor<2x5x3xf8E4M3FN>, %b: tensor<2x4xi32>) {
  %r = tosa.gather %a, %b : (tensor<2x5x3xf8E4M3FN>, tensor<2x4xi32>) -> tensor<2x4x3xf32>
  //                                                                     ^^^^^^^^^^^^^^^^^ element-type-mismatch: output is tensor<2x4x3xf32>, but must have the element type of values, which is tensor<2x5x3xf8E4M3FN>
  return
}

// -----

func.func @scatter(%a: tensor<2x5x3xf32>, %b: tensor<2x4xi32>, %c: tensor<2x4x3xf32>) {
  %r = tosa.scatter %a, %b, %c : (tensor<2x5x3xf32>, tensor<2x4xi32>, tensor<2x4x3xf32>) -> tensor<1x5x3xf32>
  //                                                                                        ^^^^^^^^^^^^^^^^^ shape-mismatch: size #0 of values_out is 1, but values_in makes it 2
  return
}

// -----

func.func @scatter(%a: tensor<2x5x3xf32>, %b: tensor<2x4xi32>, %c: tensor<2x4x3xf8E4M3FN>) {
  %r = tosa.scatter %a, %b, %c : (tensor<2x5x3xf32>, tensor<2x4xi32>, tensor<2x4x3xf8E4M3FN>) -> tensor<2x5x3xf32>
  //                                                                  ^^^^^^^^^^^^^^^^^^^^^^ element-type-mismatch: input is tensor<2x4x3xf8E4M3FN>, but must have the element type of values_out, which is tensor<2x5x3xf32>
  return
}

// -----

func.func @scatter(%a: tensor<2x3x3xf32>, %b: tensor<2x4xi32>, %c: tensor<2x4x3xf32>) {
  %r = tosa.scatter %a, %b, %c : (tensor<2x3x3xf32>, tensor<2x4xi32>, tensor<2x4x3xf32>) -> tensor<2x3x3xf32>
  //                                                 ^^^^^^^^^^^^^^^ shape-mismatch: this scatters 4 rows, but there are only 3
  return
}
