func.func @f(%n: i32) {
  %r = spirv.GroupIAdd <Device> <Reduce> %n : i32
//                     ^^^^^^^^ invalid-attribute: the execution scope must be Workgroup or Subgroup, but is Device
  return
}

// -----

func.func @f(%p: i1) {
  %r = spirv.GroupNonUniformAll <Workgroup> %p : i1
//                              ^^^^^^^^^^^ invalid-attribute: execution_scope is Workgroup, but must be Subgroup
  return
}

// -----

func.func @f(%n: i32) {
  %r = spirv.GroupNonUniformIAdd <Subgroup> <ClusteredReduce> %n : i32 -> i32
//                                          ^^^^^^^^^^^^^^^^^ count-mismatch: ClusteredReduce needs a cluster_size
  return
}

// -----

func.func @f(%n: i32) {
  %c = spirv.Constant 3 : i32
  %r = spirv.GroupNonUniformIAdd <Subgroup> <ClusteredReduce> %n cluster_size(%n) : i32, i32 -> i32
//                                                                            ^^ invalid-operand: a cluster size must come from spirv.Constant, but %n is a block argument
  return
}

// -----

func.func @f(%n: i32) {
  %c = spirv.Constant 3 : i32
  %r = spirv.GroupNonUniformIAdd <Subgroup> <ClusteredReduce> %n cluster_size(%c) : i32, i32 -> i32
//                                                                            ^^ invalid-operand: a cluster size must be a power of two, but this is 3
  return
}

// -----

func.func @f(%x: f32, %n: si32) {
  %r = spirv.GroupNonUniformShuffle <Subgroup> %x, %n : f32, si32
//                                                 ^^ invalid-type: this must be signless or unsigned, not si32
  return
}

// -----

func.func @f(%x: f32, %id: vector<4xi32>) {
  %r = spirv.GroupBroadcast <Subgroup> %x, %id : f32, vector<4xi32>
//                                         ^^^ shape-mismatch: a local id has at most 3 lanes, not 4
  return
}

// -----

func.func @f(%x: f32, %n: i32) {
  %r = spirv.GroupNonUniformBroadcast <Subgroup> %x, %n : f32, i32
//                                                   ^^ invalid-operand: before SPIR-V 1.5, the id must come from spirv.Constant or spirv.mlir.referenceof, but %n is a block argument
  return
}
