func.func @sizes(%s: !shape.size, %i: index, %h: !shape.shape, %t: tensor<2xindex>) {
  %a = shape.add %s, %i : !shape.size, index -> !shape.size
  %m = shape.mul %i, %i : index, index -> index
  %e = shape.get_extent %t, %s : tensor<2xindex>, !shape.size -> !shape.size
  %r = shape.rank %h : !shape.shape -> !shape.size
  %x = shape.max %s, %s : !shape.size, !shape.size -> !shape.size
  return
}

// -----

func.func @shapes(%h: !shape.shape, %t: tensor<2xindex>, %x: tensor<3x4xf32>) {
  %c = shape.const_shape [1, 2] : tensor<2xindex>
  %n = shape.const_shape [] : !shape.shape
  %o = shape.shape_of %x : tensor<3x4xf32> -> tensor<2xindex>
  %b = shape.broadcast %h, %t : !shape.shape, tensor<2xindex> -> !shape.shape
  return
}

// -----

func.func @meet_sizes(%a: index, %b: !shape.size) {
  %m = shape.meet %a, %b : index, !shape.size -> !shape.size
  return
}

// -----

func.func @assumptions(%h: !shape.shape, %i: index) {
  %w = shape.cstr_broadcastable %h, %h : !shape.shape, !shape.shape
  %all = shape.assuming_all %w, %w
  %r = shape.assuming %all -> (index) {
    shape.assuming_yield %i : index
  }
  shape.assuming %w {
  }
  return
}

// -----

func.func @reduce(%h: !shape.shape, %one: !shape.size) {
  %r = shape.reduce(%h, %one) : !shape.shape -> !shape.size {
  ^bb0(%i: index, %size: !shape.size, %product: !shape.size):
    shape.yield %one : !shape.size
  }
  return
}

// -----

module attributes {shape.lib = [@first, @second]} {
  shape.function_library @first {
    func @same(%v: !shape.value_shape) -> !shape.shape {
      %s = shape_of %v : !shape.value_shape -> !shape.shape
      return %s : !shape.shape
    }
  } mapping {a.op = @same}
  shape.function_library @second {
    func private @other(!shape.value_shape) -> !shape.shape
  } mapping {b.op = @other}
}

// -----

func.func @meet(%a: tensor<2xindex>, %b: tensor<?xindex>) {
  %m = shape.meet %a, %b : tensor<2xindex>, tensor<?xindex> -> tensor<2xindex>
  return
}

// -----

func.func @sizes(%s: !shape.size, %i: index, %h: !shape.shape, %t: tensor<2xindex>) {
  %a = shape.add %s, %i : !shape.size, index -> index
  //                                            ^^^^^ type-mismatch: !shape.size may hold an error, so the result must be !shape.size
  %m = shape.mul %i, %i : index, index -> index
  %e = shape.get_extent %t, %s : tensor<2xindex>, !shape.size -> !shape.size
  %r = shape.rank %h : !shape.shape -> !shape.size
  %x = shape.max %s, %s : !shape.size, !shape.size -> !shape.size
  return
}

// -----

func.func @shapes(%h: !shape.shape, %t: tensor<2xindex>, %x: tensor<3x4xf32>) {
  %c = shape.const_shape [1, 2] : tensor<2xindex>
  %n = shape.const_shape ] : !shape.shape
  //                     ^ syntax-error: expected an attribute, but found `]`
  %o = shape.shape_of %x : tensor<3x4xf32> -> tensor<2xindex>
  %b = shape.broadcast %h, %t : !shape.shape, tensor<2xindex> -> !shape.shape
  return
}

// -----

func.func @shapes(%h: tensor<3xindex>, %t: tensor<2xindex>, %x: tensor<3x4xf32>) {
  %c = shape.const_shape [1, 2] : tensor<2xindex>
  %n = shape.const_shape [] : tensor<3xindex>
  //                          ^^^^^^^^^^^^^^^ type-mismatch: the result is tensor<3xindex>, but must be tensor<0xindex> or !shape.shape
  %o = shape.shape_of %x : tensor<3x4xf32> -> tensor<2xindex>
  %b = shape.broadcast %h, %t : tensor<3xindex>, tensor<2xindex> -> tensor<3xindex>
  return
}

// -----

func.func @shapes(%h: !shape.shape, %t: tensor<2xindex>, %x: tensor<3x4xf32>) {
  %c = shape.const_shape [1, 2]  tensor<2xindex>
  //                             ^^^^^^ syntax-error: expected `:`, but found `tensor`
  %n = shape.const_shape [] : !shape.shape
  %o = shape.shape_of %x : tensor<3x4xf32> -> tensor<2xindex>
  %b = shape.broadcast %h, %t : !shape.shape, tensor<2xindex> -> !shape.shape
  return
}

// -----

func.func @meet(%a: tensor<2xindex>, %b: index) {
  %m = shape.meet %a, %b : tensor<2xindex>, index -> tensor<2xindex>
  //                                        ^^^^^ type-mismatch: tensor<2xindex> and index must both be sizes, or both be shapes
  return
}

// -----

func.func @meet(%a: tensor<2xindex>, %b: tensor<3xindex>) {
  %m = shape.meet %a, %b : tensor<2xindex>, tensor<3xindex> -> tensor<2xindex>
  //                                        ^^^^^^^^^^^^^^^ shape-mismatch: tensor<2xindex> and tensor<3xindex> are shapes of different ranks
  return
}

// -----

func.func @assumptions(%h: !shape.shape, %i: index) {
  %w = shape.cstr_broadcastable %h, %h : !shape.shape, !shape.shape
  %all = shape.assuming_all %w, %w
  %r = shape.assuming %all -> (index {
  //                                 ^ syntax-error: expected `,` or `)`, but found a region
    shape.assuming_yield %i : index
  }
  shape.assuming %w {
  }
  return
}

// -----

func.func @reduce(%h: !shape.shape, %one: !shape.size) {
  %r = shape.reduce(%h) : !shape.shape -> !shape.size {
  //   ^^^^^^^^^^^^ count-mismatch: 0 operands cannot have 1 type
  ^bb0(%i: index, %size: !shape.size, %product: !shape.size):
    shape.yield %one : !shape.size
  }
  return
}

// -----

func.func @reduce(%h: !shape.shape, %one: tensor<2xindex>) {
  %r = shape.reduce(%h, %one) : !shape.shape -> tensor<2xindex> {
  //   ^^^^^^^^^^^^ type-mismatch: block argument #1 is tensor<2xindex>, but shape.reduce passes !shape.size
  ^bb0(%i: index, %size: tensor<2xindex>, %product: tensor<2xindex>):
    shape.yield %one : tensor<2xindex>
  }
  return
}

// -----

func.func @reduce(%h: !shape.shape, %one: !shape.size) {
  %r = shape.reduce(%h, %one) : !shape.shape -> !shape.size {
  //   ^^^^^^^^^^^^ count-mismatch: there are 0 block arguments, but shape.reduce passes 3
    shape.yield %one : !shape.size
  }
  return
}

// -----

func.func @reduce(%h: !shape.shape, %one: !shape.size) {
  %r = shape.reduce(%h, %one : !shape.shape -> !shape.size {
  //                         ^ syntax-error: expected `,` or `)`, but found `:`
  ^bb0(%i: index, %size: !shape.size, %product: !shape.size):
    shape.yield %one : !shape.size
  }
  return
}

// -----

func.func @reduce(%h: !shape.shape, %one: !shape.size) {
  %r = shape.reduce(%h, %one)  !shape.shape -> !shape.size {
  //                           ^^^^^^^^^^^^ syntax-error: expected `:`, but found `!shape.shape`
  ^bb0(%i: index, %size: !shape.size, %product: !shape.size):
    shape.yield %one : !shape.size
  }
  return
}

// -----

module attributes {shape.lib = [@same, @second]} {
  //                           ^^^^^^^^^^^^^^^^ undefined-symbol: @same is not defined
  shape.function_library @first {
    func @same(%v: !shape.value_shape) -> !shape.shape {
      %s = shape_of %v : !shape.value_shape -> !shape.shape
      return %s : !shape.shape
    }
  } mapping {a.op = @same}
  shape.function_library @second {
    func private @other(!shape.value_shape) -> !shape.shape
  } mapping {b.op = @other}
}

// -----

module attributes {shape.lib = [@first, @second]} {
  shape.function_library @first {
    func @same(%v: !shape.value_shape) -> !shape.shape {
      %s = shape_of %v : !shape.value_shape -> !shape.shape
      return %s : !shape.shape
    }
  } mapping {a.op = @same
  //                    ^ syntax-error: expected `,` or `}`, but found nothing more
  shape.function_library @second {
    func private @other(!shape.value_shape) -> !shape.shape
  } mapping {b.op = @other}
}

// -----

func.func @larger(%s: !shape.size) {
  %r = shape.max %s, %s : !shape.size, !shape.size -> !shape.shape
  //                                                  ^^^^^^^^^^^^ type-mismatch: the result is !shape.shape, but !shape.size and !shape.size give !shape.size
  return
}

// -----

func.func @nothing() {
  %w = "shape.assuming_all"() : () -> !shape.witness
  //   ^^^^^^^^^^^^^^^^^^^^ count-mismatch: shape.assuming_all needs at least 1 operand
  return
}

// -----

func.func @shape_may_fail(%v: !shape.value_shape) {
  %r = shape.shape_of %v : !shape.value_shape -> tensor<?xindex>
  //                                             ^^^^^^^^^^^^^^^ type-mismatch: !shape.value_shape may hold an error, so the result must be !shape.shape
  return
}

// -----

func.func @wrong_rank(%x: tensor<3x4xf32>) {
  %r = shape.shape_of %x : tensor<3x4xf32> -> tensor<3xindex>
  //                                          ^^^^^^^^^^^^^^^ shape-mismatch: the result is tensor<3xindex>, but tensor<3x4xf32> has 2 dimensions
  return
}

// -----

func.func @assumed(%w: !shape.witness, %i: index) {
  %r = shape.assuming %w -> (f32) {
  //   ^^^^^^^^^^^^^^ type-mismatch: the yielded value is index, but shape.assuming returns f32
    shape.assuming_yield %i : index
  }
  return
}

// -----

func.func @partial(%h: !shape.shape, %n: f32) {
  %r = shape.reduce(%h, %n) : !shape.shape -> f32 {
  ^bb0(%i: index, %size: !shape.size, %sum: f32):
    shape.yield %i : index
  //            ^^ type-mismatch: the yielded value is index, but shape.reduce returns f32
  }
  return
}
