#e = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed), posWidth = 32, crdWidth = 8}>
func.func private @f(tensor<8x?xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = (i, j, k) -> (k : loose_compressed(nonordered, nonunique), i : singleton(nonunique, soa), j : singleton(soa)),}>
func.func private @f(tensor<2x3x4xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 floordiv 4 : dense, d1 mod 4 : structured[2, 4])}>
func.func private @f(tensor<8x8xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = {a, b, c, d} (i = a * 2 + c, j = b * 3 + d) -> (
  a = i floordiv 2 : dense, b = j floordiv 3 : compressed, c = i mod 2 : dense, d = j mod 3 : dense)}>
func.func private @f(tensor<4x6xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = [s] (d0, d1) -> (s * 3 * d0 : dense, d0 : dense, d1 : compressed)}>
func.func private @f(tensor<?x?xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = (d0 : #sparse_tensor<slice(1, ?, 2)>, d1) -> (d1 : dense, d0 : compressed)}>
func.func private @f(tensor<?x?xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = (d0) -> (d0 : compressed), explicitVal = 1.0 : f32, implicitVal = 0.0 : f32}>
func.func private @f(tensor<8xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = (d0) -> (d0 : compressed), explicitVal = #complex.number<:f32 1.0, 0.0>}>
func.func private @f(tensor<8xcomplex<f32>, #e>)

// -----

#a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), posWidth = 0}>
#b = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @same(%t: tensor<8x8xf32, #a>) -> tensor<8x8xf32, #b> {
  return %t : tensor<8x8xf32, #b>
}

// -----

#a = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed(nonordered)), posWidth = 8}>
#b = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @same_fields(%s: !sparse_tensor.storage_specifier<#a>) -> !sparse_tensor.storage_specifier<#b> {
  return %s : !sparse_tensor.storage_specifier<#b>
}

// -----

#v = #sparse_tensor.encoding<{map = (d0) -> (d0 : compressed)}>
#m = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
#s = #sparse_tensor.encoding<{map = (d0 : #sparse_tensor<slice(0, 4, 1)>, d1 : #sparse_tensor<slice(0, 4, 1)>) -> (d0 : dense, d1 : compressed)}>
func.func @other_dialects(%m: tensor<8x8xf32, #m>, %v: tensor<64xf32, #v>, %d: tensor<8x8xf32>, %x: f32, %shape: tensor<1xi32>) {
  %0 = tensor.extract_slice %m[0, 0] [4, 4] [1, 1] : tensor<8x8xf32, #m> to tensor<4x4xf32, #s>
  %1 = tensor.collapse_shape %m [[0, 1]] : tensor<8x8xf32, #m> into tensor<64xf32, #v>
  %2 = tensor.expand_shape %v [[0, 1]] output_shape [8, 8] : tensor<64xf32, #v> into tensor<8x8xf32, #m>
  %3 = tensor.expand_shape %v [[0, 1]] output_shape [8, 8] : tensor<64xf32, #v> into tensor<8x8xf32>
  %4 = tensor.cast %m : tensor<8x8xf32, #m> to tensor<?x?xf32>
  %5 = tensor.pad %m low[1, 1] high[0, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<8x8xf32, #m> to tensor<9x9xf32>
  %6 = linalg.matmul ins(%m, %d : tensor<8x8xf32, #m>, tensor<8x8xf32>) outs(%2 : tensor<8x8xf32, #m>) -> tensor<8x8xf32, #m>
  %7 = tensor.concat dim(0) %m, %d : (tensor<8x8xf32, #m>, tensor<8x8xf32>) -> tensor<16x8xf32, #m>
  %8 = tensor.insert_slice %0 into %d[0, 0] [4, 4] [1, 1] : tensor<4x4xf32, #s> into tensor<8x8xf32>
  %9 = tensor.reshape %m(%shape) : (tensor<8x8xf32, #m>, tensor<1xi32>) -> tensor<64xf32, #v>
  %10 = linalg.transpose ins(%m : tensor<8x8xf32, #m>) outs(%d : tensor<8x8xf32>) permutation = [1, 0]
  %11 = arith.constant sparse<[[0, 0]], [1.0]> : tensor<8x8xf32, #m>
  %12 = tensor.extract_slice %m[0, 0] [1, 4] [1, 1] : tensor<8x8xf32, #m> to tensor<4xf32, #v>
  %13 = arith.cmpf olt, %m, %m : tensor<8x8xf32, #m>
  %14 = arith.select %13, %m, %m : tensor<8x8xi1, #m>, tensor<8x8xf32, #m>
  %15 = bufferization.to_buffer %m : tensor<8x8xf32, #m> to memref<8x8xf32>
  return
}

// -----

#e = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed), posWidth = 12, crdWidth = 8}>
// error invalid-attribute: posWidth is one of 0, 8, 16, 32, 64, not 12 : i64
func.func private @f(tensor<8x?xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed), width = 32, crdWidth = 8}>
// error unknown-keyword: expected one of `map`, `posWidth`, `crdWidth`, `explicitVal`,
func.func private @f(tensor<8x?xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed), posWidth = 32, crdWidth = 8}>
func.func private @f(tensor<8xf32, #e>)
//                                 ^^ rank-mismatch: this encoding is for 2 dimensions, but the tensor has 1

// -----

#e = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : singleton, d1 : compressed), posWidth = 32, crdWidth = 8}>
// error invalid-attribute: the first level cannot be a singleton
func.func private @f(tensor<8x?xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : singleton), posWidth = 32, crdWidth = 8}>
// error invalid-attribute: a singleton level follows a compressed one, not a dense one
func.func private @f(tensor<8x?xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : batch), posWidth = 32, crdWidth = 8}>
// error invalid-attribute: batch levels come first, but one follows a dense level
func.func private @f(tensor<8x?xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed(soa)), posWidth = 32, crdWidth = 8}>
// error invalid-attribute: a compressed level cannot be soa
func.func private @f(tensor<8x?xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d0 : compressed), posWidth = 32, crdWidth = 8}>
// error invalid-attribute: the map must permute the dimensions, or split them by floordiv and
func.func private @f(tensor<8x?xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d2 : compressed), posWidth = 32, crdWidth = 8}>
// error invalid-attribute: d2 is not one of the declared dimensions or symbols
func.func private @f(tensor<8x?xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense), posWidth = 32, crdWidth = 8}>
// error invalid-attribute: this maps 2 dimensions to 1 level, but each dimension needs a level
func.func private @f(tensor<8x?xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = (d0, d0) -> (d0 : dense, d1 : compressed), posWidth = 32, crdWidth = 8}>
//                                       ^^ invalid-attribute: d0 is declared twice
func.func private @f(tensor<8x?xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense(nonunique), d1 : compressed), posWidth = 32, crdWidth = 8}>
// error invalid-attribute: a dense level cannot be nonunique
func.func private @f(tensor<8x?xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = (i, j, k) -> (k : loose_compressed(nonordered, nonunique), i : singleton(nonunique, soa), j : singleton),}>
// error invalid-attribute: of singleton levels in a row, all or none must be soa
func.func private @f(tensor<2x3x4xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 floordiv 4 : dense, d1 mod 4 : structured[2, 8])}>
// error invalid-attribute: a structured[2, 8] level needs a map that makes blocks of 8
func.func private @f(tensor<8x8xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 floordiv 4 : dense, d1 mod 4 : structured[5, 4])}>
// error invalid-attribute: a structured level is [n, m] with 0 <= n <= m, not [5, 4]
func.func private @f(tensor<8x8xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed, d1 floordiv 4 : dense, d1 mod 4 : structured[2, 4])}>
// error invalid-attribute: a structured level comes last, after dense levels only
func.func private @f(tensor<8x8xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = {a, b, c, d} (i = a * 4 + c, j = b * 3 + d) -> (
// error invalid-attribute: the expressions for the dimensions must undo those for the levels
  a = i floordiv 2 : dense, b = j floordiv 3 : compressed, c = i mod 2 : dense, d = j mod 3 : dense)}>
func.func private @f(tensor<4x6xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = {a, b, c, d, e} (i = a * 2 + c, j = b * 3 + d) -> (
// error count-mismatch: the map declares 5 levels, but defines 4
  a = i floordiv 2 : dense, b = j floordiv 3 : compressed, c = i mod 2 : dense, d = j mod 3 : dense)}>
func.func private @f(tensor<4x6xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = {b, a, c, d} (i = a * 2 + c, j = b * 3 + d) -> (
  a = i floordiv 2 : dense, b = j floordiv 3 : compressed, c = i mod 2 : dense, d = j mod 3 : dense)}>
//^ unknown-keyword: expected `b`, but found `a`
func.func private @f(tensor<4x6xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = [s] (d0 : #sparse_tensor<slice(1, 4, 1)>, d1) -> (s * 3 * d0 : dense, d0 : dense, d1 : compressed)}>
// error invalid-attribute: this maps 2 dimensions to 3 levels, but a slice has one level for
func.func private @f(tensor<?x?xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = (d0 : #sparse_tensor<slice(1, 0, 2)>, d1) -> (d1 : dense, d0 : compressed)}>
// error invalid-attribute: the size of a slice is `?` or at least 1, not 0
func.func private @f(tensor<?x?xf32, #e>)

// -----

#e = #sparse_tensor.encoding<{map = (d0) -> (d0 : compressed), explicitVal = 1.0 : f32, implicitVal = 2.0 : f32}>
func.func private @f(tensor<8xf32, #e>)
//                                 ^^ invalid-attribute: implicitVal must be zero, not 2.0 : f32

// -----

#e = #sparse_tensor.encoding<{map = (d0) -> (d0 : compressed), explicitVal = 1.0 : f32, implicitVal = 0.0 : f32}>
func.func private @f(tensor<8xf64, #e>)
//                                 ^^ element-type-mismatch: explicitVal is 1.0 : f32, but the tensor has f64 elements

// -----

#e = #sparse_tensor.encoding<{map = (d0) -> (d0 : compressed), explicitVal = "one", implicitVal = 0.0 : f32}>
// error invalid-attribute: explicitVal must be a number, not "one"
func.func private @f(tensor<8xf32, #e>)

// -----

#a = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed, j : compressed), posWidth = 0}>
#b = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @same(%t: tensor<8x8xf32, #a>) -> tensor<8x8xf32, #b> {
  return %t : tensor<8x8xf32, #b>
//       ^^ type-mismatch: %t is tensor<8x8xf32, #a>, but this use needs tensor<8x8xf32, #b>
}
