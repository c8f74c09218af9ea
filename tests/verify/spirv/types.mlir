func.func private @f(!spirv.array<0 x f32>)
//                                ^ invalid-type: an array needs at least one element

// -----

func.func private @f(!spirv.array<2 x 2 x f32>)
//                                ^ invalid-type: this needs one size, as in `4 x f32`

// -----

func.func private @f(!spirv.array<2 x i4>)
//                                    ^^ invalid-type: a SPIR-V type cannot hold i4: its integers have 1, 8, 16, 32 or 64 bits

// -----

func.func private @f(!spirv.rtarray<index>)
//                                  ^^^^^ invalid-type: a SPIR-V type cannot hold index: it holds only integers, floats, vectors and SPIR-V types

// -----

func.func private @f(!spirv.rtarray<f32, stride=0>)
//                                              ^ invalid-type: an array's stride cannot be 0

// -----

func.func private @f(!spirv.rtarray<f32, stride=4294967296>)
//                                              ^^^^^^^^^^ out-of-bounds: 4294967296 does not fit in 32 bits

// -----

func.func private @f(!spirv.ptr<vector<8xf32>, Function>)
//                              ^^^^^^^^^^^^^ invalid-type: a SPIR-V type cannot hold vector<8xf32>: a vector there has one dimension of at most 4

// -----

func.func private @f(!spirv.ptr<f32, Workgrop>)
//                                   ^^^^^^^^ unknown-keyword: expected one of `UniformConstant`, `Input`, `Uniform`, `Output`, `Workgroup`, `CrossWorkgroup`, `Private`, `Function`, ..., but found `Workgrop`; did you mean Workgroup?

// -----

func.func private @f(!spirv.sampled_image<f32>)
//                                        ^^^ invalid-type: only a !spirv.image can be sampled, but this is f32

// -----

func.func private @f(!spirv.sampled_image<!spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>)
//                                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: a Buffer image cannot be sampled

// -----

func.func private @f(!spirv.matrix<5 x vector<2xf32>>)
//                                 ^ invalid-type: a matrix has 2, 3 or 4 columns, but this has 5

// -----

func.func private @f(!spirv.matrix<2 x vector<2xi32>>)
//                                     ^^^^^^^^^^^^^ invalid-type: a matrix's column is a vector of 2, 3 or 4 floats, but this is vector<2xi32>

// -----

func.func private @f(!spirv.coopmatrix<8xf32, Subgroup, MatrixA>)
//                                     ^ invalid-type: this needs 2 sizes, as in `8x16xf16`

// -----

func.func private @f(!spirv.arm.tensor<0xi8>)
//                                     ^ invalid-type: an ARM tensor has at least one dimension, and none of size 0

// -----

func.func private @f(!spirv.arm.tensor<2x?xi8>)
//                                     ^ invalid-type: an ARM tensor's sizes are all `?` or all numbers

// -----

func.func private @f(!spirv.struct<(i32 [0], f32)>)
//                                 ^^^^^^^^^^^^^^ invalid-type: only 1 of the 2 members have an offset; give all or none

// -----

func.func private @f(!spirv.struct<(i32 [NonWriteable])>)
//                                       ^^^^^^^^^^^^ unknown-keyword: expected one of `RelaxedPrecision`, `SpecId`, `Block`, `BufferBlock`, `RowMajor`, `ColMajor`, `ArrayStride`, `MatrixStride`, ..., but found `NonWriteable`; did you mean NonWritable?

// -----

func.func private @f(!spirv.struct<a, (!spirv.ptr<!spirv.struct<a>, Generic>)>, !spirv.ptr<!spirv.struct<a>, Generic>)
//                                                                                                       ^ invalid-type: no enclosing struct is called a, so this needs its members

// -----

func.func private @f(!spirv.struct<a, (!spirv.struct<a, (i32)>)>)
//                                                   ^ invalid-type: an enclosing struct is already called a
