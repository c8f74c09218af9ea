func.func @extract_and_insert(%v: vector<4x8xf32>, %i: index, %s: f32, %z: vector<f32>) {
  %row = vector.extract %v[3] : vector<8xf32> from vector<4x8xf32>
  %one = vector.extract %v[%i, 7] : f32 from vector<4x8xf32>
  %lane = vector.extract %v[0, -1] : vector<1xf32> from vector<4x8xf32>
  %only = vector.extract %z[] : f32 from vector<f32>
  %a = vector.insert %row, %v[%i] : vector<8xf32> into vector<4x8xf32>
  %b = vector.insert %s, %v[3, 7] : f32 into vector<4x8xf32>
  %c = vector.insert %s, %z[] : f32 into vector<f32>
  return
}

// -----

func.func @shuffle(%a: vector<2x4xi32>, %b: vector<3x4xi32>, %z: vector<f16>) {
  %rows = vector.shuffle %a, %b [4, 0, -1] : vector<2x4xi32>, vector<3x4xi32>
  %row = vector.extract %rows[2] : vector<4xi32> from vector<3x4xi32>
  %pair = vector.shuffle %z, %z [1, 0] : vector<f16>, vector<f16>
  return
}

// -----

func.func @scalable_parts(%whole: vector<[8]xf32>, %part: vector<4xf32>) {
  %a = vector.scalable.insert %part, %whole[4] : vector<4xf32> into vector<[8]xf32>
  %b = vector.scalable.extract %whole[8] : vector<4xf32> from vector<[8]xf32>
  return
}

// -----

func.func @elements(%v: vector<2xf32>, %w: vector<2x4xi8>) {
  %e:2 = vector.to_elements %v : vector<2xf32>
  %back = vector.from_elements %e#1, %e#0 : vector<2xf32>
  %wide = vector.interleave %w, %w : vector<2x4xi8> -> vector<2x8xi8>
  %even, %odd = vector.deinterleave %wide : vector<2x8xi8> -> vector<2x4xi8>
  %ramp = vector.step : vector<4xindex>
  %sum = vector.fma %v, %v, %back : vector<2xf32>
  vector.print %sum : vector<2xf32> punctuation <comma>
  vector.print str "done"
  return
}

// -----

func.func @index_past_the_end(%v: vector<4x8xf32>) {
  %x = vector.extract %v[1, 8] : f32 from vector<4x8xf32>
  //                        ^ out-of-bounds: index 8 is outside dimension 1 of vector<4x8xf32>, of size 8
  return
}

// -----

func.func @too_many_indices(%v: vector<4xf32>) {
  %x = vector.extract %v[1, 2] : f32 from vector<4xf32>
  //                    ^^^^^^ rank-mismatch: the position has 2 indices, but vector<4xf32> has rank 1
  return
}

// -----

func.func @wrong_row(%v: vector<4x8xf32>) {
  %x = vector.extract %v[1] : vector<4xf32> from vector<4x8xf32>
  //                          ^^^^^^^^^^^^^ shape-mismatch: the result is vector<4xf32>, but this position in vector<4x8xf32> holds vector<8xf32>
  return
}

// -----

func.func @scalar_into_a_row(%v: vector<4x8xf32>, %s: f32) {
  %x = vector.insert %s, %v[1] : f32 into vector<4x8xf32>
  //                 ^^ rank-mismatch: the value is f32, but this position in vector<4x8xf32> holds a vector of rank 1
  return
}

// -----

func.func @zero_rank_value(%v: vector<4xf32>, %s: vector<f32>) {
  %x = vector.insert %s, %v[1] : vector<f32> into vector<4xf32>
  //                 ^^ invalid-type: insert a scalar rather than the 0-D vector<f32>
  return
}

// -----

func.func @unequal_rows(%a: vector<2x4xi32>, %b: vector<2x8xi32>) {
  %x = vector.shuffle %a, %b [0] : vector<2x4xi32>, vector<2x8xi32>
  //                      ^^ shape-mismatch: only the first size may differ, but the shapes are 2x4 and 2x8
  return
}

// -----

func.func @unequal_ranks(%a: vector<2x4xi32>, %b: vector<4xi32>) {
  %x = vector.shuffle %a, %b [0] : vector<2x4xi32>, vector<4xi32>
  //                      ^^ rank-mismatch: vector<4xi32> has rank 1, but vector<2x4xi32> has rank 2
  return
}

// -----

func.func @mask_past_the_end(%a: vector<2xi32>) {
  %x = vector.shuffle %a, %a [0, 4] : vector<2xi32>, vector<2xi32>
  //                             ^ out-of-bounds: index 4 is outside the two vectors, whose indices end at 3
  return
}

// -----

func.func @empty_mask(%a: vector<2xi32>) {
  %x = vector.shuffle %a, %a [] : vector<2xi32>, vector<2xi32>
  //                         ^^ invalid-attribute: the mask needs at least one index
  return
}

// -----

func.func @misaligned_part(%whole: vector<[8]xf32>, %part: vector<4xf32>) {
  %x = vector.scalable.insert %part, %whole[2] : vector<4xf32> into vector<[8]xf32>
  //                                        ^ invalid-attribute: the position is 2, but must be a multiple of the length of vector<4xf32>
  return
}
