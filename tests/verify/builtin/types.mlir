func.func private @f0(i0, si7, ui16777215, index, none, tf32, f8E4M3B11FNUZ, complex<i8>, tuple<>, tuple<i1, tuple<f16>>)
func.func private @f1(vector<f32>, vector<2 x [4] x index>, vector<4x!llvm.ptr>, () -> (() -> ()))
func.func private @f2(tensor<0x0xf32>, tensor<*xcomplex<f32>>, tensor<?x4xvector<2xi8>, "tag">, tensor<2x!llvm.ptr>)
func.func private @f3(memref<f32>, memref<*xf32, 2>, memref<2xmemref<?xi8>, {bank = 1}>)
func.func private @f4(memref<4x?xf32, strided<[?, -1], offset: ?>, #gpu.address_space<workgroup>>)
func.func private @f5(memref<8xf32, affine_map<(i)[n] -> (i + n)>, "scratch">)

// -----

func.func private @f(flaot)
//                   ^^^^^ unknown-type: `flaot` is not a type

// -----

func.func private @f(tensr<4xf32>)
//                   ^^^^^ unknown-type: did you mean tensor?

// -----

func.func private @f(i16777216)
//                   ^^^^^^^^^ invalid-type: at most 16777215 bits

// -----

func.func private @f(complex<index>)
//                           ^^^^^ invalid-type: integers or floats, but this is index

// -----

func.func private @f(vector<4x0xf32>)
//                            ^ invalid-type: a size of 0

// -----

func.func private @f(vector<?xf32>)
//                          ^ invalid-type: must be given

// -----

func.func private @f(vector<4xcomplex<f32>>)
//                            ^^^^^^^^^^^^ invalid-type: a vector cannot hold complex<f32>

// -----

func.func private @f(vector<4x!gpu.async.token>)
//                            ^^^^^^^^^^^^^^^^ missing-interface: a vector cannot hold

// -----

func.func private @f(tensor<4xmemref<f32>>)
//                            ^^^^^^^^^^^ invalid-type: a tensor cannot hold memref<f32>

// -----

func.func private @f(tensor<4f32>)
//                           ^^^ syntax-error: expected `x`

// -----

func.func private @f(tensor<9223372036854775808xf32>)
//                          ^^^^^^^^^^^^^^^^^^^ out-of-bounds: 64 signed bits

// -----

func.func private @f(tensor<*xf32, "tag">)
//                                 ^^^^^ invalid-type: no encoding

// -----

func.func private @f(memref<4xtensor<f32>>)
//                            ^^^^^^^^^^^ invalid-type: a memref cannot hold tensor<f32>

// -----

func.func private @f(memref<4x!llvm.ptr>)
//                            ^^^^^^^^^ missing-interface: a memref cannot hold !llvm.ptr

// -----

func.func private @f(memref<4x4xf32, strided<[1]>>)
//                                   ^^^^^^^^^^^^ rank-mismatch: 1 stride, but the memref has rank 2

// -----

func.func private @f(memref<4xf32, affine_map<(i, j) -> (i)>>)
//                                 ^^^^^^^^^^^^^^^^^^^^^^^^^ rank-mismatch: 2 dimensions

// -----

func.func private @f(memref<*xf32, strided<[]>>)
//                                 ^^^^^^^^^^^ invalid-layout: no layout

// -----

func.func private @f(memref<4xf32, 1, strided<[1]>>)
//                                    ^^^^^^^^^^^^ invalid-type: the layout goes first

// -----

func.func private @f(memref<4xf32, 1, 2>)
//                                    ^ invalid-type: only one memory space

// -----

func.func private @f(memref<4xf32, [1]>)
//                                 ^^^ invalid-type: not a layout or a memory space

// -----

func.func private @f(!missing)
//                   ^^^^^^^^ undefined-alias: !missing

// -----

func.func private @f(!llvm.ptrr)
//                   ^^^^^^^^^^ unknown-type: did you mean ptr?

// -----

func.func private @f(!nvgpu.warpgroup.accumulator<fragmented = f32>)
//                                                             ^^^ invalid-type: fragmented must be
