func.func @f(%i: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>, %s: !spirv.sampler, %n: i32) {
  %0 = spirv.SampledImage %i, %s : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>, !spirv.sampler -> !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>
  %1 = spirv.NamedBarrierInitialize %n : i32 -> !spirv.named_barrier
  spirv.MemoryNamedBarrier %1, <Workgroup>, <Acquire> : !spirv.named_barrier
  return
}

// -----

func.func @f(%a: vector<2xf32>, %b: vector<3xf32>, %e: vector<2xi32>) {
  %0 = spirv.OuterProduct %a, %b : vector<2xf32>, vector<3xf32> -> !spirv.matrix<3 x vector<2xf32>>
  %1 = spirv.Constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : !spirv.matrix<3 x vector<2xf32>>
  %2 = spirv.CompositeExtract %1[2 : i32] : !spirv.matrix<3 x vector<2xf32>>
  %3 = spirv.GL.NClamp %a, %a, %2 : vector<2xf32>
  %4 = spirv.GL.SmoothStep %a, %a, %3 : vector<2xf32>
  %5 = spirv.CL.pown %a, %e : vector<2xf32>, vector<2xi32> -> vector<2xf32>
  %6 = spirv.Constant [1 : i32, dense<2.0> : vector<2xf8E5M2>] : !spirv.struct<(i32, vector<2xf8E5M2>)>
  %7 = spirv.CompositeExtract %6[1 : i32, 0 : i32] : !spirv.struct<(i32, vector<2xf8E5M2>)>
  return
}

// -----

func.func @f(%p: vector<2x!spirv.ptr<f32, CrossWorkgroup>>, %n: i32, %m: vector<2xi1>, %v: vector<2xf32>) {
  spirv.INTEL.MaskedScatter %p, %n, %m, %v : vector<2x!spirv.ptr<f32, CrossWorkgroup>>, i32, vector<2xi1>, vector<2xf32>
  return
}

// -----

func.func @f(%a: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA>) {
  %0 = spirv.Bitcast %a : !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA> to !spirv.coopmatrix<2x2xi32, Subgroup, MatrixA>
  return
}

// -----

func.func @f(%a: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA>) {
  %0 = spirv.Bitcast %a : !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA> to !spirv.coopmatrix<2x2xi32, Subgroup, MatrixB>
//                                                                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-cast: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA> cannot be bitcast to !spirv.coopmatrix<2x2xi32, Subgroup, MatrixB>: a cooperative matrix must stay one, with the same sizes, scope and use (f32, Subgroup, MatrixA against i32, Subgroup, MatrixB)
  return
}

// -----

func.func @f(%a: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA>) {
  %0 = spirv.Bitcast %a : !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA> to !spirv.coopmatrix<2x2xi16, Subgroup, MatrixA>
//                                                                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-cast: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA> has 32 bits, but !spirv.coopmatrix<2x2xi16, Subgroup, MatrixA> has 16 (f32 against i16)
  return
}

// -----

func.func @f(%a: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA>) {
  %0 = spirv.Bitcast %a : !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA> to i32
//                                                                         ^^^ invalid-cast: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA> cannot be bitcast to i32: a cooperative matrix must stay one, with the same sizes, scope and use
  return
}

// -----

func.func @f(%i: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>, %c: vector<2xi32>, %l: i32) {
  %0 = spirv.ImageFetch %i, %c ["Lod"], %l : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>, vector<2xi32>, i32 -> vector<4xf32>
  return
}

// -----

func.func @f(%i: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>, %c: vector<2xi32>, %l: f32) {
  %0 = spirv.ImageFetch %i, %c ["Lod"], %l : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>, vector<2xi32>, f32 -> vector<4xf32>
//                                      ^^ invalid-type: Lod takes an integer, but this is f32
  return
}

// -----

func.func @f(%i: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Rgba8>, %c: vector<2xi32>, %l: i32) {
  %0 = spirv.ImageFetch %i, %c ["Lod"], %l : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Rgba8>, vector<2xi32>, i32 -> vector<4xf32>
//                              ^^^^^ invalid-attribute: Lod needs levels of detail, which a MultiSampled image lacks
  return
}

// -----

func.func @f(%a: vector<2xf32>) {
  %0 = spirv.OuterProduct %a, %a : vector<2xf32>, vector<2xf32> -> !spirv.matrix<3 x vector<2xf32>>
//                                                                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: 2x1 times 1x2 is 2x2, but this is 2x3
  return
}

// -----

func.func @f(%a: f32, %e: vector<2xi32>) {
  %0 = spirv.CL.rootn %a, %e : f32, vector<2xi32> -> f32
//                        ^^ shape-mismatch: the exponent is vector<2xi32>, but the value has 1 lane
  return
}

// -----

func.func @f(%b: !spirv.named_barrier) {
  spirv.MemoryNamedBarrier %b, <Workgroup>, <Acquire|Release> : !spirv.named_barrier
//                                          ^^^^^^^^^^^^^^^^^ invalid-attribute: at most one ordering may be set, but this has Acquire and Release
  return
}

// -----

func.func @f() {
  %0 = spirv.Constant [1 : i32] : !spirv.struct<(i32, f32)>
//                    ^^^^^^^^^ type-mismatch: the list has 1 value, but the struct has 2
  return
}

// -----

func.func @f() {
  %0 = spirv.Constant [1 : i32, 2 : i32] : !spirv.struct<(i32, f32)>
//                    ^^^^^^^^^^^^^^^^^^ type-mismatch: 2 : i32 is not of type f32
  return
}

// -----

func.func @f() {
  %0 = spirv.Constant 3 : index
//                    ^^^^^^^^^ invalid-type: constant is index, but must be none, i1, an integer of 8, 16, 32 or 64 bits, f16, f32, f64, bf16, f8E4M3FN, f8E5M2, a vector, !spirv.ptr, !spirv.array, !spirv.rtarray, !spirv.struct, !spirv.coopmatrix, !spirv.matrix, !spirv.sampled_image, !spirv.sampler, !spirv.image, or !spirv.arm.tensor
  return
}

// -----

func.func @f(%a: f32) {
  %0 = spirv.mlir.selection -> i32 {
//     ^^^^^^^^^^^^^^^^^^^^ type-mismatch: the merged value is f32, but spirv.mlir.selection gives i32
    spirv.Branch ^merge
^merge:
    spirv.mlir.merge %a : f32
  }
  return
}

// -----

func.func private @f(!spirv.struct<(i32, index)>)
//                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: member #1 is index, which is not a type that SPIR-V has

// -----

func.func private @f(!spirv.array<2 x vector<1xf32>>)
//                                    ^^^^^^^^^^^^^ invalid-type: a SPIR-V type cannot hold vector<1xf32>: a vector there has at least 2 lanes

// -----

func.func private @f(!spirv.ptr<f80, Function>)
//                              ^^^ invalid-type: a SPIR-V type cannot hold f80: f80 is not one of its scalars

// -----

func.func private @f(!spirv.rtarray<vector<2xi4>>)
//                                  ^^^^^^^^^^^^ invalid-type: a SPIR-V type cannot hold vector<2xi4>: i4 is not one of its scalars
