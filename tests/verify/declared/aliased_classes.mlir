shard.grid @grid(shape = 2x2)
%split = shard.sharding @grid split_axes = [[0], [], [1]] : !shard.sharding

// -----

shard.grid @grid(shape = 2x2)
%split = shard.sharding @grid split_axes = [[70000]] : !shard.sharding
// error out-of-bounds: 70000 does not fit in i16
