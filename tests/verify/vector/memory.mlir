func.func @plain(%m: memref<4x8xf32>, %rows: memref<4xvector<8xf32>>, %gaps: memref<8xf32, strided<[2]>>, %i: index) {
  %a = vector.load %m[%i, %i] : memref<4x8xf32>, vector<8xf32>
  vector.store %a, %rows[%i] {nontemporal = true} : memref<4xvector<8xf32>>, vector<8xf32>
  %b = vector.load %gaps[%i] : memref<8xf32, strided<[2]>>, vector<1xf32>
  return
}

// -----

func.func @masked(%m: memref<?xf32>, %i: index, %on: vector<4xi1>, %at: vector<4xi32>, %v: vector<4xf32>, %t: tensor<8xf32>) {
  %a = vector.maskedload %m[%i], %on, %v : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %m[%i], %on, %a : memref<?xf32>, vector<4xi1>, vector<4xf32>
  %b = vector.expandload %m[%i], %on, %v : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %m[%i], %on, %b : memref<?xf32>, vector<4xi1>, vector<4xf32>
  %c = vector.gather %t[%i][%at], %on, %v : tensor<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %m[%i][%at], %on, %c : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  return
}

// -----

func.func @missing_index(%m: memref<4x8xf32>, %i: index) {
  %x = vector.load %m[%i] : memref<4x8xf32>, vector<8xf32>
  //                  ^^ count-mismatch: memref<4x8xf32> needs 2 indices, but this has 1
  return
}

// -----

func.func @other_elements(%m: memref<8xf32>, %i: index, %v: vector<8xi32>) {
  vector.store %v, %m[%i] : memref<8xf32>, vector<8xi32>
  //           ^^ element-type-mismatch: the vector is vector<8xi32>, but memref<8xf32> holds f32
  return
}

// -----

func.func @higher_rank(%m: memref<8xf32>, %i: index) {
  %x = vector.load %m[%i] : memref<8xf32>, vector<2x4xf32>
  //                                       ^^^^^^^^^^^^^^^ rank-mismatch: vector<2x4xf32> has more dimensions than memref<8xf32>
  return
}

// -----

func.func @strided_row(%m: memref<8xf32, strided<[2]>>, %i: index) {
  %x = vector.load %m[%i] : memref<8xf32, strided<[2]>>, vector<4xf32>
  //               ^^ invalid-layout: the last stride of memref<8xf32, strided<[2]>> must be 1, but is 2
  return
}

// -----

func.func @short_mask(%m: memref<8xf32>, %i: index, %on: vector<2xi1>, %v: vector<4xf32>) {
  vector.maskedstore %m[%i], %on, %v : memref<8xf32>, vector<2xi1>, vector<4xf32>
  //                         ^^^ shape-mismatch: the shape of the mask is 2, but the vector is vector<4xf32>
  return
}

// -----

func.func @other_pass_through(%m: memref<8xf32>, %i: index, %on: vector<4xi1>, %v: vector<4xf16>) {
  %x = vector.maskedload %m[%i], %on, %v : memref<8xf32>, vector<4xi1>, vector<4xf16> into vector<4xf32>
  //                                  ^^ type-mismatch: the pass-through value is vector<4xf16>, but the result is vector<4xf32>
  return
}

// -----

func.func @short_mask(%m: memref<16xf32>, %i: index, %mask: vector<2xi1>, %v: vector<4xf32>) {
  vector.compressstore %m[%i], %mask, %v : memref<16xf32>, vector<2xi1>, vector<4xf32>
  //                           ^^^^^ shape-mismatch: the shape of the mask is 2
  return
}
