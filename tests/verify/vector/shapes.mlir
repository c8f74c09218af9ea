func.func @shapes(%s: f32, %v: vector<1x4xf32>, %n: vector<2xindex>) {
  %a = vector.broadcast %s : f32 to vector<2x3xf32>
  %b = vector.broadcast %v : vector<1x4xf32> to vector<2x[3]x4xf32>
  %c = vector.transpose %b, [2, 0, 1] : vector<2x[3]x4xf32> to vector<4x2x[3]xf32>
  %d = vector.shape_cast %a : vector<2x3xf32> to vector<3x1x2xf32>
  %e = vector.bitcast %a : vector<2x3xf32> to vector<2x6xi16>
  %f = vector.bitcast %n : vector<2xindex> to vector<4xi32>
  return
}

// -----

func.func @type_cast(%m: memref<2x4xf32, 3>, %n: memref<2x4xf32, strided<[4, 1]>>) {
  %a = vector.type_cast %m : memref<2x4xf32, 3> to memref<2xvector<4xf32>, 3>
  %b = vector.type_cast %n : memref<2x4xf32, strided<[4, 1]>> to memref<vector<2x4xf32>>
  return
}

// -----

func.func @stretched_pair(%v: vector<2xf32>) {
  %x = vector.broadcast %v : vector<2xf32> to vector<3x4xf32>
  //                                          ^^^^^^^^^^^^^^^ shape-mismatch: only a size of 1 stretches, but dimension 0 of vector<2xf32> goes from 2 to 4
  return
}

// -----

func.func @lost_dimension(%v: vector<1x4xf32>) {
  %x = vector.broadcast %v : vector<1x4xf32> to vector<4xf32>
  //                                            ^^^^^^^^^^^^^ rank-mismatch: vector<4xf32> has fewer dimensions than vector<1x4xf32>
  return
}

// -----

func.func @repeated_dimension(%v: vector<2x2xf32>) {
  %x = vector.transpose %v, [1, 1] : vector<2x2xf32> to vector<2x2xf32>
  //                            ^ invalid-attribute: dimension 1 is listed twice
  return
}

// -----

func.func @untransposed(%v: vector<2x4xf32>) {
  %x = vector.transpose %v, [1, 0] : vector<2x4xf32> to vector<2x4xf32>
  //                                                    ^^^^^^^^^^^^^^^ shape-mismatch: the result is vector<2x4xf32>, but this permutation gives vector<4x2xf32>
  return
}

// -----

func.func @odd_row(%v: vector<3xf32>) {
  %a, %b = vector.deinterleave %v : vector<3xf32> -> vector<1xf32>
  //                           ^^ shape-mismatch: a row of 3 cannot be split in two
  return
}

// -----

func.func @lost_elements(%v: vector<2x4xf32>) {
  %x = vector.shape_cast %v : vector<2x4xf32> to vector<6xf32>
  //                                             ^^^^^^^^^^^^^ shape-mismatch: vector<6xf32> has 6 elements, but vector<2x4xf32> has 8
  return
}

// -----

func.func @changed_elements(%v: vector<2x4xf32>) {
  %x = vector.shape_cast %v : vector<2x4xf32> to vector<8xi32>
  //                                             ^^^^^^^^^^^^^ element-type-mismatch: the result has i32 elements, but the source has f32
  return
}

// -----

func.func @lost_scalability(%v: vector<2x[4]xf32>) {
  %x = vector.shape_cast %v : vector<2x[4]xf32> to vector<8xf32>
  //                                               ^^^^^^^^^^^^^ shape-mismatch: vector<8xf32> has 0 scalable dimensions, but vector<2x[4]xf32> has 1
  return
}

// -----

func.func @lost_bits(%v: vector<4xf32>) {
  %x = vector.bitcast %v : vector<4xf32> to vector<4xf16>
  //                                        ^^^^^^^^^^^^^ invalid-cast: a row of vector<4xf16> has 64 bits, but a row of vector<4xf32> has 128
  return
}

// -----

func.func @changed_rows(%v: vector<2x4xf32>) {
  %x = vector.bitcast %v : vector<2x4xf32> to vector<4x4xf16>
  //                                          ^^^^^^^^^^^^^^^ shape-mismatch: only the last size may change, but 2x4 becomes 4x4
  return
}

// -----

func.func @regrouped_wrongly(%m: memref<2x4xf32>) {
  %x = vector.type_cast %m : memref<2x4xf32> to memref<vector<4x2xf32>>
  //                                            ^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: the result is [4x2] in all, but the source is [2x4]
  return
}

// -----

func.func @gaps(%m: memref<2x4xf32, strided<[8, 1]>>) {
  %x = vector.type_cast %m : memref<2x4xf32, strided<[8, 1]>> to memref<vector<2x4xf32>>
  //                    ^^ invalid-layout: the source must be contiguous, but has the layout strided<[8, 1]>
  return
}
