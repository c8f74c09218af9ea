spirv.module Logical GLSL450 {
  spirv.SpecConstant @n = 1 : i32
  spirv.SpecConstant @small = 1.0 : f8E5M2
  spirv.SpecConstantComposite @pair (@n, @n) : vector<2xi32>
  spirv.SpecConstantComposite @pairs (@pair) : !spirv.array<1 x vector<2xi32>>
  spirv.ExecutionModeId @f "LocalSizeId" @n, @n, @n
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @n = 1 : i32
  spirv.SpecConstantComposite @pair (@n, @n) : vector<2xi32>
  spirv.SpecConstantComposite @pairs (@pair) : !spirv.array<1 x vector<2xf32>>
//                                    ^^^^^ type-mismatch: this constituent is vector<2xi32>, but !spirv.array<1 x vector<2xf32>> holds vector<2xf32>
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @n = 1 : i32
  spirv.ExecutionModeId @f "LocalSize" @n
//                         ^^^^^^^^^^^ invalid-attribute: LocalSize takes no symbols, so it needs spirv.ExecutionMode
}

// -----

spirv.module Logical GLSL450 {
  spirv.ExecutionModeId @f "LocalSizeId" @n
//                                       ^^ undefined-symbol: @n is not defined
}

// -----

spirv.module Logical GLSL450 {
  spirv.GlobalVariable @g : !spirv.ptr<!spirv.ptr<f32, PhysicalStorageBuffer>, Private>
// error missing-attribute: a variable that holds a physical buffer pointer needs exactly one of aliased_pointer and restrict_pointer
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @n = 1 : i32
  spirv.GlobalVariable @g initializer(@n) {linkage_attributes = #spirv.linkage_attributes<linkage_name = "g", linkage_type = <Import>>} : !spirv.ptr<i32, Private>
//                                    ^^ invalid-attribute: a variable whose linkage is Import cannot have an initializer
}

// -----

func.func private @f() attributes {spirv.loop_control = #spirv.loop_control<Unroll>}

// -----

func.func private @f() attributes {spirv.selection_control = 1}
//                                                           ^ invalid-attribute: spirv.selection_control must be a #spirv.selection_control, but is 1 : i64
