func.func @f(%i: index, %m: memref<8x1x16xf32>) {
  %0 = memref.subview %m[1, 0, 2] [2, 1, 4] [2, 1, 3] : memref<8x1x16xf32> to memref<2x1x4xf32, strided<[32, 16, 3], offset: 18>>
  %1 = memref.subview %m[%i, 0, 0] [1, 1, %i] [1, 1, 1] : memref<8x1x16xf32> to memref<?xf32, strided<[1], offset: ?>>
  %2 = memref.subview %m[0, 0, 0] [1, 1, 4] [2, 1, 1] : memref<8x1x16xf32> to memref<1x4xf32, strided<[16, 1]>>
  %3 = memref.subview %m[0, 0, 0] [1, 1, 4] [2, 1, 1] : memref<8x1x16xf32> to memref<1x4xf32, strided<[32, 1]>>
  return
}

// -----

func.func @f(%m: memref<8x8xf32>) {
  %0 = memref.subview %m[0] [4, 4] [1, 1] : memref<8x8xf32> to memref<4x4xf32, strided<[8, 1]>>
//                      ^^^ count-mismatch: this lists 1 value, but the source has rank 2
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  %0 = memref.subview %m[-1] [4] [1] : memref<8xf32> to memref<4xf32>
//                       ^^ out-of-bounds: an offset cannot be negative, but this is -1
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  %0 = memref.subview %m[0] [4] [1] : memref<8xf32> to memref<4x1xf32>
//                                                     ^^^^^^^^^^^^^^^ rank-mismatch: the slice has rank 2, but is cut from rank 1
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  %0 = memref.subview %m[0] [4] [1] : memref<8xf32> to memref<3xf32>
//                          ^^^ shape-mismatch: the sizes give a slice of 4, but its type is memref<3xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  %0 = memref.subview %m[0] [4] [1] : memref<8xf32> to memref<4xi32>
//                                                     ^^^^^^^^^^^^^ element-type-mismatch: the slice has i32 elements, but is cut from memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  %0 = memref.subview %m[8] [1] [1] : memref<8xf32> to memref<1xf32, strided<[1], offset: 8>>
//                       ^ out-of-bounds: the offset 8 is outside dimension 0, whose size is 8
  return
}

// -----

func.func @f(%m: memref<8x8xf32>) {
  %0 = memref.subview %m[0, 2] [8, 4] [1, 2] : memref<8x8xf32> to memref<8x4xf32, strided<[8, 2], offset: 2>>
//                                 ^ out-of-bounds: the slice reaches index 8 of dimension 1, whose size is 8
  return
}

// -----

func.func @f(%m: memref<8x8xf32>) {
  %0 = memref.subview %m[1, 0] [4, 4] [1, 1] : memref<8x8xf32> to memref<4x4xf32>
//                                                                ^^^^^^^^^^^^^^^ invalid-layout: the result must have strided<[8, 1], offset: 8>, but has the
  return
}

// -----

func.func @f(%m: memref<8xf32, affine_map<(d0) -> (d0 mod 2)>>) {
  %0 = memref.subview %m[0] [4] [1] : memref<8xf32, affine_map<(d0) -> (d0 mod 2)>> to memref<4xf32>
//                    ^^ invalid-layout: the source must be strided, but is memref<8xf32
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  %0 = "memref.subview"(%m) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 4>, static_strides = array<i64: 1>}> : (memref<8xf32>) -> memref<4xf32>
//                                                                                           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: static_offsets has 1 dynamic value, but offsets has 0 operands
  return
}

// -----

func.func @f(%m: memref<?x?x?x2xf32>, %i: index) {
  %0 = memref.subview %m[0, 0, 0, 0] [1, 1, %i, 1] [1, 1, 1, %i] : memref<?x?x?x2xf32> to memref<1x1x?xf32, strided<[?, ?, 2]>>
//                                                                                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: the slice has strided<[?, ?, 2, ?]>, whose strides do not tell
  return
}
