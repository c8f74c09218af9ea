func.func @f(%a: i32) {
  %r = spirv.SConvert %a : i32 to ui32
//                                ^^^^ invalid-cast: spirv.SConvert must change the width, but i32 and ui32 both have 32 bits
  return
}

// -----

func.func @f(%a: i32) {
  %r = spirv.Bitcast %a : i32 to i32
//                               ^^^ invalid-cast: a bitcast must change the type, but both sides are i32
  return
}

// -----

func.func @f(%a: i32) {
  %r = spirv.Bitcast %a : i32 to f64
//                               ^^^ invalid-cast: i32 has 32 bits, but f64 has 64
  return
}

// -----

func.func @f(%a: i64) {
  %r = spirv.Bitcast %a : i64 to !spirv.ptr<f32, Function>
//                               ^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-cast: i64 cannot be bitcast to !spirv.ptr<f32, Function>: only one of them is a pointer
  return
}

// -----

func.func @f(%a: ui64) {
  %r = spirv.ConvertUToPtr %a : ui64 to !spirv.ptr<f32, Function>
//                         ^^ invalid-type: an address must be a signless integer, but this is ui64
  return
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f(%p: !spirv.ptr<f32, Function>) "None" {
    %r = spirv.ConvertPtrToU %p : !spirv.ptr<f32, Function> to i64
//                           ^^ invalid-cast: a pointer to Function has no address under Logical addressing
    spirv.Return
  }
}

// -----

func.func @f(%p: !spirv.ptr<f32, Input>) {
  %r = spirv.PtrCastToGeneric %p : !spirv.ptr<f32, Input> to !spirv.ptr<f32, Generic>
//                            ^^ memory-space-mismatch: this must point to Workgroup, CrossWorkgroup or Function, not Input
  return
}

// -----

func.func @f(%p: !spirv.ptr<f32, Function>) {
  %r = spirv.PtrCastToGeneric %p : !spirv.ptr<f32, Function> to !spirv.ptr<f32, Workgroup>
//                                                              ^^^^^^^^^^^^^^^^^^^^^^^^^^ memory-space-mismatch: this must point to Generic, not Workgroup
  return
}

// -----

func.func @f(%p: !spirv.ptr<f32, Function>) {
  %r = spirv.PtrCastToGeneric %p : !spirv.ptr<f32, Function> to !spirv.ptr<i32, Generic>
//                                                              ^^^^^^^^^^^^^^^^^^^^^^^^ element-type-mismatch: the result points to i32, but the operand points to f32
  return
}
