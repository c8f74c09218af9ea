// A valid use of each op that makes up modules, functions and control flow.

spirv.module @shader Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> attributes {tag} {
  spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @data bind(0, 1) {aliased} : !spirv.ptr<!spirv.struct<(f32 [0])>, StorageBuffer>
  spirv.func @sine(f32) -> f32 "Pure" attributes {
    linkage_attributes = #spirv.linkage_attributes<linkage_name = "sin", linkage_type = <Import>>
  }
  spirv.func @twice(%x: f32) -> f32 "Inline|Const" {
    %once = spirv.FunctionCall @sine(%x) : (f32) -> f32
    %again = spirv.FunctionCall @sine(%once) : (f32) -> f32
    spirv.ReturnValue %again : f32
  }
  spirv.func @main() "None" {
    %p = spirv.mlir.addressof @id : !spirv.ptr<vector<3xi32>, Input>
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @id, @data
  spirv.EntryPoint "Vertex" @main
  spirv.ExecutionMode @main "LocalSize", 8, 4, 1
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @width spec_id(3) = 16 : i32
  spirv.SpecConstant @fast = true
  spirv.SpecConstantComposite @options (@width, @fast) : !spirv.struct<(i32, i1)>
  spirv.EXT.SpecConstantCompositeReplicate @square (@width) : vector<2xi32>
  spirv.GlobalVariable @counter initializer(@width) : !spirv.ptr<i32, Private>
  spirv.func @area() -> i32 "None" {
    %width = spirv.mlir.referenceof @width : i32
    %options = spirv.mlir.referenceof @options : !spirv.struct<(i32, i1)>
    %area = spirv.SpecConstantOperation wraps "spirv.IMul"(%width, %width) : (i32, i32) -> i32
    %negated = "spirv.SpecConstantOperation"() ({
      %inner = spirv.SNegate %area : i32
      spirv.mlir.yield %inner : i32
    }) : () -> i32
    spirv.ReturnValue %negated : i32
  }
}

// -----

spirv.func @choose(%p: i1, %a: i32, %b: i32) -> i32 "None" {
  %chosen = spirv.mlir.selection control(Flatten) -> i32 {
    spirv.BranchConditional %p [3, 1], ^then, ^merge(%b : i32)
  ^then:
    spirv.Branch ^merge(%a : i32)
  ^merge(%value: i32):
    spirv.mlir.merge %value : i32
  }
  spirv.ReturnValue %chosen : i32
}

// -----

spirv.func @count(%limit: i32) "None" {
  %one = spirv.Constant 1 : i32
  spirv.mlir.loop {
    spirv.Branch ^header(%one : i32)
  ^header(%i: i32):
    %more = spirv.SLessThan %i, %limit : i32
    spirv.BranchConditional %more, ^body, ^merge
  ^body:
    spirv.Branch ^continue
  ^continue:
    %next = spirv.IAdd %i, %one : i32
    spirv.Branch ^header(%next : i32)
  ^merge:
    spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @dispatch(%n: i32, %x: f32) "None" {
  spirv.Switch %n : i32, [
    default: ^never,
    0: ^emit(%x : f32),
    -1: ^discard
  ]
^emit(%unused: f32):
  spirv.EmitVertex
  spirv.EndPrimitive
  spirv.Return
^discard:
  spirv.Kill
^never:
  spirv.Unreachable
}

// -----

spirv.func @mesh(%n: i32, %payload: !spirv.ptr<i32, TaskPayloadWorkgroupEXT>) "None" {
  spirv.EXT.SetMeshOutputs %n, %n : i32, i32
  spirv.EXT.EmitMeshTasks %n, %n, %n, %payload : i32, i32, i32, !spirv.ptr<i32, TaskPayloadWorkgroupEXT>
}

// -----

spirv.func @physical(%p: !spirv.ptr<f32, PhysicalStorageBuffer> {spirv.decoration = #spirv.decoration<Restrict>}) "None" {
  spirv.Return
}

// -----

spirv.module Logical Vulkan attributes {
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [GroupNonUniformBallot], []>, #spirv.resource_limits<>>
} {
  spirv.func @any_lane(%x: f32, %lane: i32) -> f32 "None" {
    %value = spirv.GroupNonUniformBroadcast <Subgroup> %x, %lane : f32, i32
    spirv.ReturnValue %value : f32
  }
}

// -----

spirv.module Logical Vulkan {
  spirv.GlobalVariable @input bind(0, 0) : !spirv.ptr<!spirv.arm.tensor<4xi8>, UniformConstant>
  spirv.ARM.GraphEntryPoint @network, @input
  spirv.ARM.Graph @network(%in: !spirv.arm.tensor<4xi8>) -> (!spirv.arm.tensor<4xi8>, !spirv.arm.tensor<2x2xf32> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1)>}) attributes {entry_point = true} {
    %weights = spirv.ARM.GraphConstant {graph_constant_id = 0 : i32} : !spirv.arm.tensor<2x2xf32>
    spirv.ARM.GraphOutputs %in, %weights : !spirv.arm.tensor<4xi8>, !spirv.arm.tensor<2x2xf32>
  }
}
