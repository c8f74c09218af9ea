func.func @valid(%n: index, %m: memref<?xf32>) {
  %0 = bufferization.alloc_tensor(%n) size_hint=%n : tensor<?xf32>
  %1 = bufferization.alloc_tensor() copy(%0) : tensor<?xf32>
  %2 = bufferization.to_tensor %m : memref<?xf32> to tensor<?xf32>
  return
}

// -----

func.func @missing_size() {
  %0 = bufferization.alloc_tensor() : tensor<?xf32>
//                                    ^^^^^^^^^^^^^ count-mismatch: needs 1 dynamic size, but has 0
  return
}

// -----

func.func @size_of_a_copy(%n: index, %t: tensor<?xf32>) {
  %0 = bufferization.alloc_tensor(%n) copy(%t) : tensor<?xf32>
//                                ^^ count-mismatch: a copy takes its sizes
  return
}
