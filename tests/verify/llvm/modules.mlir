#domain = #llvm.alias_scope_domain<id = distinct[0]<>>
module attributes {
  llvm.data_layout = "e-m:e-p270:32:32-p:64:64:64:32-i8:8:32-a:0:64-n8:16:32:64-ni:7-Fn32-A5-S128",
  note.scope = #llvm.alias_scope<id = "inner", domain = #domain>,
  note.range = #llvm.constant_range<i8, -1, 12>,
  note.features = #llvm.target_features<["+sse2", "-avx"]>
} {
  llvm.linker_options ["-lm"]
  llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>]
}

// -----

module attributes {llvm.data_layout = 64} {}
//                                    ^^ invalid-attribute: a data layout is a string, not 64 : i64

// -----

module attributes {llvm.data_layout = "e-q32"} {}
//                                    ^^^^^^^ invalid-layout: "q32" in the data layout is not a known specification

// -----

module attributes {llvm.data_layout = "i64:48"} {}
//                                    ^^^^^^^^ invalid-layout: "i64:48" in the data layout has an alignment that is not a power of two from 8 to 32768

// -----

module attributes {llvm.data_layout = "i64:64:32"} {}
//                                    ^^^^^^^^^^^ invalid-layout: "i64:64:32" in the data layout prefers less alignment than it requires

// -----

module attributes {llvm.data_layout = "p:32:32:32:64"} {}
//                                    ^^^^^^^^^^^^^^^ invalid-layout: "p:32:32:32:64" in the data layout has an index that is empty or wider than the pointer

// -----

module attributes {note.range = #llvm.constant_range<f32, 0, 1>} {}
//                                                   ^^^ invalid-type: a range is of integers, not f32

// -----

module attributes {note.features = #llvm.target_features<["sse2"]>} {}
//                                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: "sse2" must be one feature with its sign

// -----

module attributes {note.linkage = #llvm.linkage<intern>} {}
//                                              ^^^^^^ unknown-keyword: did you mean internal?

// -----

module attributes {note.scope = #llvm.alias_scope<id = 1, domain = <id = "outer">>} {}
//                              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: a scope's id is a string or a distinct attribute

// -----

llvm.module_flags [#llvm.mlir.module_flag<append, "CG Profile", 1>]
//                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: the flag "CG Profile" takes a list of #llvm.cgprofile_entry

// -----

llvm.module_flags [#llvm.mlir.module_flag<error, "sizes", [1]>]
//                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: the flag "sizes" takes an integer or a string

// -----

llvm.module_flags ["wchar_size"]
//                ^^^^^^^^^^^^^^ invalid-attribute: "wchar_size" is not a #llvm.mlir.module_flag

// -----

llvm.func @inside() {
  llvm.linker_options ["-lm"]
//^^^^^^^^^^^^^^^^^^^ wrong-parent: llvm.linker_options belongs directly in a module
  llvm.return
}

// -----

llvm.comdat @groups {
  llvm.func @member()
//^^^^^^^^^ wrong-parent: llvm.comdat holds only llvm.comdat_selector ops
}

// -----

llvm.func @start()
llvm.mlir.global_ctors ctors = [@start], priorities = [0 : i32], data = [#llvm.zero]
//                             ^^^^^^^^ invalid-symbol: @start has no body

// -----

llvm.mlir.global_dtors dtors = [], priorities = [0 : i32], data = []
//                                              ^^^^^^^^^ count-mismatch: priorities lists 1, but the functions number 0

// -----

llvm.func @stop() {
  llvm.return
}
llvm.mlir.global_dtors dtors = [@stop], priorities = [0 : i32], data = [0]
//                                                                     ^^^ invalid-attribute: the data is a symbol or #llvm.zero, not 0 : i64
