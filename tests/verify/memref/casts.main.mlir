func.func @forgotten_size(%m: memref<4xf32>) {
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [1] : memref<4xf32> to memref<?xf32>
  //                                                      ^ shape-mismatch: this size is 4, but memref<?xf32> has ? there
  return
}
