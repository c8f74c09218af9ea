tt.func @f(%a: tensor<6xf32>) {
  %0 = tt.precise_sqrt %a : tensor<6xf32>
  // error invalid-type: x has 6 elements, but Triton needs a power of two
  tt.return
}

// -----

tt.func @f(%a: f32) {
  %0 = tt.splat %a : f32 -> tensor<2048x1024xf32>
  // error invalid-type: the result has 2097152 elements, but Triton needs at most 1048576
  tt.return
}

// -----

tt.func @f(%a: tensor<4x!tt.ptr<f32>>, %m: tensor<8xi1>) {
  %0 = tt.load %a, %m : tensor<4x!tt.ptr<f32>>
  // error type-mismatch: %m is tensor<8xi1>, but this use needs tensor<4xi1>
  tt.return
}

// -----

tt.func @f(%a: !tt.ptr<f32>) {
  %0 = tt.load %a {cachePolicy = #tt.cache_policy<cache_modifier = wb, eviction_policy = evict_last>} : !tt.ptr<f32>
  // error invalid-cache-hint: the cache modifier is wb, but tt.load takes one of none, ca, cg, cv
  tt.return
}

// -----

tt.func @f(%a: !tt.ptr<f32>) {
  %0 = tt.atomic_load release, gpu, %a : (!tt.ptr<f32>) -> f32
  // error invalid-attribute: the ordering is release, but tt.atomic_load takes acquire or relaxed
  tt.return
}

// -----

tt.func @f(%a: !tt.ptr<i8>, %v: i8) {
  %0 = tt.atomic_poll acquire, gpu, %a, %v : !tt.ptr<i8>, i8 -> i1
  // error invalid-type: tt.atomic_poll needs elements of at least 16 bits, not i8
  tt.return
}

// -----

tt.func @f(%a: !tt.ptr<f16>, %v: f32) {
  %0 = tt.atomic_rmw fadd, relaxed, gpu, %a, %v : (!tt.ptr<f16>, f32) -> f32
  // error type-mismatch: ptr is !tt.ptr<f16>, but must be !tt.ptr<f32>, since val is f32
  tt.return
}

// -----

tt.func private @f(%a: !tt.ptr<tensor<4xf32>>)
// warning unfamiliar-syntax: a pointer points to an integer or a float, not to tensor<4xf32>

// -----

tt.func private @f(%a: !tt.ptr<f32, "globl">)
// warning unfamiliar-syntax: there is no address space "globl"; did you mean global?

// -----

tt.func private @f(%a: !tt.tensordesc<tensor<4xf32>>)
// warning unfamiliar-syntax: expected a shape and an element type, as in `64x32xf16`, but found `tensor`

// -----

tt.func @f(%a: !tt.ptr<f32>, %i: i32, %s: i64) {
  %0 = tt.make_tensor_descriptor %a, [%i, %i, %i], [%s] : <f32>, <4x4xf32>
  // error count-mismatch: this has 3 sizes, but 1 stride
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<8x8xf32>, %i: i32) {
  %0 = tt.descriptor_load %d[%i, %i] : !tt.tensordesc<8x8xf32> -> tensor<8x4xf32>
  // error shape-mismatch: the result is 8x4, but must have as many elements as the descriptor's block, which is 8x8
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<8x8xf32>, %i: i32) {
  %0 = tt.descriptor_load %d[%i, %i] : !tt.tensordesc<8x8xf32> -> tensor<8x8xf16>
  // error element-type-mismatch: the result holds f16, but the descriptor is of f32
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<2x8xf32>, %x: tensor<8xi32>, %i: i32) {
  %0 = tt.descriptor_gather %d[%x, %i] : (!tt.tensordesc<2x8xf32>, tensor<8xi32>, i32) -> tensor<8x8xf32>
  // error shape-mismatch: the descriptor's block is 2x8, but must be one row, as in 1x64
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<1x8xf32>, %x: tensor<4xi32>, %i: i32) {
  %0 = tt.descriptor_gather %d[%x, %i] : (!tt.tensordesc<1x8xf32>, tensor<4xi32>, i32) -> tensor<4x8xf32>
  // error shape-mismatch: the result is 4x8, but must be at least 8x8
  tt.return
}

// -----

tt.func @f(%a: i32) {
  %0 = tt.bitcast %a : i32 -> f16
  // error invalid-cast: i32 cannot be read as f16: they have 32 and 16 bits
  tt.return
}

// -----

tt.func @f(%a: !tt.ptr<f32>) {
  %0 = tt.bitcast %a : !tt.ptr<f32> -> i64
  // error invalid-cast: !tt.ptr<f32> cannot be read as i64: use tt.int_to_ptr or tt.ptr_to_int
  tt.return
}

// -----

tt.func @f(%a: f32) {
  %0 = tt.fp_to_fp %a : f32 -> f8E5M2
  // error missing-attribute: f8E5M2 is narrower than f32, so this needs `, rounding = rtne` or `rtz`
  tt.return
}

// -----

tt.func @f(%a: tensor<2xi8>) {
  %0 = tt.elementwise_inline_asm "" {constraints = "=r,r", packed_element = 4 : i32, pure = true} %a : tensor<2xi8> -> tensor<2xi8>
  // error shape-mismatch: there are 2 elements, which do not make packs of 4
  tt.return
}

// -----

tt.func @f(%a: i32) {
  tt.call @f() : () -> ()
  // error count-mismatch: there are 0 operands, but @f takes 1
  tt.return
}

// -----

tt.func @f(%a: i32) {
  tt.return %a : i32
  // error count-mismatch: there is 1 returned value, but @f returns 0
}

// -----

tt.func @f() {
  %0 = tt.make_range {start = 0 : i32, end = 16 : i32} : tensor<32xi32>
  // error type-mismatch: the result is tensor<32xi32>, but must be tensor<16xi32>
  tt.return
}

// -----

tt.func @f() {
  %0 = tt.make_range {start = 4 : i32, end = 4 : i32} : tensor<1xi32>
  // error invalid-attribute: the range is empty: its end 4 must be above its start 4
  tt.return
}

// -----

tt.func @f(%a: tensor<2xf32>) {
  %0 = tt.unsplat %a : tensor<2xf32>
  // error shape-mismatch: src is 2, but must have exactly one element
  tt.return
}

// -----

tt.func @f(%a: tensor<4xf32>) {
  %0 = tt.expand_dims %a {axis = 0 : i32} : tensor<4xf32> -> tensor<4x1xf32>
  // error shape-mismatch: the result is 4x1, but axis 0 gives 1x4
  tt.return
}

// -----

#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#rows = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<4xf32, #row>) {
    %0 = tt.expand_dims %a {axis = 0 : i32} : tensor<4xf32, #row> -> tensor<1x4xf32, #rows>
    // error invalid-layout: src has the layout #row, but needs a slice with dim = 0
    tt.return
  }
}

// -----

tt.func @f(%a: tensor<2x4xf32>) {
  %0 = tt.broadcast %a : tensor<2x4xf32> -> tensor<8x4xf32>
  // error shape-mismatch: 2x4 cannot be broadcast to 8x4: dimension 0 changes, but is not 1
  tt.return
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#columns = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [0, 1]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<1x64xf32, #rows>) {
    %0 = tt.broadcast %a : tensor<1x64xf32, #rows> -> tensor<64x64xf32, #columns>
    // error invalid-layout: tt.broadcast moves no data, so the layout of the result needs register = [[0, 4], [0, 8], [0, 16],
    tt.return
  }
}

// -----

tt.func @f(%a: tensor<2x4xf32>) {
  %0 = tt.reshape %a : tensor<2x4xf32> -> tensor<16xf32>
  // error shape-mismatch: the result has 16 elements, but src has 8
  tt.return
}

// -----

#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#columns = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [0, 1]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<32x32xf32, #columns>) {
    %0 = tt.reshape %a : tensor<32x32xf32, #columns> -> tensor<1024xf32, #row>
    // error invalid-layout: tt.reshape moves no data, so the layout of src needs register = [[4], [8], [16]] in the result,
    tt.return
  }
}

// -----

tt.func @f(%a: tensor<2x4xf32>) {
  %0 = tt.trans %a {order = array<i32: 1, 0>} : tensor<2x4xf32> -> tensor<2x4xf32>
  // error shape-mismatch: the result is 2x4, but the order gives 4x2
  tt.return
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<32x32xf32, #rows>) {
    %0 = tt.trans %a {order = array<i32: 1, 0>} : tensor<32x32xf32, #rows> -> tensor<32x32xf32, #rows>
    // error invalid-layout: tt.trans moves no data, so the layout of src needs register = [[0, 4], [0, 8], [0, 16]] in the
    tt.return
  }
}

// -----

tt.func @f(%a: tensor<4xf32>) {
  %0 = tt.cat %a, %a : tensor<4xf32> -> tensor<16xf32>
  // error shape-mismatch: the result has 16 elements, but the operands have 8 together
  tt.return
}

// -----

tt.func @f(%a: tensor<4xf32>) {
  %0 = tt.join %a, %a : tensor<4xf32> -> tensor<2x4xf32>
  // error shape-mismatch: the result is 2x4, but the operands give 4x2
  tt.return
}

// -----

#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#rows = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<128xf32, #row>) {
    %0 = tt.join %a, %a : tensor<128xf32, #row> -> tensor<128x2xf32, #rows>
    // error invalid-layout: the layout of the result must keep each pair in one thread
    tt.return
  }
}

// -----

tt.func @f(%a: tensor<4x4xf32>) {
  %0, %1 = tt.split %a : tensor<4x4xf32> -> tensor<4xf32>
  // error shape-mismatch: src is 4x4, but its last dimension must be 2
  tt.return
}

// -----

tt.func @f(%a: tensor<8x4xf32>, %i: tensor<2x2xi32>) {
  %0 = tt.gather %a[%i] {axis = 0 : i32} : (tensor<8x4xf32>, tensor<2x2xi32>) -> tensor<2x2xf32>
  // error shape-mismatch: indices is 2x2, but src and axis 0 need 2x4
  tt.return
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#columns = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [0, 1]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<4x4x!tt.ptr<f32>, #rows>, %i: tensor<4x4xi32, #columns>) {
    %0 = tt.addptr %a, %i : tensor<4x4x!tt.ptr<f32>, #rows>, tensor<4x4xi32, #columns>
    // error invalid-layout: offset has the layout #columns, but ptr has the layout #rows
    tt.return
  }
}

// -----

tt.func @f(%a: tensor<16x32xf16>, %c: tensor<16x32xf32>) {
  %0 = tt.dot %a, %a, %c : tensor<16x32xf16> * tensor<16x32xf16> -> tensor<16x32xf32>
  // error shape-mismatch: a is 16x32 and b is 16x32, but a needs as many columns as b has rows
  tt.return
}

// -----

tt.func @f(%a: tensor<16x16xf16>, %c: tensor<16x16xf32>) {
  %0 = tt.dot %a, %c, %c : tensor<16x16xf16> * tensor<16x16xf32> -> tensor<16x16xf32>
  // error element-type-mismatch: a holds f16 and b holds f32, but they must be of one width
  tt.return
}

// -----

#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>
#left = #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<16x16xf16, #left>, %c: tensor<16x16xf32, #mma>) {
    %0 = tt.dot %a, %a, %c : tensor<16x16xf16, #left> * tensor<16x16xf16, #left> -> tensor<16x16xf32, #mma>
    // error invalid-layout: b has the layout #left, but needs a #ttg.dot_op with opIdx = 1
    tt.return
  }
}

// -----

tt.func @f(%a: tensor<64x64xf8E5M2>, %s: tensor<64x8xi8>, %c: tensor<64x64xf32>) {
  %0 = tt.dot_scaled %a scale %s, %a, %c lhs = e5m2 rhs = e5m2 {fastMath = false} : tensor<64x64xf8E5M2>, tensor<64x8xi8> * tensor<64x64xf8E5M2> -> tensor<64x64xf32>
  // error shape-mismatch: a_scale is 64x8, but must be 64x4 or 64x2: one scale for every 16 or 32 contracted elements
  tt.return
}

// -----

#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#rows = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<4x32xf32, #rows>) {
    %0 = "tt.reduce"(%a) <{axis = 1 : i32}> ({
    ^bb0(%x: f32, %y: f32):
      tt.reduce.return %x : f32
    }) : (tensor<4x32xf32, #rows>) -> tensor<4xf32, #row>
    // error type-mismatch: the result is tensor<4xf32, #row>, but must be tensor<4xf32, #ttg.slice<{dim = 1, parent = #rows}>>
    tt.return
  }
}

// -----

tt.func @f(%a: tensor<4xf32>) {
  %0 = "tt.scan"(%a) <{axis = 0 : i32, reverse = false}> ({
  // error count-mismatch: there is 1 block argument, but tt.scan passes 2
  ^bb0(%x: f32):
    tt.scan.return %x : f32
  }) : (tensor<4xf32>) -> tensor<4xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4xf32>) {
  %0 = "tt.map_elementwise"(%a) <{pack = 3 : i32}> ({
  // error invalid-attribute: pack is 3, but must be a power of two
  ^bb0(%x: f32):
    tt.map_elementwise.return %x : f32
  }) : (tensor<4xf32>) -> tensor<4xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4xf32>) {
  %0 = "tt.map_elementwise"(%a) <{pack = 2 : i32}> ({
  // error count-mismatch: there is 1 block argument, but tt.map_elementwise passes 2
  ^bb0(%x: f32):
    tt.map_elementwise.return %x, %x : f32, f32
  }) : (tensor<4xf32>) -> tensor<4xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4xf32>) {
  %0 = "tt.map_elementwise"(%a) <{pack = 1 : i32}> ({
  ^bb0(%x: f32):
    tt.map_elementwise.return %x : f32
    // error type-mismatch: the returned value is f32, but the map needs i32
  }) : (tensor<4xf32>) -> tensor<4xi32>
  tt.return
}
