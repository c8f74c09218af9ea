func.func @f(%m: memref<?x?xbf16>, %i: index) {
  %0 = amx.tile_load %m[%i, %i] : memref<?x?xbf16> into !amx.tile<16x32xbf16>
  return
}

// -----

func.func @f(%a: !amx.tile<8x32xbf16>, %b: !amx.tile<16x8xbf16>, %c: !amx.tile<8x4xf32>) {
  %0 = amx.tile_mulf %a, %b, %c : !amx.tile<8x32xbf16>, !amx.tile<16x8xbf16>, !amx.tile<8x4xf32>
  return
}

// -----

func.func @f(%a: !amx.tile<16x64xi8>, %m: memref<?xi32>, %i: index) {
  %c = amx.tile_zero : !amx.tile<16x16xi32>
  %0 = amx.tile_muli %a zext, %a, %c : !amx.tile<16x64xi8>, !amx.tile<16x64xi8>, !amx.tile<16x16xi32>
  amx.tile_store %m[%i], %0, %i : memref<?xi32>, !amx.tile<16x16xi32>
  return
}

// -----

func.func @f(%k: vector<16xi1>, %a: vector<16xf32>) {
  %0 = x86vector.avx512.mask.compress %k, %a {constant_src = dense<1.0> : vector<16xf32>} : vector<16xf32>
  return
}

// -----

func.func @f(%m: memref<?x?xbf16>, %i: index) {
  %0 = amx.tile_load %m[%i, %i] : memref<?x?xbf16> into !amx.tile<17x32xbf16>
// error invalid-type: a tile has at most 16 rows, not 17
  return
}

// -----

func.func @f(%m: memref<?x?xbf16>, %i: index) {
  %0 = amx.tile_load %m[%i, %i] : memref<?x?xbf16> into !amx.tile<16x31xbf16>
// error invalid-type: a row has a multiple of 32 bits, up to 512, not 496
  return
}

// -----

func.func @f(%m: memref<?x?xbf16>, %i: index) {
  %0 = amx.tile_load %m[%i] : memref<?x?xbf16> into !amx.tile<16x32xbf16>
//                      ^^ count-mismatch: memref<?x?xbf16> needs 2 indices, but this has 1
  return
}

// -----

func.func @f(%m: memref<?xbf16>, %i: index) {
  %0 = amx.tile_load %m[%i] : memref<?xbf16> into !amx.tile<16x32xbf16>
//                   ^^ invalid-type: with no stride given, this needs contiguous rows, which
  return
}

// -----

func.func @f(%a: !amx.tile<8x32xbf16>, %b: !amx.tile<16x8xbf16>, %c: !amx.tile<8x8xf32>) {
  %0 = amx.tile_mulf %a, %b, %c : !amx.tile<8x32xbf16>, !amx.tile<16x8xbf16>, !amx.tile<8x8xf32>
//     ^^^^^^^^^^^^^ shape-mismatch: tiles of 8x32 and 16x8 do not multiply to 8x8
  return
}

// -----

func.func @f(%a: !amx.tile<8x32xbf16>, %b: !amx.tile<16x8xf16>, %c: !amx.tile<8x4xf32>) {
  %0 = amx.tile_mulf %a, %b, %c : !amx.tile<8x32xbf16>, !amx.tile<16x8xf16>, !amx.tile<8x4xf32>
//                       ^^ element-type-mismatch: this has f16 elements, but the left tile has bf16
  return
}

// -----

func.func @f(%a: !amx.tile<8x32xf8E5M2>, %b: !amx.tile<8x16xf8E5M2>, %c: !amx.tile<8x4xf32>) {
  %0 = amx.tile_mulf %a, %b, %c : !amx.tile<8x32xf8E5M2>, !amx.tile<8x16xf8E5M2>, !amx.tile<8x4xf32>
//                                ^^^^^^^^^^^^^^^^^^^^^^ invalid-type: lhs must be !amx.tile with rank 2 and holding f16 or bf16, but is
// error invalid-type: rhs must be !amx.tile with rank 2 and holding f16 or bf16, but is
  return
}

// -----

func.func @f(%k: vector<16xi1>, %a: vector<16xf32>) {
  %0 = x86vector.avx512.mask.compress %k, %a {constant_src = dense<1.0> : vector<8xf32>} : vector<16xf32>
// error type-mismatch: constant_src is vector<8xf32>, but the result is vector<16xf32>
  return
}

// -----

func.func @f(%k: vector<16xi1>, %a: vector<16xf32>) {
  %0 = x86vector.avx512.mask.compress %k, %a, %a {constant_src = dense<1.0> : vector<16xf32>} : vector<16xf32>, vector<16xf32>
//                                            ^^ invalid-operand: this cannot go with constant_src
  return
}
