func.func @valid(%any: memref<*xf32>, %row: memref<1x4xf32, strided<[4, 1]>>) {
  %same = memref.cast %any : memref<*xf32> to memref<*xf32>
  %padded = memref.cast %row : memref<1x4xf32, strided<[4, 1]>> to memref<1x4xf32, strided<[8, 1]>>
  return
}

// -----

func.func @other_stride(%rows: memref<2x4xf32, strided<[4, 1]>>) {
  %padded = memref.cast %rows : memref<2x4xf32, strided<[4, 1]>> to memref<2x4xf32, strided<[8, 1]>>
  //                                                                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-cast: memref<2x4xf32, strided<[4, 1]>> cannot be cast to memref<2x4xf32, strided<[8, 1]>>: the stride of dimension 0 would change from 4 to 8
  return
}

// -----

func.func @no_index(%m: memref<4xf32>) {
  %old = memref.generic_atomic_rmw %m[] : memref<4xf32> {
  //                               ^^ count-mismatch: memref<4xf32> has rank 1, but this gives 0 indices
  ^body(%x: f32):
    memref.atomic_yield %x : f32
  }
  return
}

// -----

func.func @static_for_dynamic(%m: memref<?xf32>) {
  %rows = memref.expand_shape %m [[0, 1]] output_shape [2, 4] : memref<?xf32> into memref<?x4xf32>
  //                                                    ^ shape-mismatch: this size is 2, but memref<?x4xf32> has ? there
  return
}
