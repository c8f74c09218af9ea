func.func @product(%m: memref<64x64xf16>, %n: index, %zero: f16) {
  %a = gpu.subgroup_mma_load_matrix %m[%n, %n] {leadDimension = 64 : index} : memref<64x64xf16> -> !gpu.mma_matrix<8x16xf16, "AOp">
  %b = gpu.subgroup_mma_load_matrix %m[%n, %n] {leadDimension = 64 : index, transpose} : memref<64x64xf16> -> !gpu.mma_matrix<16x32xf16, "BOp">
  %c = gpu.subgroup_mma_constant_matrix %zero : !gpu.mma_matrix<8x32xf16, "COp">
  %d = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<8x16xf16, "AOp">, !gpu.mma_matrix<16x32xf16, "BOp"> -> !gpu.mma_matrix<8x32xf16, "COp">
  gpu.subgroup_mma_store_matrix %d, %m[%n, %n] {leadDimension = 64 : index} : !gpu.mma_matrix<8x32xf16, "COp">, memref<64x64xf16>
  return
}

// -----

func.func private @f(!gpu.mma_matrix<8x8xf16, "DOp">)
//                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: must be AOp, BOp or COp

// -----

func.func private @f(!gpu.mma_matrix<8xf16, "AOp">)
//                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: 2 dimensions, not 1

// -----

func.func private @f(!gpu.mma_matrix<8x8xi8, "AOp">)
//                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: not i8

// -----

func.func @f(%m: memref<8x8xf16, strided<[1, 8]>>, %n: index) {
  %a = gpu.subgroup_mma_load_matrix %m[%n, %n] {leadDimension = 8 : index} : memref<8x8xf16, strided<[1, 8]>> -> !gpu.mma_matrix<8x8xf16, "AOp">
//                                                                           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: must have stride 1
  return
}

// -----

func.func @f(%m: memref<8x8xf16>, %n: index, %a: !gpu.mma_matrix<8x8xf16, "AOp">) {
  gpu.subgroup_mma_store_matrix %a, %m[%n, %n] {leadDimension = 8 : index} : !gpu.mma_matrix<8x8xf16, "AOp">, memref<8x8xf16>
//                                                                           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: only a COp matrix
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<8x8xf16, "AOp">, %c: !gpu.mma_matrix<8x8xf16, "COp">) {
  %d = gpu.subgroup_mma_compute %a, %a, %c : !gpu.mma_matrix<8x8xf16, "AOp">, !gpu.mma_matrix<8x8xf16, "AOp"> -> !gpu.mma_matrix<8x8xf16, "COp">
//                                                                            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: the order is AOp, BOp, COp
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<8x8xf16, "AOp">, %b: !gpu.mma_matrix<16x8xf16, "BOp">, %c: !gpu.mma_matrix<8x8xf16, "COp">) {
  %d = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<8x8xf16, "AOp">, !gpu.mma_matrix<16x8xf16, "BOp"> -> !gpu.mma_matrix<8x8xf16, "COp">
//     ^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: 8x8 times 16x8
  return
}
