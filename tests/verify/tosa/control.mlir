func.func @captures(%c: tensor<1xi1>, %x: tensor<4xf32>) {
  %r = tosa.cond_if %c : tensor<1xi1> -> tensor<4xf32> {
    tosa.yield %x : tensor<4xf32>
  } else {
    tosa.yield %x : tensor<4xf32>
  }
  return
}

// -----

func.func @loop(%c: tensor<i1>, %x: tensor<4xf32>) {
  %r = tosa.while_loop (%a = %x) : (tensor<4xf32>) -> tensor<4xf32> {
    tosa.yield %c : tensor<i1>
  } do {
  ^bb0(%a: tensor<4xf32>):
    tosa.yield %x : tensor<4xf32>
  }
  return
}

// -----

func.func @branches(%c: tensor<i1>, %x: tensor<4xf32>) {
  %r = tosa.cond_if %c (%a = %x) : tensor<i1> (tensor<4xf32>) -> tensor<4xf32> {
  ^bb0(%a: tensor<4xf32>):
    tosa.yield %a : tensor<4xf32>
  } else {
  ^bb0(%a: tensor<?xf32>):
    tosa.yield %a : tensor<?xf32>
  }
  return
}

// -----

tosa.variable @state = dense<0.0> : tensor<2x4xf32>
tosa.variable @count : tensor<?xi32>
func.func @variables(%x: tensor<3xi32>) {
  %r = tosa.variable_read @state : tensor<2x4xf32>
  tosa.variable_write @count, %x : tensor<3xi32>
  return
}

// -----

func.func @branches(%c: tensor<i1>, %x: tensor<4xf32>) {
  %r = tosa.cond_if %c (%a = %x) : tensor<i1> (tensor<4xf32>) -> tensor<4xf32> {
  //   ^^^^^^^^^^^^ invalid-region: tosa.cond_if needs an else that yields
  ^bb0(%a: tensor<4xf32>):
    tosa.yield %a : tensor<4xf32>
  }
  return
}

// -----

func.func @captures(%c: tensor<1xi1>, %x: tensor<4xf32>) {
  %r = tosa.cond_if %c : tensor<1xi1> -> tensor<3xf32> {
  //   ^^^^^^^^^^^^ type-mismatch: the yielded value is tensor<4xf32>, but tosa.cond_if returns tensor<3xf32>
    tosa.yield %x : tensor<4xf32>
  } else {
    tosa.yield %x : tensor<4xf32>
  }
  return
}

// -----

func.func @captures(%c: tensor<2xi1>, %x: tensor<4xf32>) {
  %r = tosa.cond_if %c : tensor<2xi1> -> tensor<4xf32> {
  //                ^^ invalid-type: the condition is tensor<2xi1>, but must hold one i1
    tosa.yield %x : tensor<4xf32>
  } else {
    tosa.yield %x : tensor<4xf32>
  }
  return
}

// -----

func.func @captures(%c: tensor<1xi1>, %x: tensor<4xf32>) {
  %r = tosa.cond_if %c  tensor<1xi1> -> tensor<4xf32> {
  //                    ^^^^^^ syntax-error: expected `:`, but found `tensor`
    tosa.yield %x : tensor<4xf32>
  } else {
    tosa.yield %x : tensor<4xf32>
  }
  return
}

// -----

func.func @loop(%c: tensor<i1>, %x: tensor<4xf32>) {
  %r = tosa.while_loop (%a = %x) : (tensor<4xf32>) -> tensor<4xf32> {
  //   ^^^^^^^^^^^^^^^ count-mismatch: the condition yields 0 values, but must yield 1
  } do {
  ^bb0(%a: tensor<4xf32>):
    tosa.yield %x : tensor<4xf32>
  }
  return
}

// -----

func.func @loop(%c: tensor<f16>, %x: tensor<4xf32>) {
  %r = tosa.while_loop (%a = %x) : (tensor<4xf32>) -> tensor<4xf32> {
  //   ^^^^^^^^^^^^^^^ invalid-type: the condition is tensor<f16>, but must hold one i1
    tosa.yield %c : tensor<f16>
  } do {
  ^bb0(%a: tensor<4xf32>):
    tosa.yield %x : tensor<4xf32>
  }
  return
}

// -----

func.func @loop(%c: tensor<i1>, %x: tensor<4xf32>) {
  %r = tosa.while_loop (%a = %x) : (tensor<4xf32>) -> tensor<1xf32> {
  //                                                  ^^^^^^^^^^^^^ type-mismatch: the result is tensor<1xf32>, but the loop carries tensor<4xf32>
    tosa.yield %c : tensor<i1>
  } do {
  ^bb0(%a: tensor<4xf32>):
    tosa.yield %x : tensor<4xf32>
  }
  return
}

// -----

func.func @loop(%c: tensor<i1>, %x: tensor<4xf32>) {
  %r = tosa.while_loop (%a = %x) : (tensor<4xf32>) -> tensor<4xf32> {
  //   ^^^^^^^^^^^^^^^ type-mismatch: the block argument is tensor<f32>, but tosa.while_loop passes tensor<4xf32>
    tosa.yield %c : tensor<i1>
  } do {
  ^bb0(%a: tensor<f32>):
    tosa.yield %x : tensor<4xf32>
  }
  return
}

// -----

func.func @branches(%c: tensor<i1>, %x: tensor<4xf32>) {
  %r = tosa.cond_if %c (%a = %x) : tensor<i1> (tensor<4xf32>) -> tensor<4xf32> {
  //   ^^^^^^^^^^^^ type-mismatch: the block argument is tensor<2x?xf32>, but tosa.cond_if passes tensor<4xf32>
  ^bb0(%a: tensor<4xf32>):
    tosa.yield %a : tensor<4xf32>
  } else {
  ^bb0(%a: tensor<2x?xf32>):
    tosa.yield %a : tensor<2x?xf32>
  }
  return
}

// -----

func.func @branches(%c: tensor<i1>, %x: tensor<4xf32>) {
  %r = tosa.cond_if %c (%a = %x) : tensor<i1> (tensor<4xf32>) -> tensor<4xf32> {
  //   ^^^^^^^^^^^^ count-mismatch: there are 0 yielded values, but tosa.cond_if returns 1
  ^bb0(%a: tensor<4xf32>):
  } else {
  ^bb0(%a: tensor<?xf32>):
    tosa.yield %a : tensor<?xf32>
  }
  return
}

// -----

func.func @branches(%c: tensor<i1>, %x: tensor<4xf32>) {
  %r = tosa.cond_if %c (%a = %x) : tensor<i1> (tensor<-1xf32>) -> tensor<4xf32> {
  //                                                  ^ syntax-error: expected a type, but found `-`
  ^bb0(%a: tensor<4xf32>):
    tosa.yield %a : tensor<4xf32>
  } else {
  ^bb0(%a: tensor<?xf32>):
    tosa.yield %a : tensor<?xf32>
  }
  return
}

// -----

tosa.variable @state = dense<0.0> : tensor<2x4xf32>
tosa.variable @count : tensor<?xi32>
func.func @variables(%x: tensor<2x3xi32>) {
  %r = tosa.variable_read @state : tensor<2x4xf32>
  tosa.variable_write @count, %x : tensor<2x3xi32>
  //                          ^^ type-mismatch: the value is tensor<2x3xi32>, but @count holds tensor<?xi32>
  return
}

// -----

tosa.variable @state = dense<1> : tensor<2x4xf32>
  //                         ^ type-mismatch: 1 is an integer, but f32 needs a decimal point
tosa.variable @count : tensor<?xi32>
func.func @variables(%x: tensor<3xi32>) {
  %r = tosa.variable_read @state : tensor<2x4xf32>
  tosa.variable_write @count, %x : tensor<3xi32>
  return
}

// -----

tosa.variable @state = dense<0.0> : tensor<2x4xf32>
tosa.variable @count  tensor<?xi32>
  //                  ^^^^^^ syntax-error: expected `:`, but found `tensor`
func.func @variables(%x: tensor<3xi32>) {
  %r = tosa.variable_read @state : tensor<2x4xf32>
  tosa.variable_write @count, %x : tensor<3xi32>
  return
}

// -----

tosa.variable @state = dense<0.0> : tensor<2x4xf32>
tosa.variable @count : tensor<*xi32>
  //                   ^^^^^^^^^^^^^ invalid-type: a variable needs a shaped type with a rank
func.func @variables(%x: tensor<3xi32>) {
  %r = tosa.variable_read @state : tensor<2x4xf32>
  tosa.variable_write @count, %x : tensor<3xi32>
  return
}
