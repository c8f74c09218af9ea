shard.grid @g(shape = 2x?x4)
func.func @f(%t: tensor<4xf32>) {
  %0 = shard.all_reduce %t on @g grid_axes = [0, 2] : tensor<4xf32> -> tensor<4xf32>
  %1 = shard.sharding @g split_axes = [[0]] halo_sizes = [1, 1] : !shard.sharding
  return
}

// -----

"shard.grid"() <{sym_name = "g", shape = array<i64: 2>}> : () -> ()

// -----

shard.grid @g(shape = 2x?x4)
func.func @f(%t: tensor<4xf32>) {
  %0 = shard.all_reduce %t on @g grid_axes = [0, 3] : tensor<4xf32> -> tensor<4xf32>
//                                           ^^^^^^ out-of-bounds: a grid of rank 3 has no axis 3
  %1 = shard.sharding @g split_axes = [[0]] halo_sizes = [1, 1] : !shard.sharding
  return
}

// -----

shard.grid @g(shape = 2x?x4)
func.func @f(%t: tensor<4xf32>) {
  %0 = shard.all_reduce %t on @g grid_axes = [2, 2] : tensor<4xf32> -> tensor<4xf32>
//                                           ^^^^^^ invalid-attribute: axis 2 is listed twice
  %1 = shard.sharding @g split_axes = [[0]] halo_sizes = [1, 1] : !shard.sharding
  return
}

// -----

shard.grid @g(shape = 2x?x4)
func.func @f(%t: tensor<4xf32>) {
  %0 = shard.all_reduce %t on @h grid_axes = [0, 2] : tensor<4xf32> -> tensor<4xf32>
//                            ^^ undefined-symbol: @h is not defined
  %1 = shard.sharding @g split_axes = [[0]] halo_sizes = [1, 1] : !shard.sharding
  return
}

// -----

shard.grid @g(shape = 2x?x4)
func.func @f(%t: tensor<4xf32>) {
  %0 = shard.all_reduce %t on @g grid_axes = [0, 2] : tensor<4xf32> -> tensor<4xf32>
  %1 = shard.sharding @g split_axes = [[0]] halo_sizes = [1, 1] sharded_dims_offsets = [0, 2, 4] : !shard.sharding
// error invalid-attribute: a sharding has halo_sizes or sharded_dims_offsets, but not both
  return
}

// -----

shard.grid @g(shape = ?x0x4x?)
func.func @f(%t: tensor<4xf32>) {
  %0 = shard.all_reduce %t on @g grid_axes = [0, 2] : tensor<4xf32> -> tensor<4xf32>
  %1 = shard.sharding @g split_axes = [[0]] halo_sizes = [1, 1] : !shard.sharding
  return
}

// -----

"shard.grid"() <{sym_name = "g", shape = array<i64: -2>}> : () -> ()
//                                       ^^^^^^^^^^^^^^ invalid-attribute: a grid needs one or more sizes that are not negative, but has [-2]

// -----

shard.grid @g(shape = 2x3x?)
func.func @f(%t: tensor<6x4xf32>) {
  %0 = shard.all_gather %t on @g grid_axes = [0, 1] gather_axis = 1 : tensor<6x4xf32> -> tensor<6x24xf32>
  %1 = shard.all_slice %t on @g grid_axes = [2] slice_axis = 0 : tensor<6x4xf32> -> tensor<?x4xf32>
  %2 = shard.all_to_all %t on @g grid_axes = [1] split_axis = 1 concat_axis = 0 : tensor<6x4xf32> -> tensor<18x?xf32>
  %3 = shard.all_to_all %t on @g grid_axes = [1] split_axis = 1 concat_axis = 1 : tensor<6x4xf32> -> tensor<6x4xf32>
  %4 = shard.broadcast %t on @g grid_axes = [1, 2] root = [2, 9] : (tensor<6x4xf32>) -> tensor<6x4xf32>
  %5 = shard.recv %t on @g grid_axes = [1] : (tensor<6x4xf32>) -> tensor<6x4xf32>
  %6:3 = shard.grid_shape @g : index, index, index
  %7 = shard.shift %t on @g grid_axes = [1] shift_axis = 1 offset = 2 : tensor<6x4xf32> -> tensor<6x4xf32>
  %8 = shard.sharding @g split_axes = [[], [5]] halo_sizes = [1, 1] : !shard.sharding
  return
}

// -----

shard.grid @g(shape = 2x3x?)
func.func @f(%t: tensor<6x4xf32>) {
  %0 = shard.all_gather %t on @g grid_axes = [0] gather_axis = 1 : tensor<6x4xf32> -> tensor<6x4xf32>
//                                                                                    ^^^^^^^^^^^^^^^ shape-mismatch: dimension 1 of the result must be 8, but is 4
  return
}

// -----

shard.grid @g(shape = 2x3x?)
func.func @f(%t: tensor<6x4xf32>) {
  %0 = shard.all_gather %t on @g grid_axes = [0] gather_axis = 2 : tensor<6x4xf32> -> tensor<6x4xf32>
//                                                             ^ out-of-bounds: tensor<6x4xf32> has no dimension 2
  return
}

// -----

shard.grid @g(shape = 2x3x?)
func.func @f(%t: tensor<6x4xf32>) {
  %0 = shard.all_slice %t on @g grid_axes = [1] slice_axis = 1 : tensor<6x4xf32> -> tensor<6x?xf32>
//                     ^^ shape-mismatch: dimension 1 is 4, which 3 devices cannot share evenly
  return
}

// -----

shard.grid @g(shape = 2x3x?)
func.func @f(%t: tensor<6x4xf32>) {
  %0 = shard.all_slice %t on @g grid_axes = [2] slice_axis = 1 : tensor<6x4xf32> -> tensor<6x2xf32>
//                                                                                  ^^^^^^^^^^^^^^^ shape-mismatch: dimension 1 of the result must be ?, but is 2
  return
}

// -----

shard.grid @g(shape = 2x3x?)
func.func @f(%t: tensor<6x4xf32>) {
  %0 = shard.broadcast %t on @g grid_axes = [0] root = [2] : (tensor<6x4xf32>) -> tensor<6x4xf32>
//                                                     ^^^ out-of-bounds: an axis of size 2 has no device 2
  return
}

// -----

shard.grid @g(shape = 2x3x?)
func.func @f(%t: tensor<6x4xf32>) {
  %0 = shard.send %t on @g grid_axes = [0] destination = [0, 0] : (tensor<6x4xf32>) -> tensor<6x4xf32>
//                                                       ^^^^^^ count-mismatch: destination needs 1 index, as grid_axes has, not 2
  return
}

// -----

shard.grid @g(shape = 2x3x?)
func.func @f(%t: tensor<6x4xf32>) {
  %0 = shard.shift %t on @g grid_axes = [1] shift_axis = 0 offset = 2 : tensor<6x4xf32> -> tensor<6x4xf32>
//                                                       ^ invalid-attribute: axis 0 is not in grid_axes
  return
}

// -----

shard.grid @g(shape = 2x3x?)
func.func @f(%t: tensor<6x4xf32>) {
  %0 = shard.process_multi_index on @g : index
//     ^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: this gives 3 results, one for each axis, but has 1
  return
}

// -----

shard.grid @g(shape = 2x3x?)
func.func @f(%t: tensor<6x4xf32>) {
  %0 = shard.process_linear_index on @h : index
//                                   ^^ undefined-symbol: @h is not defined
  return
}

// -----

shard.grid @g(shape = 2x3x?)
func.func @f(%t: tensor<6x4xf32>) {
  %0 = shard.sharding @g split_axes = [[0], [0]] : !shard.sharding
//                                    ^^^^^^^^^^ invalid-attribute: axis 0 is listed twice
  return
}

// -----

shard.grid @g(shape = 2x3x?)
func.func @f(%t: tensor<6x4xf32>) {
  %0 = shard.sharding @g split_axes = [[-1]] : !shard.sharding
//                                    ^^^^^^ out-of-bounds: a grid has no axis -1
  return
}

// -----

shard.grid @g(shape = 2x3x?)
func.func @f(%t: tensor<6x4xf32>) {
  %0 = shard.sharding @g split_axes = [[0]] halo_sizes = [1] : !shard.sharding
//                                                       ^^^ count-mismatch: halo_sizes needs 2 for each split dimension, so 2, not 1
  return
}

// -----

shard.grid @g(shape = 2x3x?)
func.func @f(%t: tensor<6x4xf32>) {
  %0 = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 2, 6] : !shard.sharding
//                                                                 ^^^^^^^^^ invalid-attribute: offsets need a grid whose sizes are static
  return
}

// -----

shard.grid @g(shape = 2)
%0 = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 2] : !shard.sharding
//                                                               ^^^^^^ count-mismatch: the split over [0] needs 3 offsets, but has 2

// -----

shard.grid @g(shape = 2)
%0 = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 4, 2] : !shard.sharding
//                                                               ^^^^^^^^^ invalid-attribute: the offsets [0, 4, 2] must rise from 0

// -----

shard.grid @g(shape = [])
//                    ^^ invalid-attribute: a grid needs one or more sizes that are not negative, but has []
