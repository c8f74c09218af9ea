func.func @lengths(%x: tensor<2xf32>) {
  %a = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.assert_equal_shape %a, %b {allow_broadcast = true} : (!tosa.shape<2>, !tosa.shape<2>) -> ()
  return
}

// -----

func.func @concat_shape() {
  %a = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.const_shape {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
  %r = tosa.concat_shape %a, %b : (!tosa.shape<2>, !tosa.shape<0>) -> !tosa.shape<2>
  //                         ^^ rank-mismatch: a shape that is joined needs at least one size
  return
}

// -----

func.func @lengths(%x: tensor<2xf32>) {
  %a = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<3>
  //                                                                  ^^^^^^^^^^^^^^ rank-mismatch: the result holds 3 sizes, but the values give 2
  tosa.assert_equal_shape %a, %b {allow_broadcast = true} : (!tosa.shape<2>, !tosa.shape<2>) -> ()
  return
}

// -----

func.func @lengths(%x: tensor<2xf32>) {
  %a = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.assert_equal_shape %a, %b {allow_broadcast = true} : (!tosa.shape<2>, !tosa.shape<-1>) -> ()
  //                                                                         ^^^^^^^^^^^^^^^ invalid-type: a shape cannot have -1 sizes
  return
}
