spirv.module Logical GLSL450 {
  %c = arith.constant 1 : i32
//     ^^^^^^^^^^^^^^ wrong-parent: a spirv.module holds only SPIR-V ops, and arith.constant is not one
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f() "None" {
    %c = arith.constant 1 : i32
//       ^^^^^^^^^^^^^^ wrong-parent: a spirv.module holds only SPIR-V ops, and arith.constant is not one
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f() "None"
//           ^^ invalid-symbol: @f has no body, so it needs linkage_attributes of type Import
}

// -----

spirv.module Logical GLSL450 {
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = () -> (), sym_name = "f"}> ({
//                                                                                                        ^^^ invalid-symbol: @f has no body, so it needs linkage_attributes of type Import
  }) : () -> ()
}

// -----

spirv.module Logical GLSL450 {
  spirv.EntryPoint "GLCompute" @main
//                             ^^^^^ undefined-symbol: @main is not defined
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f() "None" {
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @f, @f
//                                 ^^ invalid-symbol: @f is a spirv.func, but spirv.EntryPoint needs a spirv.GlobalVariable
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f() "None" {
    spirv.Return
  }
  spirv.EntryPoint "Vertex" @f
  spirv.EntryPoint "Vertex" @f
//                          ^^ invalid-symbol: @f is already a Vertex entry point
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f() "None" {
    spirv.Return
  }
  spirv.EntryPoint "GLCompte" @f
//                  ^^^^^^^^ unknown-keyword: ExecutionModel has no `GLCompte`; did you mean GLCompute?
}

// -----

spirv.module Logical GLSL450 requires 3 {
//                                    ^ invalid-attribute: expected a #spirv.vce, but found 3 : i64
}

// -----

func.func @f() {
  spirv.ExecutionMode @f "LocalSize", 1, 1, 1
//^^^^^^^^^^^^^^^^^^^ wrong-parent: spirv.ExecutionMode must be directly in a module, but is in func.func
  return
}

// -----

spirv.module Logical GLSL450 {
  spirv.Return
//^^^^^^^^^^^^ wrong-parent: spirv.Return must be inside a function
}

// -----

func.func @f() {
  %c = spirv.ARM.GraphConstant {graph_constant_id = 0 : i32} : !spirv.arm.tensor<2xi8>
//     ^^^^^^^^^^^^^^^^^^^^^^^ wrong-parent: spirv.ARM.GraphConstant must be inside a spirv.ARM.Graph
  return
}

// -----

spirv.func @f() -> (i32, i32) "None"
//           ^^^^^^^^^^^^^^^^ count-mismatch: a spirv.func has at most one result, but this has 2

// -----

spirv.func @f() "None|Pure"
//               ^^^^ unknown-keyword: None cannot be combined with other flags

// -----

spirv.func @f(%p: !spirv.ptr<f32, PhysicalStorageBuffer>) "None" {
//            ^^ missing-attribute: argument #0 reaches a physical buffer, so it needs a spirv.decoration of Aliased or Restrict
  spirv.Return
}

// -----

spirv.func @f(%p: !spirv.ptr<!spirv.ptr<f32, PhysicalStorageBuffer>, Function> {spirv.decoration = #spirv.decoration<Aliased>}) "None" {
//            ^^ missing-attribute: argument #0 reaches a physical buffer, so it needs a spirv.decoration of AliasedPointer or RestrictPointer
  spirv.Return
}

// -----

spirv.func @f() -> i32 "None" {
  spirv.Return
//^^^^^^^^^^^^ count-mismatch: there are 0 returned values, but @f returns 1
}

// -----

spirv.func @f(%x: f32) -> i32 "None" {
  spirv.ReturnValue %x : f32
//                  ^^ type-mismatch: the returned value is f32, but @f returns i32
}

// -----

spirv.func @f(%x: f32) "None" {
  spirv.FunctionCall @f() : () -> ()
//^^^^^^^^^^^^^^^^^^ count-mismatch: there are 0 operands, but @f takes 1
  spirv.Return
}

// -----

func.func @f() {
  spirv.FunctionCall @f() : () -> ()
//                   ^^ invalid-symbol: @f is a func.func, but spirv.FunctionCall needs a spirv.func
  return
}

// -----

spirv.ARM.Graph @g(!spirv.arm.tensor<2xi8>)
//                ^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: @g needs at least one result

// -----

spirv.ARM.Graph @g(i32) -> !spirv.arm.tensor<2xi8>
//                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: a graph takes and returns only !spirv.arm.tensor, but this has i32

// -----

spirv.ARM.Graph @g(%t: !spirv.arm.tensor<2xi8>) -> !spirv.arm.tensor<3xi8> {
  spirv.ARM.GraphOutputs %t : !spirv.arm.tensor<2xi8>
//                       ^^ type-mismatch: the returned value is !spirv.arm.tensor<2xi8>, but @g returns !spirv.arm.tensor<3xi8>
}
