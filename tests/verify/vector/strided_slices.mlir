func.func @slices(%v: vector<4x8x2xf32>, %s: vector<4x[8]xf32>) {
  %a = vector.extract_strided_slice %v {offsets = [2, 4], sizes = [2, 4], strides = [1, 1]} : vector<4x8x2xf32> to vector<2x4x2xf32>
  %row = vector.extract %a[0] : vector<4x2xf32> from vector<2x4x2xf32>
  %b = vector.insert_strided_slice %row, %v {offsets = [3, 4, 0], strides = [1, 1]} : vector<4x2xf32> into vector<4x8x2xf32>
  %c = vector.extract_strided_slice %s {offsets = [1, 0], sizes = [2, 8], strides = [1, 1]} : vector<4x[8]xf32> to vector<2x[8]xf32>
  %d = vector.insert_strided_slice %c, %s {offsets = [2, 0], strides = [1, 1]} : vector<2x[8]xf32> into vector<4x[8]xf32>
  return
}

// -----

func.func @overrun(%v: vector<8xf32>) {
  %x = vector.extract_strided_slice %v {offsets = [6], sizes = [4], strides = [1]} : vector<8xf32> to vector<4xf32>
  //                                               ^ out-of-bounds: a slice of 4 at offset 6 does not fit dimension 0 of vector<8xf32>, of size 8
  return
}

// -----

func.func @stride(%v: vector<8xf32>) {
  %x = vector.extract_strided_slice %v {offsets = [0], sizes = [4], strides = [2]} : vector<8xf32> to vector<4xf32>
  //                                                                           ^ invalid-attribute: the stride is 2, but only 1 is supported
  return
}

// -----

func.func @uneven_lists(%v: vector<8x8xf32>) {
  %x = vector.extract_strided_slice %v {offsets = [0, 0], sizes = [4], strides = [1, 1]} : vector<8x8xf32> to vector<4x8xf32>
  //                                                              ^^^ count-mismatch: this has 2 offsets, but 1 size
  return
}

// -----

func.func @wrong_result(%v: vector<8x8xf32>) {
  %x = vector.extract_strided_slice %v {offsets = [0], sizes = [4], strides = [1]} : vector<8x8xf32> to vector<4x4xf32>
  //                                                                                                    ^^^^^^^^^^^^^^^ shape-mismatch: the result is vector<4x4xf32>, but this slice is vector<4x8xf32>
  return
}

// -----

func.func @part_of_a_scalable_dimension(%v: vector<[8]xf32>) {
  %x = vector.extract_strided_slice %v {offsets = [0], sizes = [4], strides = [1]} : vector<[8]xf32> to vector<[4]xf32>
  //                                                            ^ out-of-bounds: the size is 4, but dimension 0 of vector<[8]xf32> is scalable, so it needs 8
  return
}

// -----

func.func @insertion_overrun(%v: vector<4x8xf32>, %s: vector<4xf32>) {
  %x = vector.insert_strided_slice %s, %v {offsets = [3, 5], strides = [1]} : vector<4xf32> into vector<4x8xf32>
  //                                                     ^ out-of-bounds: a slice of 4 at offset 5 does not fit dimension 1 of vector<4x8xf32>, of size 8
  return
}

// -----

func.func @missing_offset(%v: vector<4x8xf32>, %s: vector<4xf32>) {
  %x = vector.insert_strided_slice %s, %v {offsets = [3], strides = [1]} : vector<4xf32> into vector<4x8xf32>
  //                                                 ^^^ count-mismatch: this has 1 offset, but vector<4x8xf32> has rank 2
  return
}

// -----

func.func @fixed_into_scalable(%v: vector<[4]xf32>, %s: vector<4xf32>) {
  %x = vector.insert_strided_slice %s, %v {offsets = [0], strides = [1]} : vector<4xf32> into vector<[4]xf32>
  //                               ^^ shape-mismatch: a scalable dimension is inserted whole, but this puts 4 into [4]
  return
}
