func.func @f(%a: tensor<4xf32>) {
  %0 = stablehlo.tanhh %a : tensor<4xf32>
//     ^^^^^^^^^^^^^^^ unfamiliar-syntax: stablehlo has no op stablehlo.tanhh; did you mean stablehlo.tanh?
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %0 = stablehlo.reverse %a, axes = [0] : tensor<4xf32>
//                           ^^^^ unfamiliar-syntax: expected `dims`, but found `axes`.
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %0 = stablehlo.tanh %a {x = #stablehlo.gathr<>} : tensor<4xf32>
//                            ^^^^^^^^^^^^^^^^ unfamiliar-syntax: the stablehlo dialect has no attribute called gathr; did you mean gather?
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %0 = stablehlo.tanh %a : tensor<4xf33>
//                                  ^^^ unknown-type: `f33` is not a type; did you mean f32?
  return
}

// -----

func.func @f(%a: tensor<4xi32>) {
  %0 = stablehlo.tanh %a : tensor<4xi32>
//                         ^^^^^^^^^^^^^ invalid-type: operand must be a ranked tensor of floats, complex numbers or !quant.uniform, but is tensor<4xi32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %b: tensor<5xf32>) {
  %0 = stablehlo.add %a, %b : (tensor<4xf32>, tensor<5xf32>) -> tensor<4xf32>
//                                            ^^^^^^^^^^^^^ shape-mismatch: rhs is tensor<5xf32>, but must have the shape of lhs, which is tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<?xf32, #stablehlo.bounds<4>>) {
  %0 = stablehlo.negate %a : (tensor<?xf32, #stablehlo.bounds<4>>) -> tensor<5xf32>
//                                                                    ^^^^^^^^^^^^^ shape-mismatch: the result is tensor<5xf32>, but stablehlo.negate keeps the type tensor<?xf32, #stablehlo.bounds<4>>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %0 = stablehlo.negate %a : (tensor<4xf32>) -> tensor<4xf32, #stablehlo.bounds<4>>
//                                              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: dimension 0 has the fixed size 4, so its bound must be `?`
  return
}

// -----

func.func @f(%a: tensor<4xcomplex<f32>>) {
  %0 = stablehlo.abs %a : (tensor<4xcomplex<f32>>) -> tensor<4xf64>
//                                                    ^^^^^^^^^^^^^ element-type-mismatch: the result is tensor<4xf64>, but stablehlo.abs gives tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %0 = stablehlo.convert %a : (tensor<4xf32>) -> tensor<2x2xi32>
//                                               ^^^^^^^^^^^^^^^ rank-mismatch: the result is tensor<2x2xi32>, but the operand's shape makes it tensor<4xi32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %0 = stablehlo.compare LT, %a, %a : (tensor<4xf32>, tensor<4xf32>) -> tensor<i1>
//                                                                      ^^^^^^^^^^ rank-mismatch: the result is tensor<i1>, but stablehlo.compare gives tensor<4xi1>
  return
}

// -----

func.func @f(%a: tensor<3xi1>, %b: tensor<4xf32>) {
  %0 = stablehlo.select %a, %b, %b : tensor<3xi1>, tensor<4xf32>
//                                   ^^^^^^^^^^^^ shape-mismatch: pred is tensor<3xi1>, but must have the shape of on_true, which is tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<1xf32>, %b: tensor<4xf32>) {
  %0 = stablehlo.clamp %a, %b, %b : (tensor<1xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
//                                   ^^^^^^^^^^^^^ shape-mismatch: min is tensor<1xf32>, but must have the shape of operand, which is tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %0 = stablehlo.bitcast_convert %a : (tensor<4xf32>) -> tensor<4xi8>
//                                                       ^^^^^^^^^^^^ rank-mismatch: the result is tensor<4xi8>, but the operand's bits fill tensor<4x4xi8>
  return
}

// -----

func.func @f() {
  %0 = "stablehlo.constant"() {value = dense<1> : tensor<2xi32>} : () -> tensor<3xi32>
//                                                                       ^^^^^^^^^^^^^ shape-mismatch: output is tensor<3xi32>, but the value is tensor<2xi32>
  return
}

// -----

func.func @f() {
  %0 = stablehlo.iota dim = 1 : tensor<4xi32>
//                          ^ out-of-bounds: the result has no dimension 1: its rank is 1
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %b: tensor<2xi32>) {
  %0 = stablehlo.dynamic_reshape %a, %b : (tensor<4xf32>, tensor<2xi32>) -> tensor<?xf32>
//                                                        ^^^^^^^^^^^^^ shape-mismatch: output_shape has 2 elements, but the result has rank 1
  return
}

// -----

func.func @f(%a: tensor<?xf32>) {
  %s = stablehlo.constant dense<[2, 3]> : tensor<2xi32>
  %0 = stablehlo.dynamic_reshape %a, %s : (tensor<?xf32>, tensor<2xi32>) -> tensor<3x?xf32>
//                                                                          ^^^^^^^^^^^^^^^ shape-mismatch: the result is tensor<3x?xf32>, but output_shape makes it tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %0 = stablehlo.broadcast %a, sizes = [2] : (tensor<4xf32>) -> tensor<4x2xf32>
//                                                              ^^^^^^^^^^^^^^^ shape-mismatch: the result is tensor<4x2xf32>, but these sizes give tensor<2x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %0 = stablehlo.broadcast_in_dim %a, dims = [0] : (tensor<4xf32>) -> tensor<2x4xf32>
//                                            ^ shape-mismatch: dimension 0 of the operand has size 4, so it cannot become dimension 0 of the result, which has size 2
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %0 = stablehlo.broadcast_in_dim %a, dims = [1] : (tensor<4xf32>) -> tensor<?x4xf32>
//                                                                    ^^^^^^^^^^^^^^^ invalid-type: the result may have one bounded size and no other `?`; stablehlo.dynamic_broadcast_in_dim has no limit
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %0 = stablehlo.reshape %a : (tensor<4xf32>) -> tensor<2x3xf32>
//                                               ^^^^^^^^^^^^^^^ shape-mismatch: the result has 6 elements, but tensor<4xf32> has 4
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  %0 = stablehlo.transpose %a, dims = [1, 1] : (tensor<2x3xf32>) -> tensor<3x3xf32>
//                                        ^ invalid-attribute: dimension 1 is already in permutation
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  %0 = stablehlo.reverse %a, dims = [0, 2] : tensor<2x3xf32>
//                                      ^ out-of-bounds: the operand has no dimension 2: its rank is 2
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  %0 = stablehlo.concatenate %a, %a, dim = 1 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<4x3xf32>
//                                                                                   ^^^^^^^^^^^^^^^ shape-mismatch: the result is tensor<4x3xf32>, but these inputs join into tensor<2x6xf32>
  return
}

// -----

func.func @f(%a: tensor<?xf32>) {
  %0 = stablehlo.get_dimension_size %a, dim = 1 : (tensor<?xf32>) -> tensor<i32>
//                                            ^ out-of-bounds: the operand has no dimension 1: its rank is 1
  return
}

// -----

func.func @f(%a: tensor<4x6xf32>) {
  %0 = stablehlo.slice %a [0:4, 2:8:2] : (tensor<4x6xf32>) -> tensor<4x3xf32>
//                              ^^^^^ out-of-bounds: this slices dimension 1 up to 8, but its size is 6
  return
}

// -----

func.func @f(%a: tensor<4x6xf32>, %b: tensor<i32>) {
  %0 = stablehlo.dynamic_slice %a, %b, %b, sizes = [2, 7] : (tensor<4x6xf32>, tensor<i32>, tensor<i32>) -> tensor<2x7xf32>
//                                                     ^ out-of-bounds: a slice of 7 does not fit in dimension 1 of tensor<4x6xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %b: tensor<5xf32>, %c: tensor<i32>) {
  %0 = stablehlo.dynamic_update_slice %a, %b, %c : (tensor<4xf32>, tensor<5xf32>, tensor<i32>) -> tensor<4xf32>
//                                                                 ^^^^^^^^^^^^^ out-of-bounds: an update of 5 does not fit in dimension 0 of tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %b: tensor<2xi32>) {
  %0 = stablehlo.real_dynamic_slice %a, %b, %b, %b : (tensor<4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?xf32>
//                                                                                                 ^^^^^^^^^^^^^ shape-mismatch: strides has 2 elements, but the operand has rank 1
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %b: tensor<f32>) {
  %0 = stablehlo.pad %a, %b, low = [1], high = [1], interior = [1] : (tensor<4xf32>, tensor<f32>) -> tensor<6xf32>
//                                                                                                   ^^^^^^^^^^^^^ shape-mismatch: the result is tensor<6xf32>, but this padding gives tensor<9xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %b: tensor<f32>) {
  %n = stablehlo.constant dense<1> : tensor<1xi32>
  %0 = stablehlo.dynamic_pad %a, %b, %n, %n, %n : (tensor<4xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<6xf32>
//                                                                                                                             ^^^^^^^^^^^^^ shape-mismatch: the result is tensor<6xf32>, but this padding gives tensor<9xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<3x5xf32>) {
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [1] x [1] : (tensor<2x3xf32>, tensor<3x5xf32>) -> tensor<2x3xf32>
//                                                             ^ shape-mismatch: dimension 1 of rhs has size 5, but is contracted with dimension 1 of lhs, which has size 3
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<3x5xf32>) {
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [2] x [0] : (tensor<2x3xf32>, tensor<3x5xf32>) -> tensor<2x5xf32>
//                                                       ^ out-of-bounds: lhs has no dimension 2: its rank is 2
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<3x5xf32>) {
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x5xf32>) -> tensor<5x2xf32>
//                                                                                                        ^^^^^^^^^^^^^^^ shape-mismatch: the result is tensor<5x2xf32>, but this product gives tensor<2x5xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  %0 = stablehlo.dot %a, %a : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
//                                              ^^^^^^^^^^^^^^^ shape-mismatch: the first size of rhs is 2, but the last of lhs is 3
  return
}

// -----

func.func @f(%a: tensor<f32>) {
  %0 = stablehlo.tanh %a {x = #stablehlo.dot_algorithm<lhs_precision_type = f32, rhs_precision_type = f32, accumulation_type = f32, lhs_component_count = 0, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false>} : tensor<f32>
//                            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: lhs_component_count must be at least 1, not 0
  return
}

// -----

func.func @f(%a: tensor<f32>) {
  %0 = stablehlo.tanh %a {result_accuracy = #stablehlo.result_accuracy<ulps = 2, mode = #stablehlo.result_accuracy_mode<HIGHEST>>} : tensor<f32>
//                                          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: ulps needs the mode TOLERANCE, not HIGHEST
  return
}

// -----

func.func @f(%a: tensor<1x8x4xf32>, %b: tensor<3x4x6xf32>) {
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 1]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x8x4xf32>, tensor<3x4x6xf32>) -> tensor<1x3x6xf32>
//                                                                                                                                                                                                                                  ^^^^^^^^^^^^^^^^^ shape-mismatch: the result is tensor<1x3x6xf32>, but this convolution gives tensor<1x4x6xf32>
  return
}

// -----

func.func @f(%a: tensor<1x8x4xf32>, %b: tensor<3x4x6xf32>) {
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1 : i64, feature_group_count = 2 : i64} : (tensor<1x8x4xf32>, tensor<3x4x6xf32>) -> tensor<1x6x6xf32>
//                                                                                                                                                                                ^^^^^^^^^^^^^^^^^ shape-mismatch: the kernel takes 4 features, but the input has 2 in each of 2 groups
  return
}

// -----

func.func @f(%a: tensor<1x8x4xf32>, %b: tensor<3x4x6xf32>) {
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [0]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x8x4xf32>, tensor<3x4x6xf32>) -> tensor<1x6x6xf32>
//                                                                                                     ^ out-of-bounds: each of window_strides must be at least 1, not 0
  return
}

// -----

func.func @f(%a: tensor<1x8x4xf32>, %b: tensor<3x4x6xf32>) {
  %p = stablehlo.constant dense<1> : tensor<1x2xi32>
  %0 = "stablehlo.dynamic_conv"(%a, %b, %p) <{dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, window_strides = array<i64: 0>, batch_group_count = 1 : i64, feature_group_count = 1 : i64}> : (tensor<1x8x4xf32>, tensor<3x4x6xf32>, tensor<1x2xi32>) -> tensor<1x6x6xf32>
//                                                                                                                                             ^ out-of-bounds: each of window_strides must be at least 1, not 0
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<f32>) {
  %0 = stablehlo.reduce(%a init: %b) applies stablehlo.add across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<3xf32>
//                                                                                                                     ^^^^^^^^^^^^^ shape-mismatch: the result is tensor<3xf32>, but reducing these dimensions gives tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<f32>) {
  %0 = stablehlo.reduce(%a init: %b) applies stablehlo.subtract across dimensions = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<f32>
//                                           ^^^^^^^^^^^^^^^^^^ invalid-region: only a commutative op of StableHLO can be applied, and stablehlo.subtract is not one
  return
}

// -----

func.func @f(%a: tensor<3xi64>, %b: tensor<i64>) {
  %0 = stablehlo.reduce(%a init: %b) across dimensions = [0] : (tensor<3xi64>, tensor<i64>) -> tensor<i32>
//     ^^^^^^^^^^^^^^^^ element-type-mismatch: the region combines i32, which i64 does not widen to
   reducer(%p: tensor<i32>, %q: tensor<i32>) {
    stablehlo.return %p : tensor<i32>
  }
  return
}

// -----

func.func @f(%a: tensor<8xf32>, %b: tensor<f32>) {
  %0 = "stablehlo.reduce_window"(%a, %b) <{window_dimensions = array<i64: 3>}> ({
//     ^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: the result is tensor<8xf32>, but these windows give tensor<6xf32>
  ^bb0(%p: tensor<f32>, %q: tensor<f32>):
    %r = stablehlo.add %p, %q : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) : (tensor<8xf32>, tensor<f32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%a: tensor<8xf32>, %b: tensor<4xf32>, %c: tensor<f32>) {
  %0 = "stablehlo.select_and_scatter"(%a, %b, %c) <{window_dimensions = array<i64: 2>}> ({
  ^bb0(%p: tensor<f32>, %q: tensor<f32>):
    %r = stablehlo.compare GE, %p, %q : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %r : tensor<i1>
  }, {
  ^bb0(%p: tensor<f32>, %q: tensor<f32>):
    %r = stablehlo.add %p, %q : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) : (tensor<8xf32>, tensor<4xf32>, tensor<f32>) -> tensor<8xf32>
//                     ^^^^^^^^^^^^^ shape-mismatch: source is tensor<4xf32>, but there are 7 windows
  return
}

// -----

func.func @f(%a: tensor<8xf32>, %b: tensor<7xf32>, %c: tensor<f32>) {
  %0 = "stablehlo.select_and_scatter"(%a, %b, %c) <{window_dimensions = array<i64: 2>}> ({
//     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: the returned value is tensor<f32>, but a selection returns tensor<i1>
  ^bb0(%p: tensor<f32>, %q: tensor<f32>):
    %r = stablehlo.add %p, %q : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }, {
  ^bb0(%p: tensor<f32>, %q: tensor<f32>):
    %r = stablehlo.add %p, %q : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) : (tensor<8xf32>, tensor<7xf32>, tensor<f32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%a: tensor<8xf32>) {
  %0 = "stablehlo.map"(%a, %a) <{dimensions = array<i64>}> ({
//                                            ^^^^^^^^^^ rank-mismatch: dimensions has 0 numbers, but the input has 1 dimension
  ^bb0(%p: tensor<f32>, %q: tensor<f32>):
    %r = stablehlo.add %p, %q : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) : (tensor<8xf32>, tensor<8xf32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%a: tensor<8xf32>) {
  %0 = "stablehlo.map"(%a) <{dimensions = array<i64: 0>}> ({
//     ^^^^^^^^^^^^^^^ count-mismatch: there are 2 block arguments, but map passes 1
  ^bb0(%p: tensor<f32>, %q: tensor<f32>):
    %r = stablehlo.add %p, %q : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) : (tensor<8xf32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%a: tensor<8xf32>) {
  %0 = "stablehlo.sort"(%a) <{dimension = -2 : i64}> ({
//                                        ^^^^^^^^ out-of-bounds: the input has no dimension -2: its rank is 1
  ^bb0(%p: tensor<f32>, %q: tensor<f32>):
    %r = stablehlo.compare GE, %p, %q : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %r : tensor<i1>
  }) : (tensor<8xf32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%a: tensor<8xf32>) {
  %0 = "stablehlo.sort"(%a) ({
//     ^^^^^^^^^^^^^^^^ type-mismatch: block argument #0 is tensor<i32>, but sort passes tensor<f32>
  ^bb0(%p: tensor<i32>, %q: tensor<i32>):
    %r = stablehlo.compare GE, %p, %q : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %r : tensor<i1>
  }) : (tensor<8xf32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%a: tensor<9x4xf32>, %b: tensor<3x1xi32>) {
  %0 = "stablehlo.gather"(%a, %b) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 4>}> : (tensor<9x4xf32>, tensor<3x1xi32>) -> tensor<4x3xf32>
//                                                                                                                                                                                                                                              ^^^^^^^^^^^^^^^ shape-mismatch: the result is tensor<4x3xf32>, but these indices and slices give tensor<3x4xf32>
  return
}

// -----

func.func @f(%a: tensor<9x4xf32>, %b: tensor<3x1xi32>) {
  %s = stablehlo.constant dense<[1, 5]> : tensor<2xi32>
  %0 = "stablehlo.dynamic_gather"(%a, %b, %s) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>}> : (tensor<9x4xf32>, tensor<3x1xi32>, tensor<2xi32>) -> tensor<3x?xf32>
//     ^^^^^^^^^^^^^^^^^^^^^^^^^^ out-of-bounds: a slice of 5 does not fit in dimension 1 of tensor<9x4xf32>
  return
}

// -----

func.func @f(%a: tensor<9x4xf32>, %b: tensor<3x1xi32>, %c: tensor<2x4xf32>) {
  %0 = "stablehlo.scatter"(%a, %b, %c) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}> ({
  ^bb0(%p: tensor<f32>, %q: tensor<f32>):
    %r = stablehlo.add %p, %q : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) : (tensor<9x4xf32>, tensor<3x1xi32>, tensor<2x4xf32>) -> tensor<9x4xf32>
//                                        ^^^^^^^^^^^^^^^ shape-mismatch: dimension 0 of the updates has size 2, but runs along dimension 0 of scatter_indices, which has size 3
  return
}

// -----

func.func @f(%a: tensor<9x4xf32>, %b: tensor<3x1xi32>, %c: tensor<3x4xf32>) {
  %0 = "stablehlo.scatter"(%a, %b, %c) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}> ({
//     ^^^^^^^^^^^^^^^^^^^ element-type-mismatch: the region combines i32, which f32 does not widen to
  ^bb0(%p: tensor<i32>, %q: tensor<i32>):
    %r = stablehlo.add %p, %q : tensor<i32>
    stablehlo.return %r : tensor<i32>
  }) : (tensor<9x4xf32>, tensor<3x1xi32>, tensor<3x4xf32>) -> tensor<9x4xf32>
  return
}

// -----

func.func @f(%a: tensor<2xi32>) {
  "stablehlo.case"(%a) ({
    stablehlo.return
  }) : (tensor<2xi32>) -> ()
//      ^^^^^^^^^^^^^ rank-mismatch: index is tensor<2xi32>, but must have rank 0
  return
}

// -----

func.func @f(%a: tensor<i1>, %b: tensor<f32>) {
  %0 = "stablehlo.if"(%a) ({
//     ^^^^^^^^^^^^^^ type-mismatch: the returned value is tensor<i1>, but stablehlo.if gives tensor<f32>
    stablehlo.return %b : tensor<f32>
  }, {
    stablehlo.return %a : tensor<i1>
  }) : (tensor<i1>) -> tensor<f32>
  return
}

// -----

func.func @f(%a: tensor<f32>) {
  %0 = stablehlo.while(%x = %a) : tensor<f32>
//     ^^^^^^^^^^^^^^^ type-mismatch: the returned value is tensor<f32>, but a loop's condition returns tensor<i1>
   cond {
    stablehlo.return %x : tensor<f32>
  } do {
    stablehlo.return %x : tensor<f32>
  }
  return
}

// -----

func.func @f(%a: tensor<f32>) {
  %0 = "stablehlo.optimization_barrier"(%a) : (tensor<f32>) -> tensor<f16>
//                                                             ^^^^^^^^^^^ element-type-mismatch: the result is tensor<f16>, but its operands make it tensor<f32>
  return
}

// -----

func.func @f(%a: tensor<f32>) {
  %0 = "stablehlo.tuple"(%a, %a) : (tensor<f32>, tensor<f32>) -> tuple<tensor<f32>>
//                                                               ^^^^^^^^^^^^^^^^^^ type-mismatch: the result is tuple<tensor<f32>>, but the operands make tuple<tensor<f32>, tensor<f32>>
  return
}

// -----

func.func @f(%a: tuple<tensor<f32>>) {
  %0 = stablehlo.get_tuple_element %a[1] : (tuple<tensor<f32>>) -> tensor<f32>
//                                    ^ out-of-bounds: there is no element 1: the tuple has 1
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %0 = "stablehlo.async_start"(%a) ({
//     ^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: the returned value is tensor<2xf32>, but the future holds tensor<4xf32>
  ^bb0(%x: tensor<4xf32>):
    %1 = stablehlo.slice %x [0:2] : (tensor<4xf32>) -> tensor<2xf32>
    stablehlo.return %1 : tensor<2xf32>
  }) : (tensor<4xf32>) -> !stablehlo.future<tensor<4xf32>>
  return
}

// -----

func.func @f(%a: !stablehlo.future<tensor<4xf32>>) {
  %0 = "stablehlo.async_done"(%a) : (!stablehlo.future<tensor<4xf32>>) -> tensor<2xf32>
//                                                                        ^^^^^^^^^^^^^ shape-mismatch: the result is tensor<2xf32>, but the future holds tensor<4xf32>
  return
}

// -----

func.func @f(%a: !stablehlo.future<f32>) {
//               ^^^^^^^^^^^^^^^^^^^^^^ invalid-type: a future holds tensors, not f32
  
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  stablehlo.custom_call @g(%a) {operand_layouts = [dense<0> : tensor<2xindex>], result_layouts = []} : (tensor<2x3xf32>) -> ()
//                                                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: the layout [0, 0] must name each dimension of tensor<2x3xf32> once
  return
}

// -----

func.func @f(%a: tensor<f32>) {
  %0 = stablehlo.custom_call @g(%a) {output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>]} : (tensor<f32>) -> tensor<f16>
//                                                            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: a result of tensor<f16> cannot alias tensor<f32>
  return
}

// -----

func.func private @g(tensor<f16>)
func.func @f(%a: tensor<f32>) {
  stablehlo.composite "my.op" %a {decomposition = @g} : (tensor<f32>) -> ()
//                            ^^ type-mismatch: the operand is tensor<f32>, but @g takes tensor<f16>
  return
}

// -----

func.func @f(%a: !stablehlo.token) {
  %0 = "stablehlo.infeed"(%a) : (!stablehlo.token) -> tensor<f32>
//     ^^^^^^^^^^^^^^^^^^ invalid-type: stablehlo.infeed gives tensors and then one token
  return
}

// -----

func.func @f(%a: !stablehlo.token) {
  %0 = "stablehlo.send"(%a) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>}> : (!stablehlo.token) -> !stablehlo.token
//                                             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: stablehlo.send with another device needs a channel of type 1, not 2
  return
}

// -----

func.func @f(%a: tensor<4x3xf32>) {
  %0 = "stablehlo.all_gather"(%a) <{all_gather_dim = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> : (tensor<4x3xf32>) -> tensor<6x3xf32>
//                                                                                                                                        ^^^^^^^^^^^^^^^ shape-mismatch: the result is tensor<6x3xf32>, but these groups give tensor<8x3xf32>
  return
}

// -----

func.func @f(%a: tensor<4x3xf32>) {
  %0 = "stablehlo.reduce_scatter"(%a) <{scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> ({
//     ^^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: the result is tensor<3x3xf32>, but these groups give tensor<2x3xf32>
  ^bb0(%p: tensor<f32>, %q: tensor<f32>):
    %r = stablehlo.add %p, %q : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) : (tensor<4x3xf32>) -> tensor<3x3xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %0 = "stablehlo.all_reduce"(%a) <{replica_groups = dense<[[0, 2]]> : tensor<1x2xi64>}> ({
//                                                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: process 1 is in no group
  ^bb0(%p: tensor<f32>, %q: tensor<f32>):
    %r = stablehlo.add %p, %q : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %0 = "stablehlo.all_reduce"(%a) <{replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> ({
//     ^^^^^^^^^^^^^^^^^^^^^^ element-type-mismatch: the region combines i32, which f32 does not widen to
  ^bb0(%p: tensor<i32>, %q: tensor<i32>):
    %r = stablehlo.add %p, %q : tensor<i32>
    stablehlo.return %r : tensor<i32>
  }) : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x3xf32>) {
  %0 = "stablehlo.all_to_all"(%a) <{split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = 2 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> : (tensor<4x3xf32>) -> tensor<8x1xf32>
//                                                                                                       ^^^^^^^ shape-mismatch: dimension 1 has size 3, which does not split in 2
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %0 = "stablehlo.collective_broadcast"(%a) <{replica_groups = dense<[[1, 1]]> : tensor<1x2xi64>}> : (tensor<4xf32>) -> tensor<4xf32>
//                                                             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: process 1 is listed 2 times
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %0 = "stablehlo.collective_permute"(%a) <{source_target_pairs = dense<[[0, 1], [2, 1]]> : tensor<2x2xi64>}> : (tensor<4xf32>) -> tensor<4xf32>
//                                                                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: process 1 is a target 2 times
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  %0 = stablehlo.cholesky %a : tensor<2x3xf32>
//                             ^^^^^^^^^^^^^^^ shape-mismatch: a must hold square matrices, but they are 2x3
  return
}

// -----

func.func @f(%a: tensor<3x3xf32>, %b: tensor<2x3xf32>) {
  %0 = "stablehlo.triangular_solve"(%a, %b) <{left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>}> : (tensor<3x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
//                                                                                                                                                                          ^^^^^^^^^^^^^^^ shape-mismatch: b is tensor<2x3xf32>, but must be 3x? with tensor<3x3xf32> on the left
  return
}

// -----

func.func @f(%a: tensor<8xf32>) {
  %0 = stablehlo.fft %a, type = RFFT, length = [8] : (tensor<8xf32>) -> tensor<8xcomplex<f32>>
//                                                                      ^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: the result is tensor<8xcomplex<f32>>, but this RFFT gives tensor<5xcomplex<f32>>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<2xf32>) {
  %0:3 = "stablehlo.batch_norm_training"(%a, %b, %b) <{epsilon = 0.1 : f32, feature_index = 1 : i64}> : (tensor<2x3xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>)
//                                                                                                                        ^^^^^^^^^^^^^ shape-mismatch: scale has 2 elements, but the operand's features number 3
  return
}

// -----

func.func @f(%a: tensor<f32>, %b: tensor<1xi32>) {
  %0 = stablehlo.rng %a, %a, %b, distribution = NORMAL : (tensor<f32>, tensor<f32>, tensor<1xi32>) -> tensor<?xf16>
//                                                                                                    ^^^^^^^^^^^^^ element-type-mismatch: the result is tensor<?xf16>, but must have the element type of a, which is tensor<f32>
  return
}

// -----

func.func @f(%a: tensor<2xui64>) {
  %0:2 = stablehlo.rng_bit_generator %a, algorithm = PHILOX : (tensor<2xui64>) -> (tensor<3xui64>, tensor<4xui32>)
//                                                                                 ^^^^^^^^^^^^^^ shape-mismatch: output_state is tensor<3xui64>, but the initial state makes it tensor<2xui64>
  return
}
