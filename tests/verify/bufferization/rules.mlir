func.func @dealloc(%m: memref<2xf32>, %c: i1) {
  %0 = bufferization.dealloc (%m : memref<2xf32>) if (%c) retain (%m : memref<2xf32>)
  return
}

// -----

func.func @copy(%t: tensor<2xf32>) {
  %0 = "bufferization.alloc_tensor"(%t) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @into_tensor(%t: tensor<2xf32>, %d: tensor<?xf32>) {
  %0 = bufferization.materialize_in_destination %t in %d : (tensor<2xf32>, tensor<?xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @into_memref(%t: tensor<2xf32>, %d: memref<2xf32>) {
  bufferization.materialize_in_destination %t in restrict writable %d : (tensor<2xf32>, memref<2xf32>) -> ()
  return
}

// -----

func.func @views(%t: tensor<2xf32>, %m: memref<?x4xf32, 1>) {
  %0 = bufferization.to_buffer %t : tensor<2xf32> to memref<2xf32>
  %1 = bufferization.to_tensor %m : memref<?x4xf32, 1> to tensor<?x4xf32>
  return
}

// -----

func.func @arguments(%t: tensor<2xf32> {bufferization.writable = true, bufferization.access = "read", bufferization.buffer_layout = strided<[2]>}) {
  %0 = memref.alloc() {bufferization.manual_deallocation} : memref<2xf32>
  return
}

// -----

func.func @dealloc(%m: memref<2xf32>, %c: i1) {
  %0 = bufferization.dealloc (%m : memref<2xf32>) if (%c, %c) retain (%m : memref<2xf32>)
//     ^^^^^^^^^^^^^^^^^^^^^ count-mismatch: this needs 1 condition, one for each of its memrefs operands, but has
  return
}

// -----

func.func @copy(%t: tensor<2xf32>) {
  %0 = "bufferization.alloc_tensor"(%t) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (tensor<2xf32>) -> tensor<3xf32>
//                                  ^^ type-mismatch: the copied tensor is tensor<2xf32>, but the result is tensor<3xf32>
  return
}

// -----

func.func @into_tensor(%t: tensor<2xf32>, %d: tensor<3xf32>) {
  %0 = bufferization.materialize_in_destination %t in %d : (tensor<2xf32>, tensor<3xf32>) -> tensor<3xf32>
// error shape-mismatch: tensor<2xf32> does not fit in tensor<3xf32>
  return
}

// -----

func.func @into_tensor(%t: tensor<2xf32>, %d: tensor<?xf32>) {
  %0 = bufferization.materialize_in_destination %t in %d : (tensor<2xf32>, tensor<?xf32>) -> tensor<2xf32>
// error type-mismatch: the result is tensor<2xf32>, but a tensor destination gives
  return
}

// -----

func.func @into_tensor(%t: tensor<2xf32>, %d: tensor<?xf32>) {
  %0 = bufferization.materialize_in_destination %t in restrict %d : (tensor<2xf32>, tensor<?xf32>) -> tensor<?xf32>
// error invalid-attribute: only a memref can be restrict, but this is tensor<?xf32>
  return
}

// -----

func.func @into_memref(%t: tensor<2xf32>, %d: memref<2xf32>) {
  bufferization.materialize_in_destination %t in restrict %d : (tensor<2xf32>, memref<2xf32>) -> ()
// error missing-attribute: a memref must be marked `writable`
  return
}

// -----

func.func @into_memref(%t: tensor<2xf32>, %d: memref<*xf32>) {
  bufferization.materialize_in_destination %t in restrict writable %d : (tensor<2xf32>, memref<*xf32>) -> ()
// error shape-mismatch: tensor<2xf32> does not fit in memref<*xf32>
  return
}

// -----

func.func @into_memref(%t: tensor<2xf32>, %d: vector<2xf32>) {
  bufferization.materialize_in_destination %t in restrict writable %d : (tensor<2xf32>, vector<2xf32>) -> ()
// error invalid-type: the destination must be a tensor or a memref, not vector<2xf32>
  return
}

// -----

func.func @views(%t: tensor<2xf32>, %m: memref<?x4xf32, 1>) {
  %0 = bufferization.to_buffer %t : tensor<2xf32> to memref<3xf32>
// error shape-mismatch: buffer is memref<3xf32>, but must have the same shape as tensor,
  %1 = bufferization.to_tensor %m : memref<?x4xf32, 1> to tensor<?x4xf32>
  return
}

// -----

func.func @views(%t: tensor<2xf32>, %m: memref<?x4xf32, 1>) {
  %0 = bufferization.to_buffer %t : tensor<2xf32> to memref<2xf32>
  %1 = bufferization.to_tensor %m : memref<?x4xf32, 1> to tensor<?x4xf64>
// error element-type-mismatch: the result is tensor<?x4xf64>, but must have the same element type as
  return
}

// -----

func.func @views(%t: tensor<2xf32>, %m: memref<?x4xf32, 1>) {
  %0 = bufferization.to_buffer %t : tensor<2xf32> to memref<*xf32>
// error shape-mismatch: memref<*xf32> does not have the shape of tensor<2xf32>
  %1 = bufferization.to_tensor %m : memref<?x4xf32, 1> to tensor<?x4xf32>
  return
}

// -----

func.func @views(%t: tensor<*xf32>, %m: memref<?x4xf32, 1>) {
  %0 = bufferization.to_buffer %t : tensor<*xf32> to memref<2xf32>
// error shape-mismatch: memref<2xf32> does not have the shape of tensor<*xf32>
  %1 = bufferization.to_tensor %m : memref<?x4xf32, 1> to tensor<?x4xf32>
  return
}

// -----

func.func @views(%t: tensor<2xf32>, %m: memref<?x4xf32, 1>) {
  %0 = bufferization.to_buffer %t : tensor<2xf32> to memref<2xf32>
  %1 = bufferization.to_tensor %m : memref<?x4xf32, 1> to tensor<2x4xf32>
// error shape-mismatch: tensor<2x4xf32> does not have the shape of memref<?x4xf32, 1>
  return
}

// -----

func.func @arguments(%t: tensor<2xf32> {bufferization.writable = 1, bufferization.access = "read", bufferization.buffer_layout = strided<[2]>}) {
// error invalid-attribute: the attribute bufferization.writable of argument #0 takes true or
  %0 = memref.alloc() {bufferization.manual_deallocation} : memref<2xf32>
  return
}

// -----

func.func @arguments(%t: tensor<2xf32> {bufferization.writable = true, bufferization.access = "peek", bufferization.buffer_layout = strided<[2]>}) {
// error invalid-attribute: the attribute bufferization.access of argument #0 takes one of
  %0 = memref.alloc() {bufferization.manual_deallocation} : memref<2xf32>
  return
}

// -----

func.func @arguments(%t: tensor<2xf32> {bufferization.writable = true, bufferization.access = "read", bufferization.buffer_layout = 2}) {
// error invalid-attribute: the attribute bufferization.buffer_layout of argument #0 takes a
  %0 = memref.alloc() {bufferization.manual_deallocation} : memref<2xf32>
  return
}

// -----

func.func @arguments(%t: tensor<2xf32> {bufferization.writeable = true, bufferization.access = "read", bufferization.buffer_layout = strided<[2]>}) {
// error invalid-attribute: the attribute bufferization.writeable of argument #0 is not one of
  %0 = memref.alloc() {bufferization.manual_deallocation} : memref<2xf32>
  return
}

// -----

func.func @arguments(%t: tensor<2xf32> {bufferization.writable = true, bufferization.access = "read", bufferization.buffer_layout = strided<[2]>}) {
  %0 = memref.alloc() {bufferization.escape} : memref<2xf32>
//                     ^^^^^^^^^^^^^^^^^^^^ invalid-attribute: bufferization.escape cannot be put on an op
  return
}

// -----

func.func private @f(tensor<4xf32> {bufferization.writable = true})
//                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: argument #0 cannot be bufferization.writable, since the function has no body

// -----

%0 = arith.constant {bufferization.manual_deallocation} 1 : i32
//                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: bufferization.manual_deallocation is for an op that allocates or frees, unlike arith.constant

// -----

%0 = memref.alloc() {bufferization.manual_deallocation} : memref<4xf32>
%1 = bufferization.to_tensor %0 : memref<4xf32> to memref<4xf32>
//                                                 ^^^^^^^^^^^^^ invalid-type: the result must be a type that implements TensorLikeType, but is memref<4xf32>
