func.func @masks(%i: index, %m: memref<?xf32>, %pad: f32, %v: vector<4xf32>) {
  %a = vector.create_mask %i : vector<4xi1>
  %b = vector.constant_mask [2, 4] : vector<3x[4]xi1>
  %c = vector.constant_mask [1] : vector<i1>
  %d = vector.mask %a, %v { vector.transfer_read %m[%i], %pad : memref<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  vector.mask %a { vector.transfer_write %d, %m[%i] : vector<4xf32>, memref<?xf32> } : vector<4xi1>
  %e = vector.mask %a {
    %sum = vector.reduction <add>, %v : vector<4xf32> into f32
    vector.yield %sum : f32
  } : vector<4xi1> -> f32
  %f = vector.mask %a { vector.yield %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  vector.mask %a {} : vector<4xi1>
  return
}

// -----

func.func @missing_bound(%i: index) {
  %x = vector.create_mask %i : vector<2x4xi1>
  //   ^^^^^^^^^^^^^^^^^^ count-mismatch: vector<2x4xi1> needs 2 bounds, but this has 1
  return
}

// -----

func.func @bound_past_the_end() {
  %x = vector.constant_mask [2, 5] : vector<2x4xi1>
  //                            ^ out-of-bounds: the bound is 5, but dimension 1 of vector<2x4xi1> allows 0 to 4
  return
}

// -----

func.func @one_zero_bound() {
  %x = vector.constant_mask [0, 4] : vector<2x4xi1>
  //                        ^^^^^^ invalid-attribute: one bound of 0 empties the mask, so all must be 0, but they are [0, 4]
  return
}

// -----

func.func @short_mask(%on: vector<2xi1>, %v: vector<4xf32>) {
  %x = vector.mask %on { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<2xi1> -> f32
  //               ^^^ shape-mismatch: the mask is vector<2xi1>, but this vector.reduction needs vector<4xi1>
  return
}

// -----

func.func @unmaskable(%on: vector<4xi1>, %v: vector<4xf32>) {
  %x = vector.mask %on { arith.addf %v, %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  //   ^^^^^^^^^^^ invalid-region: arith.addf cannot be masked
  return
}

// -----

func.func @other_result(%on: vector<4xi1>, %v: vector<4xf32>) {
  %x = vector.mask %on { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f16
  //                                                                                             ^^^ type-mismatch: the result is f16, but vector.reduction gives f32
  return
}

// -----

func.func @needless_pass_through(%on: vector<4xi1>, %v: vector<4xf32>, %s: f32) {
  %x = vector.mask %on, %s { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  //                    ^^ invalid-operand: vector.reduction takes no pass-through value
  return
}
