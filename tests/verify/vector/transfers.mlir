func.func @transfers(%m: memref<?x?xf32>, %t: tensor<4x8xf32>, %i: index, %pad: f32, %on: vector<4x2xi1>) {
  %a = vector.transfer_read %m[%i, %i], %pad {in_bounds = [true]} : memref<?x?xf32>, vector<8xf32>
  %b = vector.transfer_read %t[%i, %i], %pad, %on {permutation_map = affine_map<(r, c) -> (c, 0, r)>} : tensor<4x8xf32>, vector<2x3x4xf32>
  vector.transfer_write %a, %m[%i, %i] {permutation_map = affine_map<(r, c) -> (r)>} : vector<8xf32>, memref<?x?xf32>
  %u = vector.transfer_write %a, %t[%i, %i] : vector<8xf32>, tensor<4x8xf32>
  return
}

// -----

func.func @vector_elements(%m: memref<?xvector<4xf32>>, %z: memref<f32>, %i: index, %pad: vector<4xf32>, %s: f32) {
  %a = vector.transfer_read %m[%i], %pad : memref<?xvector<4xf32>>, vector<2x4xf32>
  %b = vector.transfer_read %z[], %s : memref<f32>, vector<f32>
  vector.transfer_write %b, %z[] : vector<f32>, memref<f32>
  return
}

// -----

func.func @needs_a_map(%m: memref<8xf32>, %i: index, %pad: f32) {
  %x = vector.transfer_read %m[%i], %pad : memref<8xf32>, vector<2x4xf32>
  //                                                      ^^^^^^^^^^^^^^^ rank-mismatch: vector<2x4xf32> does not fit the last dimensions of memref<8xf32>, so it needs a permutation_map
  return
}

// -----

func.func @too_many_flags(%m: memref<8xf32>, %i: index, %pad: f32) {
  %x = vector.transfer_read %m[%i], %pad {in_bounds = [true, true]} : memref<8xf32>, vector<4xf32>
  //                                                  ^^^^^^^^^^^^ count-mismatch: in_bounds has 2 flags, but the transfer has 1 dimension
  return
}

// -----

func.func @broadcasting_write(%m: memref<8xf32>, %i: index, %v: vector<4xf32>) {
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(d) -> (0)>} : vector<4xf32>, memref<8xf32>
  //                                                  ^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: each result of affine_map<(d0) -> (0)> must be a different dimension
  return
}

// -----

func.func @map_of_another_rank(%m: memref<8xf32>, %i: index, %pad: f32) {
  %x = vector.transfer_read %m[%i], %pad {permutation_map = affine_map<(r, c) -> (c)>} : memref<8xf32>, vector<4xf32>
  //                                                        ^^^^^^^^^^^^^^^^^^^^^^^^^ rank-mismatch: the map must have no symbols and, like memref<8xf32>, 1 dimension
  return
}

// -----

func.func @part_of_an_element(%m: memref<8xf32>, %i: index, %pad: f32) {
  %x = vector.transfer_read %m[%i], %pad : memref<8xf32>, vector<3xf16>
  //                                                      ^^^^^^^^^^^^^ shape-mismatch: a row of vector<3xf16> has 48 bits, which is not a multiple of the 32 in f32
  return
}

// -----

func.func @retired_attribute(%m: memref<8xf32>, %i: index, %pad: f32) {
  %x = vector.transfer_read %m[%i], %pad {masked = [false]} : memref<8xf32>, vector<4xf32>
  //                                               ^^^^^^^ invalid-attribute: write in_bounds instead of masked
  return
}

// -----

func.func @other_padding(%m: memref<f32>, %pad: f16) {
  %x = "vector.transfer_read"(%m, %pad) <{in_bounds = [], operandSegmentSizes = array<i32: 1, 0, 1, 0>, permutation_map = affine_map<() -> ()>}> : (memref<f32>, f16) -> vector<f32>
  //                              ^^^^ element-type-mismatch: the padding is f16, but memref<f32> holds f32
  return
}

// -----

func.func @dropped_tensor(%t: tensor<f32>, %v: vector<f32>) {
  "vector.transfer_write"(%v, %t) <{in_bounds = [], operandSegmentSizes = array<i32: 1, 1, 0, 0>, permutation_map = affine_map<() -> ()>}> : (vector<f32>, tensor<f32>) -> ()
  // error count-mismatch: this writes into 1 tensor, but has 0 tensor results
  return
}
