// A valid use of each type and attribute, and of each op on constants, composites and matrices.

func.func private @arrays(
  !spirv.array<4 x f32>,
  !spirv.array<2 x !spirv.array<3 x vector<4xi8>, stride=4>, stride=12>,
  !spirv.rtarray<bf16, stride=2>,
  !spirv.ptr<!spirv.rtarray<i1>, StorageBuffer>,
  !spirv.matrix<3 x vector<2xf16>>,
  !spirv.arm.tensor<2x3xi8>,
  !spirv.arm.tensor<?x?xf32>,
  !spirv.arm.tensor<*xi32>
)

// -----

func.func private @structs(
  !spirv.struct<()>,
  !spirv.struct<(f32 [0], i32 [4, NonWritable]), Block>,
  !spirv.struct<(!spirv.matrix<2 x vector<2xf32>> [0, ColMajor, MatrixStride=16])>,
  !spirv.struct<point, (f32 [NonReadable], f32)>
)

// -----

// The order of decorations is no part of a type.
func.func @reordered(%s: !spirv.struct<(f32 [Flat, RowMajor])>) -> !spirv.struct<(f32 [RowMajor, Flat])> {
  return %s : !spirv.struct<(f32 [RowMajor, Flat])>
}

// -----

!node = !spirv.struct<node, (i32, !spirv.ptr<!spirv.struct<node>, Generic>)>
func.func @recursive(%head: !node) -> !spirv.ptr<!node, Generic> {
  %next = spirv.CompositeExtract %head[1 : i32] : !node
  return %next : !spirv.ptr<!node, Generic>
}

// -----

module attributes {
  spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.3, [Shader, Int8], [SPV_KHR_8bit_storage]>, api=Vulkan, AMD:DiscreteGPU:7,
    #spirv.resource_limits<subgroup_size = 64, max_compute_workgroup_size = [256, 256, 64]>>
} {
  spirv.func @kernel(
    %n: i32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1), StorageBuffer>},
    %p: !spirv.ptr<f32, StorageBuffer> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 2)>}
  ) "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
    spirv.Return
  }
}

// -----

func.func @constants() {
  %yes = spirv.Constant true
  %n = spirv.Constant -3 : i16
  %x = spirv.Constant 0.5 : f32
  %v = spirv.Constant dense<[1, 2, 3]> : vector<3xi32>
  %list = spirv.Constant [dense<1.0> : vector<2xf32>, dense<2.0> : vector<2xf32>] : !spirv.array<2 x vector<2xf32>>
  %table = spirv.Constant dense<7> : tensor<2x3xi32> : !spirv.array<2 x !spirv.array<3 x i32>>
  %tile = spirv.Constant dense<0.0> : !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>
  %tensor = spirv.Constant dense<[4, 5]> : !spirv.arm.tensor<2xi8>
  %ones = spirv.EXT.ConstantCompositeReplicate [1 : i32] : !spirv.array<3 x vector<2xi32>>
  %rows = spirv.EXT.ConstantCompositeReplicate [[1 : i32, 2 : i32]] : !spirv.array<3 x !spirv.array<2 x i32>>
  %nothing = spirv.Undef : !spirv.struct<(i32, f32)>
  return
}

// -----

func.func @composites(%x: f32, %n: i32, %pair: vector<2xf32>) {
  %v = spirv.CompositeConstruct %pair, %x : (vector<2xf32>, f32) -> vector<3xf32>
  %s = spirv.CompositeConstruct %n, %v : (i32, vector<3xf32>) -> !spirv.struct<(i32, vector<3xf32>)>
  %a = spirv.CompositeConstruct %x, %x : (f32, f32) -> !spirv.array<2 x f32>
  %tile = spirv.CompositeConstruct %x : (f32) -> !spirv.coopmatrix<8x8xf32, Subgroup, MatrixA>
  %lane = spirv.CompositeExtract %s[1 : i32, 2 : i32] : !spirv.struct<(i32, vector<3xf32>)>
  %held = spirv.CompositeExtract %tile[70 : i32] : !spirv.coopmatrix<8x8xf32, Subgroup, MatrixA>
  %changed = spirv.CompositeInsert %lane, %a[1 : i32] : f32 into !spirv.array<2 x f32>
  %any = spirv.VectorExtractDynamic %v[%n] : vector<3xf32>, i32
  %set = spirv.VectorInsertDynamic %any, %v[%n] : vector<3xf32>, i32
  %mixed = spirv.VectorShuffle [4 : i32, 0xFFFFFFFF : i32] %v, %pair : vector<3xf32>, vector<2xf32> -> vector<2xf32>
  return
}

// -----

func.func @conversions(%x: f32, %n: i32, %v: vector<2xi16>) {
  %signed = spirv.ConvertFToS %x : f32 to i64
  %unsigned = spirv.ConvertFToU %x : f32 to i8
  %from_signed = spirv.ConvertSToF %v : vector<2xi16> to vector<2xf32>
  %from_unsigned = spirv.ConvertUToF %n : i32 to f16
  %half = spirv.FConvert %x : f32 to f16
  %wide = spirv.SConvert %v : vector<2xi16> to vector<2xi32>
  %narrow = spirv.UConvert %n : i32 to i8
  %bits = spirv.Bitcast %v : vector<2xi16> to f32
  %brain = spirv.INTEL.ConvertFToBF16 %x : f32 to i16
  %back = spirv.INTEL.ConvertBF16ToF %v : vector<2xi16> to vector<2xf32>
  %rounded = spirv.INTEL.RoundFToTF32 %x : f32 to f32
  return
}

// -----

func.func @matrices(%m: !spirv.matrix<3 x vector<2xf32>>, %x: f32, %row: vector<2xf32>, %column: vector<3xf32>) {
  %t = spirv.Transpose %m : !spirv.matrix<3 x vector<2xf32>> -> !spirv.matrix<2 x vector<3xf32>>
  %square = spirv.MatrixTimesMatrix %m, %t : !spirv.matrix<3 x vector<2xf32>>, !spirv.matrix<2 x vector<3xf32>> -> !spirv.matrix<2 x vector<2xf32>>
  %scaled = spirv.MatrixTimesScalar %m, %x : !spirv.matrix<3 x vector<2xf32>>, f32
  %right = spirv.MatrixTimesVector %m, %column : !spirv.matrix<3 x vector<2xf32>>, vector<3xf32> -> vector<2xf32>
  %left = spirv.VectorTimesMatrix %row, %m : vector<2xf32>, !spirv.matrix<3 x vector<2xf32>> -> vector<3xf32>
  return
}

// -----

func.func @cooperative(%p: !spirv.ptr<i8, StorageBuffer>, %stride: i32, %c: !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc>) {
  %a = spirv.KHR.CooperativeMatrixLoad %p, %stride, <RowMajor> : !spirv.ptr<i8, StorageBuffer>, i32 -> !spirv.coopmatrix<8x16xi8, Subgroup, MatrixA>
  %b = spirv.KHR.CooperativeMatrixLoad %p, %stride, <ColumnMajor>, <Aligned>, 16 : !spirv.ptr<i8, StorageBuffer>, i32 -> !spirv.coopmatrix<16x4xi8, Subgroup, MatrixB>
  %d = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c, <ASigned|AccSat> : !spirv.coopmatrix<8x16xi8, Subgroup, MatrixA>, !spirv.coopmatrix<16x4xi8, Subgroup, MatrixB> -> !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc>
  %twice = spirv.IAdd %d, %d : !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc>
  %wide = spirv.SConvert %a : !spirv.coopmatrix<8x16xi8, Subgroup, MatrixA> to !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>
  %length = spirv.KHR.CooperativeMatrixLength : !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc>
  spirv.KHR.CooperativeMatrixStore %p, %twice, %stride, <RowMajor>, <Volatile> : !spirv.ptr<i8, StorageBuffer>, !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc>, i32
  return
}
