func.func @f(%p: !spirv.ptr<f32, Function>) {
  %x = spirv.Load "Private" %p : f32
//                          ^^ type-mismatch: %p is !spirv.ptr<f32, Function>, but this use needs !spirv.ptr<f32, Private>
  return
}

// -----

func.func @f(%p: !spirv.ptr<f32, Function>) {
  %x = spirv.Load "Function" %p ["Aligned"] : f32
//                                        ^ syntax-error: expected `,`, but found `]`
  return
}

// -----

func.func @f(%p: !spirv.ptr<f32, Function>) {
  %x = spirv.Load "Function" %p {alignment = 4 : i32} : f32
//                                           ^^^^^^^ invalid-attribute: only an Aligned access may have an alignment
  return
}

// -----

func.func @f(%p: !spirv.ptr<f32, Function>) {
  %x = "spirv.Load"(%p) : (!spirv.ptr<f32, Function>) -> i32
//                                                       ^^^ type-mismatch: the value is i32, but the pointer points to f32
  return
}

// -----

func.func @f(%p: !spirv.ptr<f32, Function>, %q: !spirv.ptr<i32, Function>) {
  "spirv.CopyMemory"(%p, %q) : (!spirv.ptr<f32, Function>, !spirv.ptr<i32, Function>) -> ()
//                       ^^ type-mismatch: the source points to i32, but the target points to f32
  return
}

// -----

func.func @f(%p: !spirv.ptr<f32, Function>) {
  spirv.CopyMemory "Function" %p, "Function" %p : f32 {source_memory_access = #spirv.memory_access<Aligned>}
//                                                                            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ missing-attribute: an Aligned access needs an alignment
  return
}

// -----

!p = !spirv.ptr<!spirv.struct<(i32, f32)>, Function>
func.func @f(%p: !p, %i: i32) {
  %c = spirv.Constant 0 : i32
  %r = spirv.AccessChain %p[%i] : !p, i32 -> !spirv.ptr<f32, Function>
//                          ^^ invalid-operand: an index into a struct must come from spirv.Constant, but %i is a block argument
  return
}

// -----

!p = !spirv.ptr<!spirv.struct<(i32, f32)>, Function>
func.func @f(%p: !p, %i: i32) {
  %c = spirv.Constant 2 : i32
  %r = spirv.AccessChain %p[%c] : !p, i32 -> !spirv.ptr<f32, Function>
//                          ^^ out-of-bounds: index 2 is outside !spirv.struct<(i32, f32)>, which has 2 members
  return
}

// -----

!p = !spirv.ptr<!spirv.struct<(i32, f32)>, Function>
func.func @f(%p: !p, %i: i32) {
  %c = spirv.Constant 0 : i32
  %r = spirv.AccessChain %p[%c] : !p, i32 -> !spirv.ptr<f32, Function>
//                                           ^^^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: the result is !spirv.ptr<f32, Function>, but the indices lead to !spirv.ptr<i32, Function>
  return
}

// -----

!p = !spirv.ptr<!spirv.struct<(i32, f32)>, Function>
func.func @f(%p: !p, %i: i32) {
  %c = spirv.Constant 1 : i32
  %r = spirv.AccessChain %p[%c, %c] : !p, i32, i32 -> !spirv.ptr<f32, Function>
//                              ^^ invalid-type: this index is into f32, which has no members
  return
}

// -----

func.func @f() {
  spirv.MemoryBarrier <Device>, <Acquire|Release>
//                              ^^^^^^^^^^^^^^^^^ invalid-attribute: at most one ordering may be set, but this has Acquire and Release
  return
}

// -----

spirv.func @f(%n: i32, %p: !spirv.ptr<f32, Function>) "None" {
  spirv.EXT.EmitMeshTasks %n, %n, %n, %p : i32, i32, i32, !spirv.ptr<f32, Function>
//                                    ^^ memory-space-mismatch: the payload must point to TaskPayloadWorkgroupEXT, not Function
}

// -----

func.func @f() {
  %v = spirv.Variable : f32
//                      ^^^ invalid-type: a variable's type is a !spirv.ptr, but this is f32
  return
}

// -----

func.func @f() {
  %v = spirv.Variable : !spirv.ptr<f32, Private>
//                      ^^^^^^^^^^^^^^^^^^^^^^^^ memory-space-mismatch: a spirv.Variable is in Function storage; Private needs a spirv.GlobalVariable
  return
}

// -----

func.func @f() {
  %v = spirv.Variable bind(0, 1) : !spirv.ptr<f32, Function>
//                         ^ invalid-attribute: only a spirv.GlobalVariable may have a descriptor_set
  return
}

// -----

func.func @f() {
  %v = spirv.Variable : !spirv.ptr<!spirv.ptr<f32, PhysicalStorageBuffer>, Function>
//     ^^^^^^^^^^^^^^ missing-attribute: a variable that holds a physical buffer pointer needs exactly one of aliased_pointer and restrict_pointer
  return
}

// -----

func.func @f(%x: f32) {
  %v = spirv.Variable init(%x) : !spirv.ptr<f32, Function>
//                         ^^ invalid-operand: an initializer must come from spirv.Constant or spirv.mlir.referenceof or spirv.mlir.addressof, but %x is a block argument
  return
}

// -----

spirv.module Logical GLSL450 {
  spirv.GlobalVariable @g : !spirv.ptr<f32, Function>
//                          ^^^^^^^^^^^^^^^^^^^^^^^^^ memory-space-mismatch: a spirv.GlobalVariable cannot be in Function storage
}

// -----

spirv.module Logical GLSL450 {
  "spirv.GlobalVariable"() <{sym_name = "g", type = f32}> : () -> ()
//                                                  ^^^ invalid-type: a variable's type is a !spirv.ptr, but this is f32
}

// -----

spirv.module Logical GLSL450 {
  spirv.GlobalVariable @g initializer(@g) : !spirv.ptr<f32, Private>
//                                    ^^ invalid-symbol: @g is a spirv.GlobalVariable, but spirv.GlobalVariable needs a spirv.SpecConstant or spirv.SpecConstantComposite
}

// -----

spirv.module Logical GLSL450 {
  spirv.GlobalVariable @g : !spirv.ptr<f32, Private>
  spirv.func @f() "None" {
    %p = spirv.mlir.addressof @g : !spirv.ptr<f32, Input>
//                                 ^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: the result is !spirv.ptr<f32, Input>, but @g is !spirv.ptr<f32, Private>
    spirv.Return
  }
}
