func.func @f(%i: index, %m: memref<4xf32>, %tag: memref<1xi32>) {
  %x = memref.load %m[%i] : memref<4xf32>
  memref.prefetch %m[%i], write, locality<3>, data : memref<4xf32>
  %0 = memref.atomic_rmw addf %x, %m[%i] : (f32, memref<4xf32>) -> f32
  %1 = memref.generic_atomic_rmw %m[%i] : memref<4xf32> {
  ^update(%old: f32):
    %new = arith.addf %old, %x : f32
    memref.atomic_yield %new : f32
  }
  memref.dma_start %m[%i], %m[%i], %i, %tag[%i] : memref<4xf32>, memref<4xf32>, memref<1xi32>
  memref.dma_start %m[%i], %m[%i], %i, %tag[%i], %i, %i : memref<4xf32>, memref<4xf32>, memref<1xi32>
  memref.dma_wait %tag[%i], %i : memref<1xi32>
  return
}

// -----

func.func @f(%i: index, %m: memref<4x4xf32>) {
  %0 = memref.load %m[%i] : memref<4x4xf32>
//                 ^^ count-mismatch: memref<4x4xf32> has rank 2, but this gives 1 index
  return
}

// -----

func.func @f(%i: index, %m: memref<4xf32>) {
  memref.prefetch %m[%i], reed, locality<3>, data : memref<4xf32>
//                        ^^^^ unknown-keyword: expected one of `write`, `read`, but found `reed`; did you mean
  return
}

// -----

func.func @f(%x: f32, %m: memref<f32>) {
  %0 = memref.atomic_rmw addi %x, %m[] : (f32, memref<f32>) -> f32
//                            ^^ invalid-type: addi needs an integer, but the value is f32
  return
}

// -----

func.func @f(%x: i32, %m: memref<i32>) {
  %0 = memref.atomic_rmw mulf %x, %m[] : (i32, memref<i32>) -> i32
//                            ^^ invalid-type: mulf needs a float, but the value is i32
  return
}

// -----

func.func @f(%x: f32, %m: memref<f32>) {
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
//     ^^^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: the block argument is i32, but the update passes f32
  ^update(%old: i32):
    memref.atomic_yield %x : f32
  }
  return
}

// -----

func.func @f(%n: i32, %m: memref<f32>) {
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^update(%old: f32):
    memref.atomic_yield %n : i32
//                      ^^ type-mismatch: the yielded value is i32, but the memref holds f32
  }
  return
}

// -----

func.func @f(%m: memref<f32>) {
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^update(%old: f32):
    %x = memref.load %m[] : memref<f32>
//       ^^^^^^^^^^^ wrong-parent: memref.load may have side effects, so it cannot be in an atomic
    memref.atomic_yield %x : f32
  }
  return
}

// -----

func.func @f(%m: memref<f32>) {
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^update(%old: f32):
    %x = arith.negf %old : f32
//       ^^^^^^^^^^ missing-terminator: the body must end with memref.atomic_yield
  }
  return
}

// -----

func.func @f(%m: memref<f32>) {
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
//     ^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: there are 0 block arguments, but the update passes 1
  }
  return
}

// -----

func.func @f(%i: index, %m: memref<4xf32>) {
  memref.dma_start %m[%i], %m[], %i, %m[%i] : memref<4xf32>, memref<4xf32>, memref<4xf32>
//                         ^^ count-mismatch: memref<4xf32> has rank 1, but this gives 0 indices
  return
}

// -----

func.func @f(%i: index, %m: memref<4xf32>, %x: f32) {
  memref.dma_start %m[%i], %m[%i], %i, %x[] : memref<4xf32>, memref<4xf32>, f32
//                                     ^^ invalid-type: this is f32, but must be a ranked memref or an index
  return
}

// -----

func.func @f(%i: index, %m: memref<f32>) {
  "memref.dma_start"(%m, %m, %i) : (memref<f32>, memref<f32>, index) -> ()
//^^^^^^^^^^^^^^^^^^ count-mismatch: a transfer needs a source, a destination and a tag, each before
  return
}

// -----

func.func @f(%i: index, %tag: memref<1xi32>) {
  memref.dma_wait %tag[], %i : memref<1xi32>
//                ^^^^ count-mismatch: memref<1xi32> has rank 1, but this gives 0 indices
  return
}
