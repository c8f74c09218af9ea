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
