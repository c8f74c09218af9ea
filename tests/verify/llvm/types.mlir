!node = !llvm.struct<"node", (i32, ptr, array<2 x struct<"node">>)>
llvm.func @scalars(!llvm.ptr, !llvm.ptr<3>, !llvm.token, !llvm.ppc_fp128, !llvm.x86_amx)
llvm.func @odd(!llvm.label, !llvm.metadata, !llvm<ptr>, !ptr.ptr<#llvm.address_space<1>>)
llvm.func @aggregates(!node, !llvm.struct<packed (i8, vector<4xf32>)>, !llvm.struct<"h", opaque>)
llvm.func @targets(!llvm.target<"spirv.Image", void, f32, 1, 0>, !llvm.target<"spirv.Event">)
llvm.mlir.global @code() : !llvm.func<void (ptr, ...)>

// Both spellings of a nested type, and of the default address space, are one type.
llvm.func @same(%a: !llvm.array<2 x struct<(ptr)>>) -> !llvm.array<2 x !llvm.struct<(!llvm.ptr<0>)>> {
  llvm.return %a : !llvm.array<2 x !llvm.struct<(ptr<0>)>>
}

// -----

llvm.func @typed(!llvm.ptr<f32>)
//                         ^^^ invalid-type: a pointer has no element type; write `!llvm.ptr`

// -----

llvm.func @slip(!llvm.array<4 x strcut<(i32)>>)
//                              ^^^^^^ unknown-type: did you mean struct?

// -----

llvm.func @tight(!llvm.array<4xi32>)
//                            ^^^^ syntax-error: expected `x` with a space after it

// -----

llvm.func @far(!llvm.ptr<4294967296>)
//                       ^^^^^^^^^^ out-of-bounds: 4294967296 does not fit in 32 bits

// -----

llvm.func @nothing(!llvm.array<4 x void>)
//                                 ^^^^ invalid-type: !llvm.void cannot be an array's element

// -----

llvm.func @nothing(!llvm.struct<(i32, token)>)
//                                    ^^^^^ invalid-type: !llvm.token cannot be a struct's member

// -----

llvm.mlir.global @code() : !llvm.func<i32 (void)>
//                                         ^^^^ invalid-type: !llvm.void cannot be a function's parameter

// -----

llvm.mlir.global @code() : !llvm.func<label ()>
//                                    ^^^^^ invalid-type: !llvm.label cannot be a function's result

// -----

llvm.mlir.global @code() : !llvm.func<i32 (..., i32)>
//                                            ^ syntax-error: expected `)` after `...`, but found `,`

// -----

llvm.func @bodiless(!llvm.struct<"pair">)
//                               ^^^^^^ invalid-type: the struct "pair" needs a body

// -----

llvm.func @nameless(!llvm.struct<opaque>)
//                               ^^^^^^ invalid-type: only a struct with a name can be opaque

// -----

llvm.func @twice(!llvm.struct<"a", (struct<"a", (i32)>)>)
//                                         ^^^ invalid-type: an enclosing struct is named "a" too

// -----

llvm.func @late(!llvm.target<"spirv.Image", 1, f32>)
//                                             ^^^ syntax-error: expected an integer, but found `f32`

// -----

func.func @signed(%a: vector<2xsi32>, %i: i32) {
  %0 = llvm.extractelement %a[%i : i32] : vector<2xsi32>
//                                        ^^^^^^^^^^^^^^ invalid-type: but is vector<2xsi32>
  return
}

// -----

llvm.func @unsized(%p: !llvm.ptr) {
  %0 = llvm.load %p : !llvm.ptr -> !llvm.struct<"handle", opaque>
//                                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: but is !llvm.struct<"handle", opaque>
  llvm.return
}

// -----

func.func @tiny(%a: f8E5M2) {
  %0 = llvm.fneg %a : f8E5M2
//                    ^^^^^^ invalid-type: the result is f8E5M2, but
  return
}

// -----

%0 = llvm.mlir.undef : index
//                     ^^^^^ invalid-type: but is index
