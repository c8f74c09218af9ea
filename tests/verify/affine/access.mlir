func.func @f(%n: index, %m: memref<8x8xf32>, %tag: memref<1xi32>) {
  affine.for %i = 0 to 8 {
    %x = affine.load %m[%i floordiv 2, %i * symbol(%n)] : memref<8x8xf32>
    affine.store %x, %m[%i, symbol(%i)] : memref<8x8xf32>
    %v = affine.vector_load %m[symbol(%n), %i * %n] : memref<8x8xf32>, vector<4xf32>
    %w = affine.vector_load %m[%i, 4] : memref<8x8xf32>, vector<4xf32>
    affine.vector_store %w, %m[%i, 0] : memref<8x8xf32>, vector<4xf32>
    affine.prefetch %m[symbol(%i) + 1, 0], read, locality<0>, instr : memref<8x8xf32>
    affine.dma_start %m[%i, 0], %m[0, %i], %tag[0], %n, %n, %n : memref<8x8xf32>, memref<8x8xf32>, memref<1xi32>
    affine.dma_wait %tag[0], %n : memref<1xi32>
  }
  return
}

// -----

func.func @f(%i: index, %m: memref<8x8xf32>) {
  %0 = affine.load %m[%i] : memref<8x8xf32>
//                 ^^ count-mismatch: memref<8x8xf32> has rank 2, but this gives 1 index
  return
}

// -----

func.func @f(%i: index, %j: index, %m: memref<8xf32>) {
  %0 = affine.load %m[%i * %j] : memref<8xf32>
//                    ^^^^^^^ invalid-attribute: this is not affine: one side of `*` must be free of dimensions
  return
}

// -----

func.func @f(%t: tensor<8xf32>) {
  %0 = affine.load %t[0] : tensor<8xf32>
//                         ^^^^^^^^^^^^^ invalid-type: expected a ranked memref, but found tensor<8xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  %0 = "affine.load"(%m) <{map = affine_map<(d0) -> (d0)>}> : (memref<8xf32>) -> f32
//                               ^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: affine_map<(d0) -> (d0)> takes 1 operand, but is given 0
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  %0 = affine.vector_load %m[0] : memref<8xf32>, vector<4xi32>
//                                               ^^^^^^^^^^^^^ element-type-mismatch: this moves i32 elements, but the memref holds f32
  return
}

// -----

func.func @f(%n: index, %tag: tensor<1xi32>) {
  affine.dma_wait %tag[0], %n : tensor<1xi32>
//                ^^^^ invalid-type: this must be a ranked memref, but is tensor<1xi32>
  return
}

// -----

func.func @f(%m: memref<f32>) {
  "affine.dma_start"(%m, %m, %m) {src_map = affine_map<() -> ()>, dst_map = affine_map<() -> ()>, tag_map = affine_map<() -> ()>} : (memref<f32>, memref<f32>, memref<f32>) -> ()
//^^^^^^^^^^^^^^^^^^ count-mismatch: this has 3 operands, but its maps need 4, or 6 with a stride
  return
}

// -----

func.func @f(%i: index, %m: memref<8x8xf32>) {
  %at:2 = affine.delinearize_index %i into (8) : index, index
  %0 = affine.load %m[%at#0, %at#1] : memref<8x8xf32>
//                           ^^^^^ syntax-error: affine subscripts can use %at with a result number only once
  return
}
