// A valid use of each group and atomic op.

func.func @uniform(%n: i32, %x: f32, %id: vector<3xi32>) {
  %groupbroadcast = spirv.GroupBroadcast <Workgroup> %x, %id : f32, vector<3xi32>
  %groupfadd = spirv.GroupFAdd <Workgroup> <Reduce> %x : f32
  %groupfmax = spirv.GroupFMax <Workgroup> <Reduce> %x : f32
  %groupfmin = spirv.GroupFMin <Workgroup> <Reduce> %x : f32
  %khr_groupfmul = spirv.KHR.GroupFMul <Workgroup> <Reduce> %x : f32
  %groupiadd = spirv.GroupIAdd <Subgroup> <InclusiveScan> %n : i32
  %groupsmax = spirv.GroupSMax <Subgroup> <InclusiveScan> %n : i32
  %groupsmin = spirv.GroupSMin <Subgroup> <InclusiveScan> %n : i32
  %groupumax = spirv.GroupUMax <Subgroup> <InclusiveScan> %n : i32
  %groupumin = spirv.GroupUMin <Subgroup> <InclusiveScan> %n : i32
  %khr_groupimul = spirv.KHR.GroupIMul <Subgroup> <InclusiveScan> %n : i32
  return
}

// -----

func.func @votes(%p: i1, %x: f32) {
  %groupnonuniformall = spirv.GroupNonUniformAll <Subgroup> %p : i1
  %groupnonuniformany = spirv.GroupNonUniformAny <Subgroup> %p : i1
  %groupnonuniformallequal = spirv.GroupNonUniformAllEqual <Subgroup> %x : f32, i1
  %groupnonuniformelect = spirv.GroupNonUniformElect <Workgroup> : i1
  %mask = spirv.GroupNonUniformBallot <Subgroup> %p : vector<4xi32>
  %khr_subgroupballot = spirv.KHR.SubgroupBallot %p : vector<4xi32>
  %groupnonuniformballotbitcount = spirv.GroupNonUniformBallotBitCount <Subgroup> <Reduce> %mask : vector<4xi32> -> i32
  %groupnonuniformballotfindlsb = spirv.GroupNonUniformBallotFindLSB <Subgroup> %mask : vector<4xi32>, i32
  %groupnonuniformballotfindmsb = spirv.GroupNonUniformBallotFindMSB <Subgroup> %mask : vector<4xi32>, i32
  return
}

// -----

func.func @integer_reductions(%n: i32) {
  %four = spirv.Constant 4 : i32
  %groupnonuniformiadd = spirv.GroupNonUniformIAdd <Workgroup> <Reduce> %n : i32 -> i32
  %groupnonuniformimul = spirv.GroupNonUniformIMul <Workgroup> <Reduce> %n : i32 -> i32
  %groupnonuniformsmax = spirv.GroupNonUniformSMax <Workgroup> <Reduce> %n : i32 -> i32
  %groupnonuniformsmin = spirv.GroupNonUniformSMin <Workgroup> <Reduce> %n : i32 -> i32
  %groupnonuniformumax = spirv.GroupNonUniformUMax <Workgroup> <Reduce> %n : i32 -> i32
  %groupnonuniformumin = spirv.GroupNonUniformUMin <Workgroup> <Reduce> %n : i32 -> i32
  %groupnonuniformbitwiseand = spirv.GroupNonUniformBitwiseAnd <Subgroup> <ClusteredReduce> %n cluster_size(%four) : i32, i32 -> i32
  %groupnonuniformbitwiseor = spirv.GroupNonUniformBitwiseOr <Subgroup> <ClusteredReduce> %n cluster_size(%four) : i32, i32 -> i32
  %groupnonuniformbitwisexor = spirv.GroupNonUniformBitwiseXor <Subgroup> <ClusteredReduce> %n cluster_size(%four) : i32, i32 -> i32
  return
}

// -----

func.func @other_reductions(%v: vector<4xf32>, %p: i1) {
  %groupnonuniformfadd = spirv.GroupNonUniformFAdd <Subgroup> <ExclusiveScan> %v : vector<4xf32> -> vector<4xf32>
  %groupnonuniformfmax = spirv.GroupNonUniformFMax <Subgroup> <ExclusiveScan> %v : vector<4xf32> -> vector<4xf32>
  %groupnonuniformfmin = spirv.GroupNonUniformFMin <Subgroup> <ExclusiveScan> %v : vector<4xf32> -> vector<4xf32>
  %groupnonuniformfmul = spirv.GroupNonUniformFMul <Subgroup> <ExclusiveScan> %v : vector<4xf32> -> vector<4xf32>
  %groupnonuniformlogicaland = spirv.GroupNonUniformLogicalAnd <Subgroup> <Reduce> %p : i1 -> i1
  %groupnonuniformlogicalor = spirv.GroupNonUniformLogicalOr <Subgroup> <Reduce> %p : i1 -> i1
  %groupnonuniformlogicalxor = spirv.GroupNonUniformLogicalXor <Subgroup> <Reduce> %p : i1 -> i1
  return
}

// -----

func.func @exchanges(%x: f32, %lane: i32) {
  %two = spirv.Constant 2 : i32
  %groupnonuniformshuffle = spirv.GroupNonUniformShuffle <Subgroup> %x, %lane : f32, i32
  %groupnonuniformshuffledown = spirv.GroupNonUniformShuffleDown <Subgroup> %x, %lane : f32, i32
  %groupnonuniformshuffleup = spirv.GroupNonUniformShuffleUp <Subgroup> %x, %lane : f32, i32
  %groupnonuniformshufflexor = spirv.GroupNonUniformShuffleXor <Subgroup> %x, %lane : f32, i32
  %groupnonuniformbroadcast = spirv.GroupNonUniformBroadcast <Subgroup> %x, %two : f32, i32
  %groupnonuniformquadswap = spirv.GroupNonUniformQuadSwap <Subgroup> %x %two : f32, i32
  %groupnonuniformrotatekhr = spirv.GroupNonUniformRotateKHR <Subgroup> %x, %lane, cluster_size(%two) : f32, i32, i32 -> f32
  return
}

// -----

func.func @atomics(%p: !spirv.ptr<i32, StorageBuffer>, %n: i32) {
  %atomicand = spirv.AtomicAnd <Device> <AcquireRelease|UniformMemory> %p, %n : !spirv.ptr<i32, StorageBuffer>
  %atomicor = spirv.AtomicOr <Device> <AcquireRelease|UniformMemory> %p, %n : !spirv.ptr<i32, StorageBuffer>
  %atomicxor = spirv.AtomicXor <Device> <AcquireRelease|UniformMemory> %p, %n : !spirv.ptr<i32, StorageBuffer>
  %atomiciadd = spirv.AtomicIAdd <Device> <AcquireRelease|UniformMemory> %p, %n : !spirv.ptr<i32, StorageBuffer>
  %atomicisub = spirv.AtomicISub <Device> <AcquireRelease|UniformMemory> %p, %n : !spirv.ptr<i32, StorageBuffer>
  %atomicsmax = spirv.AtomicSMax <Device> <AcquireRelease|UniformMemory> %p, %n : !spirv.ptr<i32, StorageBuffer>
  %atomicsmin = spirv.AtomicSMin <Device> <AcquireRelease|UniformMemory> %p, %n : !spirv.ptr<i32, StorageBuffer>
  %atomicumax = spirv.AtomicUMax <Device> <AcquireRelease|UniformMemory> %p, %n : !spirv.ptr<i32, StorageBuffer>
  %atomicumin = spirv.AtomicUMin <Device> <AcquireRelease|UniformMemory> %p, %n : !spirv.ptr<i32, StorageBuffer>
  %atomiciincrement = spirv.AtomicIIncrement <Workgroup> <None> %p : !spirv.ptr<i32, StorageBuffer>
  %atomicidecrement = spirv.AtomicIDecrement <Workgroup> <None> %p : !spirv.ptr<i32, StorageBuffer>
  return
}

// -----

func.func @atomic_exchanges(%p: !spirv.ptr<i64, Workgroup>, %n: i64, %q: !spirv.ptr<f32, Workgroup>, %x: f32) {
  %atomiccompareexchange = spirv.AtomicCompareExchange <Workgroup> <Release> <Acquire> %p, %n, %n : !spirv.ptr<i64, Workgroup>
  %atomiccompareexchangeweak = spirv.AtomicCompareExchangeWeak <Workgroup> <Release> <Acquire> %p, %n, %n : !spirv.ptr<i64, Workgroup>
  %atomicexchange = spirv.AtomicExchange <Device> <None> %q, %x : !spirv.ptr<f32, Workgroup>
  %ext_atomicfadd = spirv.EXT.AtomicFAdd <Device> <None> %q, %x : !spirv.ptr<f32, Workgroup>
  return
}

// -----

func.func @barriers() {
  spirv.ControlBarrier <Workgroup>, <Device>, <Acquire|WorkgroupMemory>
  spirv.MemoryBarrier <Device>, <Release>
  spirv.INTEL.ControlBarrierArrive <Workgroup> <Device> <Release>
  spirv.INTEL.ControlBarrierWait <Workgroup> <Device> <Acquire>
  return
}
