func.func @dynamic_sizes_are_compatible(%a: tensor<?xf32>, %b: tensor<4xf32>, %c: tensor<3x1xf32>) {
  %0 = "arith.addf"(%a, %b) : (tensor<?xf32>, tensor<4xf32>) -> tensor<?xf32>
  %1 = tosa.add %c, %c : (tensor<3x1xf32>, tensor<3x1xf32>) -> tensor<?x1xf32>
  return
}

// -----

func.func @same_type(%a: f32, %b: f16) {
  %0 = "arith.addf"(%a, %b) : (f32, f16) -> f32
//                                  ^^^ type-mismatch: rhs is f16, but must have the same type as lhs
  return
}

// -----

func.func @inferred_results_match_exactly(%a: tensor<4xf32>) {
  %0 = "math.exp"(%a) : (tensor<4xf32>) -> tensor<?xf32>
//                                         ^^^^^^^^^^^^^ type-mismatch: the result is tensor<?xf32>
  return
}

// -----

func.func @same_shape(%a: vector<4xf16>) {
  %0 = arith.extf %a : vector<4xf16> to vector<8xf32>
//                                      ^^^^^^^^^^^^^ shape-mismatch: the same shape as in
  return
}

// -----

func.func @elementwise(%a: vector<4xf16>) {
  %0 = arith.extf %a : vector<4xf16> to tensor<4xf32>
//                                      ^^^^^^^^^^^^^ type-mismatch: the same kind of container
  return
}

// -----

func.func @broadcast(%a: tensor<4xf32>, %b: tensor<3xf32>) {
  %0 = tosa.add %a, %b : (tensor<4xf32>, tensor<3xf32>) -> tensor<4xf32>
//                                       ^^^^^^^^^^^^^ shape-mismatch: does not broadcast
  return
}

// -----

func.func @derived(%a: vector<4xf32>) {
  %0 = vector.interleave %a, %a : vector<4xf32> -> vector<9xf32>
//                                                 ^^^^^^^^^^^^^ type-mismatch: must be vector<8xf32>
  return
}

// -----

func.func @derived_list(%a: f32, %b: f16) {
  %0 = "tensor.from_elements"(%a, %b) : (f32, f16) -> tensor<2xf32>
//                                            ^^^ type-mismatch: elements #1 is f16, but must be f32
  return
}

// -----

func.func @predicate(%a: f16) {
  %0 = vector.broadcast %a : f16 to vector<4xf32>
//                                  ^^^^^^^^^^^^^ element-type-mismatch: the element type of source, which is f16
  return
}
