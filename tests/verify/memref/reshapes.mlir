func.func @f(%i: index, %m: memref<?x8xf32, strided<[16, 2], offset: 4>>, %one: memref<f32>) {
  %0 = memref.expand_shape %m [[0, 1], [2, 3]] output_shape [%i, 2, 2, 4] : memref<?x8xf32, strided<[16, 2], offset: 4>> into memref<?x2x2x4xf32, strided<[32, 16, 8, 2], offset: 4>>
  %1 = memref.collapse_shape %m [[0, 1]] : memref<?x8xf32, strided<[16, 2], offset: 4>> into memref<?xf32, strided<[2], offset: 4>>
  %2 = memref.expand_shape %one [] output_shape [1, 1] : memref<f32> into memref<1x1xf32>
  %3 = memref.transpose %m (i, j) -> (j, i) : memref<?x8xf32, strided<[16, 2], offset: 4>> to memref<8x?xf32, strided<[2, 16], offset: 4>>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  %0 = memref.collapse_shape %m [[0], [1]] : memref<8xf32> into memref<2x4xf32>
//                                                              ^^^^^^^^^^^^^^^ rank-mismatch: collapsing cannot raise the rank, but it goes from 1 to 2
  return
}

// -----

func.func @f(%m: memref<2x4xf32>) {
  %0 = memref.collapse_shape %m [[0], [1]] : memref<2x4xf32> into memref<8xf32>
//                              ^^^^^^^^^^ count-mismatch: this has 2 groups, but memref<8xf32> has rank 1
  return
}

// -----

func.func @f(%m: memref<2x4xf32>) {
  %0 = memref.collapse_shape %m [[1, 0]] : memref<2x4xf32> into memref<8xf32>
//                               ^^^^^^ invalid-attribute: the group [1, 0] must count up from dimension 0
  return
}

// -----

func.func @f(%m: memref<2x4xf32>) {
  %0 = memref.collapse_shape %m [[0]] : memref<2x4xf32> into memref<2xf32>
//                              ^^^^^ rank-mismatch: the groups cover 1 dimension, but memref<2x4xf32> has 2
  return
}

// -----

func.func @f(%m: memref<2x4xf32>) {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x4xf32> into memref<?xf32>
//                                                              ^^^^^^^^^^^^^ shape-mismatch: the group [0, 1] has the sizes 2x4, which make 8, but dimension
  return
}

// -----

func.func @f(%m: memref<2x4xf32>) {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x4xf32> into memref<8xi32>
//                                                              ^^^^^^^^^^^^^ element-type-mismatch: the result has i32 elements, but the source has f32
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  %0 = memref.collapse_shape %m [] : memref<2xf32> into memref<f32>
//                                                      ^^^^^^^^^^^ shape-mismatch: rank 0 holds one element, so it cannot stand for 2
  return
}

// -----

func.func @f(%m: memref<2x4xf32, strided<[8, 1]>>) {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x4xf32, strided<[8, 1]>> into memref<8xf32, strided<[1]>>
//                               ^^^^^^ invalid-layout: the dimensions [0, 1] of memref<2x4xf32, strided<[8, 1]>> are
  return
}

// -----

func.func @f(%m: memref<8xf32, strided<[2]>>) {
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 4] : memref<8xf32, strided<[2]>> into memref<2x4xf32>
//                                                                                            ^^^^^^^^^^^^^^^ invalid-layout: the result must have strided<[8, 2]>, but has the identity
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  %0 = memref.expand_shape %m [[0, 1]] output_shape [8] : memref<8xf32> into memref<2x4xf32>
//                                                  ^^^ count-mismatch: this lists 1 value, but the result has rank 2
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 3] : memref<8xf32> into memref<2x4xf32>
//                                                      ^ shape-mismatch: this size is 3, but memref<2x4xf32> has 4 there
  return
}

// -----

func.func @f(%m: memref<2x4xf32>) {
  %0 = memref.transpose %m (i, j) -> (i, i) : memref<2x4xf32> to memref<2x2xf32>
//                         ^^^^^^^^^^^^^^^^ invalid-attribute: this must be a permutation of the 2 dimensions of
  return
}

// -----

func.func @f(%m: memref<2x4xf32>) {
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<2x4xf32> to memref<2x4xf32>
//                                                               ^^^^^^^^^^^^^^^ shape-mismatch: the transposed shape is 4x2, but the result is memref<2x4xf32>
  return
}

// -----

func.func @f(%m: memref<2x4xf32>) {
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<2x4xf32> to memref<4x2xf32>
//                                                               ^^^^^^^^^^^^^^^ invalid-layout: the result must have strided<[1, 4]>, but has the identity
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %0 = memref.transpose %m (i) -> (i) : memref<4xf32> to memref<4xf32>
//                                                       ^^^^^^^^^^^^^ invalid-layout: the result must have strided<[1]>, but has the identity layout
  return
}
