func.func @built(%n: index, %s: f32, %t: tensor<2x?xf32>, %u: tensor<3x4xf32>) {
  %a = tensor.empty(%n) : tensor<2x?xf32>
  %b = tensor.splat %s[%n] : tensor<?x4xf32>
  %c = tensor.from_elements %s, %s : tensor<1x2xf32>
  %d = tensor.concat dim(0) %t, %u : (tensor<2x?xf32>, tensor<3x4xf32>) -> tensor<5x4xf32>
  %e = tensor.generate %n {
  ^bb0(%i: index, %j: index):
    tensor.yield %s : f32
  } : tensor<?x3xf32>
  %f = tensor.pad %u nofold low[1, %n] high[2, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %s : f32
  } : tensor<3x4xf32> to tensor<6x9xf32>
  return
}

// -----

func.func @missing_size() {
  %x = tensor.empty() : tensor<2x?xf32>
  //                    ^^^^^^^^^^^^^^^ count-mismatch: tensor<2x?xf32> needs 1 dynamic size, but this has 0
  return
}

// -----

func.func @wrong_total(%t: tensor<2x4xf32>) {
  %x = tensor.concat dim(0) %t, %t : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x8xf32>
  //                                                                       ^^^^^^^^^^^^^^^ shape-mismatch: the result is tensor<2x8xf32>, but the inputs join to 4x4
  return
}

// -----

func.func @ragged(%t: tensor<2x4xf32>, %u: tensor<2x3xf32>) {
  %x = tensor.concat dim(0) %t, %u : (tensor<2x4xf32>, tensor<2x3xf32>) -> tensor<4x4xf32>
  //                            ^^ shape-mismatch: dimension 1 is 3 here, but 4 before
  return
}

// -----

func.func @wrong_padded_size(%t: tensor<4xf32>, %s: f32) {
  %x = tensor.pad %t low[1] high[2] {
  //   ^^^^^^^^^^ shape-mismatch: the result is tensor<8xf32>, but this padding gives [7]
  ^bb0(%i: index):
    tensor.yield %s : f32
  } : tensor<4xf32> to tensor<8xf32>
  return
}

// -----

func.func @missing_coordinate(%s: f32) {
  %x = tensor.generate {
  //   ^^^^^^^^^^^^^^^ count-mismatch: there is 1 block argument, but indexing tensor<2x3xf32> takes 2
  ^bb0(%i: index):
    tensor.yield %s : f32
  } : tensor<2x3xf32>
  return
}

// -----

func.func @other_element(%s: f16) {
  %x = tensor.generate {
  //   ^^^^^^^^^^^^^^^ type-mismatch: the yielded value is f16, but tensor<2xf32> holds f32
  ^bb0(%i: index):
    tensor.yield %s : f16
  } : tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>, %n: index, %zero: f32) {
  %padded = "tensor.pad"(%t, %n) <{operandSegmentSizes = array<i32: 1, 1, 0>, static_high = array<i64: 0>, static_low = array<i64: 1>}> ({
  // warning count-mismatch: static_low has 0 dynamic values, but low has 1 operand
  ^entry(%i: index):
    tensor.yield %zero : f32
  }) : (tensor<2xf32>, index) -> tensor<3xf32>
  return
}
