func.func @f(%v: vector<2xf32>) {
  %r = spirv.CompositeExtract %v[2 : i32] : vector<2xf32>
//                               ^^^^^^^ out-of-bounds: index 2 is outside vector<2xf32>, which has 2 members
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  %r = spirv.CompositeExtract %v[0 : i32, 0 : i32] : vector<2xf32>
//                                        ^^^^^^^ invalid-type: this index is into f32, which has no members
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  %r = spirv.CompositeExtract %v[] : vector<2xf32>
//                              ^^ invalid-attribute: expected one or more indices, as in `[0 : i32]`, but found []
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  %r = spirv.CompositeExtract %v[0] : vector<2xf32>
//                              ^^^ invalid-attribute: indices must be an array of integers with type i32, but is [0 : i64]
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  %r = "spirv.CompositeExtract"(%v) <{indices = [0 : i32]}> : (vector<2xf32>) -> i32
//                                                                               ^^^ type-mismatch: this is i32, but the member is f32
  return
}

// -----

func.func @f(%n: i32, %s: !spirv.struct<(i32, f32)>) {
  %r = spirv.CompositeInsert %n, %s[1 : i32] : i32 into !spirv.struct<(i32, f32)>
//                           ^^ type-mismatch: this is i32, but the member is f32
  return
}

// -----

func.func @f(%x: f32, %v: vector<2xf32>) {
  %r = "spirv.CompositeInsert"(%x, %v) <{indices = [0 : i32]}> : (f32, vector<2xf32>) -> vector<3xf32>
//                                                                                       ^^^^^^^^^^^^^ type-mismatch: the result is vector<3xf32>, but the composite is vector<2xf32>
  return
}

// -----

func.func @f(%n: i32) {
  %r = spirv.CompositeConstruct %n, %n : (i32, i32) -> !spirv.struct<(i32, f32)>
//                                  ^^ type-mismatch: constituent #1 is i32, but !spirv.struct<(i32, f32)> holds f32
  return
}

// -----

func.func @f(%n: i32) {
  %r = spirv.CompositeConstruct %n : (i32) -> !spirv.struct<(i32, f32)>
//                                            ^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: this has 1 constituent, but !spirv.struct<(i32, f32)> needs 2
  return
}

// -----

func.func @f(%n: i32, %v: vector<2xf32>) {
  %r = spirv.CompositeConstruct %v, %n : (vector<2xf32>, i32) -> vector<3xf32>
//                                  ^^ element-type-mismatch: this is i32, but vector<3xf32> holds f32
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  %r = spirv.CompositeConstruct %v, %v : (vector<2xf32>, vector<2xf32>) -> vector<3xf32>
//                                                                         ^^^^^^^^^^^^^ count-mismatch: the constituents have 4 lanes, but vector<3xf32> has 3
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  %r = spirv.VectorShuffle [0 : i32] %v, %v : vector<2xf32>, vector<2xf32> -> vector<2xf32>
//                         ^^^^^^^^^ count-mismatch: this has 1 component, but the result has 2
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  %r = spirv.VectorShuffle [0 : i32, 4 : i32] %v, %v : vector<2xf32>, vector<2xf32> -> vector<2xf32>
//                                   ^^^^^^^ out-of-bounds: component 4 is outside the 4 lanes of the two vectors
  return
}
