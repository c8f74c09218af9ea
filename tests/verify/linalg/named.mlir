func.func @elementwise(%a: tensor<2x3xf32>, %n: tensor<2x3xi8>, %on: tensor<2x3xi1>, %s: f32, %row: tensor<3xf32>) {
  %b = linalg.fill ins(%s : f32) outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  %c = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%n : tensor<2x3xi8>) outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  %d = linalg.exp ins(%a : tensor<2x3xf32>) outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  %e = linalg.max ins(%a, %s : tensor<2x3xf32>, f32) outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  %f = linalg.select ins(%on, %a, %b : tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  %g = linalg.elementwise kind=#linalg.elementwise_kind<mul> indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>] ins(%a, %row : tensor<2x3xf32>, tensor<3xf32>) outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

#mk = affine_map<(m, n, k) -> (m, k)>
#kn = affine_map<(m, n, k) -> (k, n)>
#mn = affine_map<(m, n, k) -> (m, n)>
func.func @products(%a: memref<2x4xf16>, %b: memref<4x3xf16>, %bt: memref<3x4xf16>, %c: memref<2x3xf32>, %v: memref<4xf16>, %w: memref<2xf32>) {
  linalg.matmul ins(%a, %b : memref<2x4xf16>, memref<4x3xf16>) outs(%c : memref<2x3xf32>)
  linalg.matmul indexing_maps = [#mk, affine_map<(m, n, k) -> (n, k)>, #mn] ins(%a, %bt : memref<2x4xf16>, memref<3x4xf16>) outs(%c : memref<2x3xf32>)
  linalg.contract indexing_maps = [#mk, #kn, #mn] ins(%a, %b : memref<2x4xf16>, memref<4x3xf16>) outs(%c : memref<2x3xf32>)
  linalg.matvec ins(%a, %v : memref<2x4xf16>, memref<4xf16>) outs(%w : memref<2xf32>)
  return
}

// -----

func.func @batches(%a: memref<5x2x4xi8>, %b: memref<5x4x3xi8>, %k: memref<4xi8>, %c: memref<5x2x3xi32>, %d: memref<2x3xi32>, %zero: i32) {
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%k, %b : memref<4xi8>, memref<5x4x3xi8>) outs(%c : memref<5x2x3xi32>)
  linalg.batch_reduce_matmul ins(%a, %b : memref<5x2x4xi8>, memref<5x4x3xi8>) outs(%d : memref<2x3xi32>)
  linalg.quantized_batch_matmul ins(%a, %b, %zero, %zero : memref<5x2x4xi8>, memref<5x4x3xi8>, i32, i32) outs(%c : memref<5x2x3xi32>)
  return
}

// -----

func.func @windows(%image: memref<1x9x7x3xf32>, %filter: memref<3x3x3x8xf32>, %out: memref<1x4x3x8xf32>, %window: memref<3x1xi1>, %pooled: memref<1x7x7x3xf32>) {
  linalg.conv_2d_nhwc_hwcf {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[1, 2]> : vector<2xi64>} ins(%image, %filter : memref<1x9x7x3xf32>, memref<3x3x3x8xf32>) outs(%out : memref<1x4x3x8xf32>)
  linalg.pooling_nhwc_max ins(%image, %window : memref<1x9x7x3xf32>, memref<3x1xi1>) outs(%pooled : memref<1x7x7x3xf32>)
  return
}

// -----

func.func @random(%low: f64, %seed: i32, %out: memref<2x3xf32>) {
  linalg.fill_rng_2d ins(%low, %low, %seed : f64, f64, i32) outs(%out : memref<2x3xf32>)
  return
}

// -----

func.func @unequal_depths(%a: memref<2x4xf32>, %b: memref<5x3xf32>, %c: memref<2x3xf32>) {
  linalg.matmul ins(%a, %b : memref<2x4xf32>, memref<5x3xf32>) outs(%c : memref<2x3xf32>)
  //                    ^^ shape-mismatch: dimension 0 of memref<5x3xf32> is 5, but its loop d2 has 4 steps
  return
}

// -----

func.func @other_result(%a: tensor<2x2xf32>) {
  %x = linalg.matmul ins(%a, %a : tensor<2x2xf32>, tensor<2x2xf32>) outs(%a : tensor<2x2xf32>) -> tensor<?x2xf32>
  //                                                                                              ^^^^^^^^^^^^^^^ type-mismatch: the result is tensor<?x2xf32>, but its output is tensor<2x2xf32>
  return
}

// -----

func.func @missing_input(%a: memref<2x2xf32>) {
  linalg.matmul ins(%a : memref<2x2xf32>) outs(%a : memref<2x2xf32>)
  // error count-mismatch: this needs 2 inputs and 1 output, but has 1 input and 1 output
  return
}

// -----

#mk = affine_map<(m, n, k) -> (m, k)>
#kn = affine_map<(m, n, k) -> (k, n)>
#mn = affine_map<(m, n, k) -> (m, n)>
func.func @not_a_matmul(%a: memref<2x2xf32>) {
  linalg.matmul indexing_maps = [#mn, #kn, #mn] ins(%a, %a : memref<2x2xf32>, memref<2x2xf32>) outs(%a : memref<2x2xf32>)
  //                             ^^^ invalid-attribute: #mn is not a transpose or broadcast of affine_map<(d0, d1, d2) -> (d0, d2)> that linalg.matmul allows
  return
}

// -----

#id = affine_map<(i) -> (i)>
func.func @nothing_contracted(%a: memref<2xf32>) {
  linalg.contract indexing_maps = [#id, #id, #id] ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  //                              ^^^^^^^^^^^^^^^ invalid-attribute: no loop indexes both inputs but not the output, so nothing is contracted
  return
}

// -----

func.func @window_past_the_end(%a: memref<1x8x1xf32>, %w: memref<3x1x1xf32>, %out: memref<1x4x1xf32>) {
  linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>} ins(%a, %w : memref<1x8x1xf32>, memref<3x1x1xf32>) outs(%out : memref<1x4x1xf32>)
  //                                                              ^^ out-of-bounds: dimension 1 of memref<1x8x1xf32> is 8, but its index d1 * 2 + d3 reaches 8
  return
}

// -----

func.func @zero_stride(%a: memref<1x1x1xf32>) {
  linalg.conv_1d_nwc_wcf {strides = dense<0> : tensor<1xi64>} ins(%a, %a : memref<1x1x1xf32>, memref<1x1x1xf32>) outs(%a : memref<1x1x1xf32>)
  //                                ^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: strides cannot be 0
  return
}

// -----

func.func @other_fill(%a: memref<4xf32>, %n: i32) {
  linalg.fill ins(%n : i32) outs(%a : memref<4xf32>)
  //              ^^ element-type-mismatch: the value is i32, but memref<4xf32> holds f32
  return
}

// -----

func.func @integer_exponential(%a: memref<4xi32>) {
  linalg.exp ins(%a : memref<4xi32>) outs(%a : memref<4xi32>)
  //                                      ^^ invalid-type: exp cannot be applied to i32 elements
  return
}

// -----

func.func @mixed_sum(%a: memref<4xf32>, %b: memref<4xf16>) {
  linalg.add ins(%a, %b : memref<4xf32>, memref<4xf16>) outs(%a : memref<4xf32>)
  //                 ^^ element-type-mismatch: this has f16 elements, but the output has f32
  return
}

// -----

func.func @no_conversion(%a: memref<4xbf16>, %b: memref<4xf16>) {
  linalg.copy ins(%a : memref<4xbf16>) outs(%b : memref<4xf16>)
  //              ^^ invalid-cast: bf16 cannot be converted to the output's f16
  return
}

// -----

func.func @real_factor(%a: memref<4xf32>, %b: memref<4xcomplex<f32>>, %out: memref<complex<f32>>) {
  linalg.dot ins(%a, %b : memref<4xf32>, memref<4xcomplex<f32>>) outs(%out : memref<complex<f32>>)
  //             ^^ element-type-mismatch: this has f32 elements, but the output has complex<f32>
  return
}

// -----

func.func @remembered_maps(%a: memref<?xf32>) {
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(i, w) -> (i * 2)>, affine_map<(i, w) -> (w)>, affine_map<(i, w) -> (i)>]} ins(%a, %a : memref<?xf32>, memref<?xf32>) outs(%a : memref<?xf32>)
  // error invalid-attribute: the input's index d0 * 2 is neither a loop nor a sum of two scaled loops
  return
}

// -----

func.func @sum_of_sums(%a: memref<4xf32>, %out: memref<f32>) {
  "linalg.dot"(%a, %a, %out) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  // error invalid-region: the body must add the inputs' product to the output
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %term = arith.addf %x, %y : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<f32>) -> ()
  return
}
