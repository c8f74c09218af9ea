func.func @vector_for_scalar(%v: vector<4xf32>) {
  %first = vector.extract %v[0] : vector<1xf32> from vector<4xf32>
  //                              ^^^^^^^^^^^^^ shape-mismatch: the result is vector<1xf32>, but this position in vector<4xf32> holds f32
  return
}

// -----

func.func @backwards(%m: memref<4x4xf32, strided<[-4, 1]>>, %i: index) {
  %row = vector.load %m[%i, %i] : memref<4x4xf32, strided<[-4, 1]>>, vector<4xf32>
  //                 ^^ invalid-layout: memref<4x4xf32, strided<[-4, 1]>> has a negative stride, which vector.load does not allow
  return
}

// -----

func.func @aligned_tensor(%t: tensor<4xf32>, %i: index, %at: vector<4xi32>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  %picked = vector.gather %t[%i][%at], %mask, %v {alignment = 4} : tensor<4xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  //                                                          ^ invalid-attribute: an alignment needs a memref, but the base is tensor<4xf32>
  return
}

// -----

func.func @short_rows(%m: memref<16xf32>, %i: index, %mask: vector<1x2xi1>, %v: vector<1x4xf32>) {
  vector.compressstore %m[%i], %mask, %v : memref<16xf32>, vector<1x2xi1>, vector<1x4xf32>
  //                           ^^^^^ shape-mismatch: the shape of the mask is 1x2, but the vector is vector<1x4xf32>
  return
}
