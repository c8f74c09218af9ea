// Each gather that has a marker breaks one constraint. The labels are the specification's.

// Valid.
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// A dynamic size agrees with any.
func.func @f(%a: tensor<?x?x?xf32, #stablehlo.bounds<2, 8, 8>>, %i: tensor<2x?x?xui8>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<?x?x?xf32, #stablehlo.bounds<2, 8, 8>>, tensor<2x?x?xui8>) -> tensor<?x3x?xf32>
  return
}

// -----
// Older MHLO has unranked tensors and loose commas.
func.func @f(%a: tensor<*xf32>, %i: tensor<*xi32>) {
  %r = "mhlo.gather"(%a, %i) <{
    dimension_numbers = #mhlo.gather<
      offset_dims = [2,], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = dense<[1, 1, 2]> : tensor<3xi64>
  }> : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  return
}

// -----
// What is unknown is no error.
func.func @f(%a: tensor<2x5x4xf32>, %i: !my.indices) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = #my.sizes<1>
  }> : (tensor<2x5x4xf32>, !my.indices) -> tensor<2x3x2xf32>
  return
}

// -----
// C1
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2, 3], collapsed_slice_dims = [1], operand_batching_dims = [0],
//    ^^^^^^^^^^^^^^^^^^^^ rank-mismatch: has 2 dimensions, but the operand has 1
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C2
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 4>,
//                                                                                 ^ out-of-bounds: must be from 0 to 3
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C3
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0], start_index_map = [1, 2], index_vector_dim = 2>,
//                                       ^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: has 1 index
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C3, with an implicit index vector
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0], start_index_map = [], index_vector_dim = 2>,
//                                       ^^^^^^^^^^^^^^^^^^^^ count-mismatch: start_index_map has 0 dimensions
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C4
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2, 2], operand_batching_dims = [0], start_indices_batching_dims = [0],
//                      ^ invalid-attribute: dimension 2 is already in offset_dims
      start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C4
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [3, 2], operand_batching_dims = [0], start_indices_batching_dims = [0],
//                      ^ invalid-attribute: 2 follows 3
      start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C5
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [3], collapsed_slice_dims = [1], operand_batching_dims = [0],
//                   ^ out-of-bounds: the result has no dimension 3
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C5, with unranked indices
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<*xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [3], collapsed_slice_dims = [1], operand_batching_dims = [0],
//                   ^ out-of-bounds: its rank is 3
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<*xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C6
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [0], operand_batching_dims = [0],
//                                               ^ invalid-attribute: already in operand_batching_dims
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C7
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [2, 1], operand_batching_dims = [0],
//                                                  ^ invalid-attribute: collapsed_slice_dims must ascend
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C8
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [-1], operand_batching_dims = [0],
//                                               ^^ out-of-bounds: the operand has no dimension -1
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C9
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 2, 2>
//                              ^ out-of-bounds: dimension 1 is collapsed
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C10
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [2, 0],
//                                                                               ^ invalid-attribute: operand_batching_dims must ascend
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C11
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [3],
//                                                                            ^ out-of-bounds: the operand has no dimension 3
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C12
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "mhlo.gather"(%a, %i) <{
    dimension_numbers = #mhlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = dense<[2, 1, 2]> : tensor<3xi64>
//                       ^ out-of-bounds: dimension 0 is a batching dimension
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C13
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0, 0], start_index_map = [1], index_vector_dim = 2>,
//                                      ^ invalid-attribute: already in start_indices_batching_dims
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C14
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [3], start_index_map = [1], index_vector_dim = 2>,
//                                   ^ out-of-bounds: start_indices has no dimension 3
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C15
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [2], start_index_map = [1], index_vector_dim = 2>,
//                                   ^ invalid-attribute: already in index_vector_dim
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C16
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0, 1], start_index_map = [1], index_vector_dim = 2>,
//    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: operand_batching_dims has 1 dimension
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C17
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [1], start_index_map = [1], index_vector_dim = 2>,
//                                   ^ shape-mismatch: has size 3, but is batched
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C18
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0], start_index_map = [0], index_vector_dim = 2>,
//                                                          ^ invalid-attribute: already in operand_batching_dims
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C19
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0], start_index_map = [5], index_vector_dim = 2>,
//                                                          ^ out-of-bounds: the operand has no dimension 5
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C20
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 1>
//                ^^^^^^^^^^^^^^^^ rank-mismatch: slice_sizes has 2 numbers
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C21
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 1, 5>
//                                 ^ out-of-bounds: a slice of 5 does not fit
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C21
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 1, -2>
//                                 ^^ out-of-bounds: cannot have the size -2
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// C22
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
//     ^^^^^^^^^^^^^^^^^^ shape-mismatch: give tensor<2x3x2xf32>
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x4xf32>
  return
}

// -----
// C23
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
//     ^^^^^^^^^^^^^^^^^^ element-type-mismatch: give tensor<2x3x2xf32>
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf16>
  return
}

// -----
// Indices are integers.
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xf32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xf32>) -> tensor<2x3x2xf32>
//                         ^^^^^^^^^^^^^^^^^ invalid-type: must hold integers
  return
}

// -----
// Operands are tensors.
func.func @f(%a: memref<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 1, 2>
  }> : (memref<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
//      ^^^^^^^^^^^^^^^^^ invalid-type: must be a tensor
  return
}

// -----
// Slice sizes are needed.
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
//     ^^^^^^^^^^^^^^^^^^ missing-attribute: slice_sizes
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// Slice sizes are one list.
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = dense<1> : tensor<1x3xi64>
//                ^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: a list of integers
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// The flag is a boolean.
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0],
      start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 1, 2>, indices_are_sorted = 1
//                                                          ^ invalid-attribute: a boolean
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// A misspelt field.
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [1], index_vector_dim = 2, offset_dim = [2]>,
//                                                 ^^^^^^^^^^ unfamiliar-syntax: did you mean offset_dims?
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// A repeated field.
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = #stablehlo.gather<
      offset_dims = [2], collapsed_slice_dims = [1], start_index_map = [1],
      index_vector_dim = 2, offset_dims = [2]>,
//                          ^^^^^^^^^^^ invalid-attribute: given twice
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// Dimension numbers of another kind.
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "stablehlo.gather"(%a, %i) <{
    dimension_numbers = [1],
//                      ^^^ invalid-attribute: must be #stablehlo.gather or a dictionary
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// The dictionary form.
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "mhlo.gather"(%a, %i) <{
    dimension_numbers = {collapsed_slice_dims = dense<[0, 3]> : tensor<2xi64>},
//                                                        ^ out-of-bounds: no dimension 3
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// A misspelt key.
func.func @f(%a: tensor<2x5x4xf32>, %i: tensor<2x3x1xi32>) {
  %r = "mhlo.gather"(%a, %i) <{
    dimension_numbers = {index_vector = 2 : i64},
//                       ^^^^^^^^^^^^^^^^^^^^^^ unknown-keyword: did you mean index_vector_dim?
    slice_sizes = array<i64: 1, 1, 2>
  }> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x2xf32>
  return
}

// -----
// An alias is blamed whole.
#numbers = #stablehlo.gather<start_index_map = [7]>
func.func @f(%a: tensor<f32>, %i: tensor<i32>) {
  %r = "stablehlo.gather"(%a, %i) {dimension_numbers = #numbers, slice_sizes = array<i64>}
//                                                     ^^^^^^^^ out-of-bounds: no dimension 7
    : (tensor<f32>, tensor<i32>) -> tensor<f32>
  %s = "mhlo.gather"(%a) : (tensor<f32>) -> tensor<f32>
//     ^^^^^^^^^^^^^ count-mismatch: takes 2 operands, but has 1
  return
}
