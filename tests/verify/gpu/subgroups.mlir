func.func @exchanges(%x: f32, %lane: i32) {
  %sum = gpu.all_reduce add %x uniform {} : (f32) -> f32
  %most = gpu.all_reduce maxnumf %x {
  } : (f32) -> f32
  %product = gpu.all_reduce %x {
  ^combine(%a: f32, %b: f32):
    %c = arith.mulf %a, %b : f32
    gpu.yield %c : f32
  } : (f32) -> f32
  %least = gpu.subgroup_reduce minsi %lane cluster(size = 4, stride = 2) : (i32) -> i32
  %swapped, %valid = gpu.shuffle xor %x, %lane, %lane : f32
  %turned, %kept = gpu.rotate %x, 3, 16 : f32
  %first = gpu.subgroup_broadcast %x, first_active_lane : f32
  %chosen = gpu.subgroup_broadcast %x, specific_lane %lane : f32
  return
}

// -----

func.func @lane_0(%lane: index, %share: vector<2x4xf32>) {
  gpu.warp_execute_on_lane_0(%lane)[32] {}
  %back = gpu.warp_execute_on_lane_0(%lane)[32] args(%share : vector<2x4xf32>) -> vector<8x1xf32> {
  ^whole(%all: vector<8x32xf32>):
    gpu.yield %all : vector<8x32xf32>
  }
  return
}

// -----

func.func @f(%x: f32) {
  %r = gpu.all_reduce xor %x {} : (f32) -> f32
//                    ^^^ invalid-attribute: xor reduces integers, not f32
  return
}

// -----

func.func @f(%x: f32) {
  %r = gpu.all_reduce %x {} : (f32) -> f32
//     ^^^^^^^^^^^^^^ invalid-region: has neither
  return
}

// -----

func.func @f(%x: f32) {
  %r = gpu.all_reduce %x {
//     ^^^^^^^^^^^^^^ count-mismatch: the reduction takes 2
  ^combine(%a: f32):
    gpu.yield %a : f32
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  %r = gpu.all_reduce %x {
//     ^^^^^^^^^^^^^^ count-mismatch: the reduction needs 1
  ^combine(%a: f32, %b: f32):
    gpu.yield %a, %b : f32, f32
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  %r = gpu.all_reduce %x {
//     ^^^^^^^^^^^^^^ wrong-terminator: never gives its result
  ^combine(%a: f32, %b: f32):
    ub.unreachable
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  %r = gpu.subgroup_reduce add %x cluster(size = 6) : (f32) -> f32
//                                               ^ invalid-attribute: must be a power of two
  return
}

// -----

func.func @f(%x: f32) {
  %r = gpu.subgroup_reduce add %x {cluster_stride = 2 : i32} : (f32) -> f32
//                                                  ^^^^^^^ missing-attribute: needs a cluster_size
  return
}

// -----

func.func @f(%x: f32) {
  %r, %valid = gpu.rotate %x, 16, 16 : f32
//                            ^^ out-of-bounds: below the width, 16
  return
}

// -----

func.func @f(%x: f32) {
  %r = gpu.subgroup_broadcast %x, specific_lane : f32
//                                ^^^^^^^^^^^^^ count-mismatch: needs the lane
  return
}

// -----

func.func @f(%x: f32, %lane: i32) {
  %r = gpu.subgroup_broadcast %x, first_active_lane %lane : f32
//                                                  ^^^^^ invalid-operand: takes no lane
  return
}

// -----

func.func @f(%lane: index) {
  %r = gpu.warp_execute_on_lane_0(%lane)[32] -> f32 {}
//     ^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: its region yields 0
  return
}

// -----

func.func @f(%lane: index, %all: vector<64xf32>) {
  %r = gpu.warp_execute_on_lane_0(%lane)[32] -> vector<4xf32> {
//     ^^^^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: share of it among 32
    gpu.yield %all : vector<64xf32>
  }
  return
}
