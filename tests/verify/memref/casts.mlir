func.func @f(%i: index, %m: memref<4x8xf32>, %bytes: memref<64xi8, strided<[1]>>, %shape: memref<1xindex>) {
  %0 = memref.cast %m : memref<4x8xf32> to memref<?x8xf32, strided<[8, ?], offset: ?>>
  %1 = memref.cast %m : memref<4x8xf32> to memref<*xf32>
  %2 = memref.memory_space_cast %m : memref<4x8xf32> to memref<4x8xf32, 1>
  %3 = memref.reinterpret_cast %1 to offset: [2], sizes: [%i, 4], strides: [4, 1] : memref<*xf32> to memref<?x4xf32, strided<[4, 1], offset: ?>>
  %4 = memref.reshape %m(%shape) : (memref<4x8xf32>, memref<1xindex>) -> memref<32xf32>
  %5 = memref.view %bytes[%i][%i] : memref<64xi8, strided<[1]>> to memref<?x2xf32>
  %6:6 = memref.extract_strided_metadata %2 : memref<4x8xf32, 1> -> memref<f32, 1>, index, index, index, index, index
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %0 = memref.cast %m : memref<4xf32> to memref<4xf32, strided<[2]>>
//                                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-cast: memref<4xf32> cannot be cast to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %0 = memref.cast %m : memref<4xf32> to memref<4xf32, strided<[1], offset: 3>>
//                                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-cast: memref<4xf32> cannot be cast to memref<4xf32, strided<[1]
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %0 = memref.cast %m : memref<4xf32> to memref<4xf32, affine_map<(d0) -> (d0 mod 2)>>
//                                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-cast: memref<4xf32> cannot be cast to memref<4xf32, affine_map<(d0)
  return
}

// -----

func.func @f(%m: memref<*xf32>) {
  %0 = memref.cast %m : memref<*xf32> to memref<*xf32>
//                                       ^^^^^^^^^^^^^ invalid-cast: one side of a cast must have a rank
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %0 = memref.memory_space_cast %m : memref<4xf32> to memref<?xf32, 1>
//                                                    ^^^^^^^^^^^^^^^^ invalid-cast: only the memory space may change, but this casts memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [2, 3], strides: [4, 1] : memref<8xf32> to memref<2x4xf32>
//                                                           ^ shape-mismatch: this size is 3, but memref<2x4xf32> has 4 there
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index) {
  %0 = memref.reinterpret_cast %m to offset: [%i], sizes: [8], strides: [1] : memref<8xf32> to memref<8xf32>
//                                            ^^ invalid-layout: this offset is ?, but memref<8xf32> has 0 there
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  %0 = memref.reinterpret_cast %m to offset: [0, 0], sizes: [8], strides: [1] : memref<8xf32> to memref<8xf32>
//                                           ^^^^^^ count-mismatch: this lists 2 values, but a memref has one offset
  return
}

// -----

func.func @f(%m: memref<8xf32>, %shape: memref<2xi32>) {
  %0 = memref.reshape %m(%shape) : (memref<8xf32>, memref<2xi32>) -> memref<8xf32>
//                       ^^^^^^ rank-mismatch: the shape has length 2, but the result has rank 1
  return
}

// -----

func.func @f(%m: memref<64xi8>, %i: index) {
  %0 = memref.view %m[%i][] : memref<64xi8> to memref<?xf32>
//                                             ^^^^^^^^^^^^^ count-mismatch: memref<?xf32> has 1 dynamic size, but this gives 0
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %0:4 = memref.extract_strided_metadata %m : memref<4xf32> -> memref<i32>, index, index, index
//                                                             ^^^^^^^^^^^ type-mismatch: base_buffer is memref<i32>, but memref.extract_strided_metadata
  return
}
