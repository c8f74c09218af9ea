func.func @f() {
  %c = spirv.Constant 1 : index
//                    ^^^^^^^^^ invalid-type: constant is index, but must be none, i1
  return
}

// -----

func.func @f() {
  %c = spirv.Constant dense<1> : tensor<2xi32> : vector<2xi32>
//                    ^^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: the value is tensor<2xi32>, but the result is vector<2xi32>
  return
}

// -----

func.func @f() {
  %c = spirv.Constant dense<1> : tensor<2xi32> : !spirv.array<3 x i32>
//                    ^^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: the value has 2 elements, but the result has 3
  return
}

// -----

func.func @f() {
  %c = spirv.Constant dense<1> : tensor<2xi32> : !spirv.array<2 x i8>
//                    ^^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: the value holds i32, but the result holds i8
  return
}

// -----

func.func @f() {
  %c = spirv.Constant dense<1> : tensor<2xi32> : !spirv.array<1 x vector<2xi32>>
//                    ^^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: a dense value fills only arrays of scalars, but the result is !spirv.array<1 x vector<2xi32>>
  return
}

// -----

func.func @f() {
  %c = spirv.Constant [1 : i32, 2] : !spirv.array<2 x i32>
//                    ^^^^^^^^^^^^ type-mismatch: 2 : i64 is not of type i32
  return
}

// -----

func.func @f() {
  %c = spirv.Constant [1 : i32] : !spirv.struct<(i32)>
//                    ^^^^^^^^^ type-mismatch: a list makes a !spirv.array, not !spirv.struct<(i32)>
  return
}

// -----

func.func @f() {
  %c = spirv.Constant "text" : i32
//                    ^^^^^^^^^^^^ type-mismatch: the value must be a number, a list, or dense or sparse elements
  return
}

// -----

func.func @f() {
  %c = spirv.Constant dense<[[1, 2]]> : !spirv.coopmatrix<1x2xi32, Subgroup, MatrixA>
//                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: a cooperative matrix takes one dense value for all its elements
  return
}

// -----

func.func @f() {
  %c = spirv.EXT.ConstantCompositeReplicate [1 : i8] : vector<2xi32>
//                                           ^^^^^^ type-mismatch: 1 : i8 is not of the type of any level of vector<2xi32>
  return
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @a spec_id(-1) = 1 : i32
//                              ^^ out-of-bounds: a spec_id cannot be negative, but this is -1
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @a spec_id(1.0) = 1 : i32
//                              ^^^ invalid-attribute: expected an integer
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @a = 1 : i4
//                        ^^^^^^ invalid-attribute: the default must be a boolean or a number of a SPIR-V type, but is 1 : i4
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @a = 1 : i32
  spirv.SpecConstantComposite @b (@a) : i32
//                                      ^^^ invalid-type: i32 has no members to fill
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @a = 1 : i32
  spirv.SpecConstantComposite @b (@a) : vector<2xi32>
//                                ^^ count-mismatch: this has 1 constituent, but vector<2xi32> needs 2
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @a = 1 : i32
  spirv.SpecConstantComposite @b (@a, @a) : !spirv.struct<(i32, f32)>
//                                    ^^ type-mismatch: this constituent is i32, but !spirv.struct<(i32, f32)> holds f32
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @a = 1 : i32
  spirv.EXT.SpecConstantCompositeReplicate @b (@c) : vector<2xi32>
//                                             ^^ undefined-symbol: @c is not defined
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @a = 1 : i32
  spirv.func @f() "None" {
    %r = spirv.mlir.referenceof @a : i64
//                                   ^^^ type-mismatch: the result is i64, but @a is i32
    spirv.Return
  }
}

// -----

func.func @f() {
  %c = spirv.Constant 1 : i32
  %u = spirv.Undef : i32
  %r = spirv.SpecConstantOperation wraps "spirv.BitCount"(%c) : (i32) -> i32
//                                       ^^^^^^^^^^^^^^^^ invalid-region: spirv.BitCount cannot be computed in a spirv.SpecConstantOperation
  return
}

// -----

func.func @f() {
  %c = spirv.Constant 1 : i32
  %u = spirv.Undef : i32
  %r = spirv.SpecConstantOperation wraps "spirv.IAdd"(%c, %u) : (i32, i32) -> i32
//                                                        ^^ invalid-operand: an operand must come from spirv.Constant or spirv.mlir.referenceof or spirv.SpecConstantOperation, but %u comes from spirv.Undef
  return
}

// -----

func.func @f() {
  %c = spirv.Constant 1 : i32
  %u = spirv.Undef : i32
  %r = spirv.SpecConstantOperation wraps "spirv.IAdd"(%c, %c) : (i32, i32) -> i64
//                                                                            ^^^ type-mismatch: the result is i64, but must have the same type as operand1, which is i32
  return
}

// -----

func.func @f() {
  %c = spirv.Constant 1 : i32
  %u = spirv.Undef : i32
  %r = spirv.SpecConstantOperation wraps "spirv.Not"(%c) : (i8) -> i8
//                                                   ^^ type-mismatch: %c is i32, but this use needs i8
  return
}

// -----

func.func @f(%n: i32) {
  %r = "spirv.SpecConstantOperation"() ({
//     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-region: the region holds one op and a yield, but this has 1 op
    spirv.mlir.yield %n : i32
  }) : () -> i32
  return
}

// -----

func.func @f(%n: i32) {
  %r = "spirv.SpecConstantOperation"() ({
//     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-region: spirv.BitCount cannot be computed in a spirv.SpecConstantOperation
    %a = spirv.BitCount %n : i32
    spirv.mlir.yield %a : i32
  }) : () -> i32
  return
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @small = 1.0 : f8E5M2
//                            ^^^^^^^^^^^^ invalid-attribute: the default is 1.0 : f8E5M2, but SPIR-V's floats have 16, 32 or 64 bits
}
