llvm.comdat @groups {
  llvm.comdat_selector @once any
}
llvm.mlir.global private unnamed_addr constant @text("hi\00")
llvm.mlir.global common hidden thread_local @zeros(dense<0> : tensor<4xi32>) : !llvm.array<4 x i32>
llvm.mlir.global @shared(1 : i32) comdat(@groups::@once) {addr_space = 3 : i32, alignment = 8} : i32
llvm.mlir.global internal @computed() : !llvm.ptr<3> {
  %0 = llvm.mlir.addressof @shared : !llvm.ptr<3>
  llvm.return %0 : !llvm.ptr<3>
}
llvm.func @choose() -> !llvm.ptr {
  %0 = llvm.dso_local_equivalent @other : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.alias weak @other : !llvm.func<ptr ()> {
  %0 = llvm.mlir.addressof @choose : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc internal @chosen : !llvm.func<void ()>, !llvm.ptr @other
llvm.mlir.global_ctors ctors = [@choose], priorities = [0 : i32], data = [#llvm.zero]
llvm.call @chosen() : () -> ()

// -----

llvm.mlir.global @untyped(1 : i32)
//                               ^ syntax-error: expected `:`, but found nothing more

// -----

llvm.mlir.global @buffer() : memref<4xf32>
//                           ^^^^^^^^^^^^^ invalid-type: llvm.mlir.global cannot have the type memref<4xf32>

// -----

llvm.mlir.global @text("abc") : !llvm.array<2 x i8>
//                     ^^^^^ type-mismatch: the string needs !llvm.array<3 x i8>

// -----

llvm.mlir.global @held() : !llvm.target<"register">
//                         ^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: no global can hold !llvm.target<"register">

// -----

llvm.mlir.global @event(0) : !llvm.target<"spirv.Event">
//                      ^ invalid-attribute: a global of !llvm.target<"spirv.Event"> cannot be given a value

// -----

llvm.mlir.global common @one(1 : i32) : i32
//                           ^^^^^^^ invalid-attribute: a common global's value must be zero

// -----

llvm.mlir.global appending @list() : i32
//                                   ^^^ invalid-type: an appending global must be an array, not i32

// -----

llvm.mlir.global @odd() {alignment = 12} : i32
//                                   ^^ invalid-attribute: the alignment is 12, which is not a power of two

// -----

llvm.mlir.global @both(1 : i32) : i32 {
//                     ^^^^^^^ invalid-region: a global has a value or an initializer
  %0 = llvm.mlir.zero : i32
  llvm.return %0 : i32
}

// -----

llvm.mlir.global @narrow() : i64 {
// error type-mismatch: the returned value is i32
  %0 = llvm.mlir.zero : i32
  llvm.return %0 : i32
}

// -----

llvm.mlir.global @loaded() : i32 {
  %0 = llvm.mlir.zero : !llvm.ptr
  %1 = llvm.load %0 : !llvm.ptr -> i32
//     ^^^^^^^^^ wrong-parent: which an initializer cannot do
  llvm.return %1 : i32
}

// -----

llvm.mlir.alias @number : i32 {
// error invalid-type: an alias must return a pointer
  %0 = llvm.mlir.zero : i32
  llvm.return %0 : i32
}

// -----

llvm.mlir.alias common @null : i32 {
//              ^^^^^^ invalid-attribute: llvm.mlir.alias cannot have common linkage
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

%0 = llvm.mlir.addressof @absent : !llvm.ptr
//                       ^^^^^^^ undefined-symbol: @absent is not defined

// -----

llvm.mlir.global @shared() {addr_space = 3 : i32} : i32
%0 = llvm.mlir.addressof @shared : !llvm.ptr
//                                 ^^^^^^^^^ memory-space-mismatch: @shared is in address space 3, not 0

// -----

llvm.func extern_weak @maybe()
%0 = llvm.dso_local_equivalent @maybe : !llvm.ptr
//                             ^^^^^^ invalid-symbol: so it has no local equivalent

// -----

llvm.mlir.global @data() : i32
llvm.mlir.alias @other : i32 {
  %0 = llvm.mlir.addressof @data : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
%0 = llvm.dso_local_equivalent @other : !llvm.ptr
//                             ^^^^^^ invalid-symbol: @other stands for a global, not for a function

// -----

llvm.func @choose() -> !llvm.ptr
llvm.mlir.ifunc @chosen : !llvm.func<void ()>, !llvm.ptr @choose
//                                                       ^^^^^^^ invalid-symbol: @choose must be defined here to be a resolver

// -----

llvm.func @choose() {
  llvm.return
}
llvm.mlir.ifunc @chosen : !llvm.func<void ()>, !llvm.ptr @choose
//                                                       ^^^^^^^ invalid-symbol: @choose must return a pointer to be a resolver

// -----

llvm.func @choose() -> !llvm.ptr {
  llvm.unreachable
}
llvm.mlir.ifunc @chosen : !llvm.func<void ()>, i64 @choose
//                                             ^^^ type-mismatch: the resolver's type is i64, but must be !llvm.ptr

// -----

llvm.mlir.global @bare(1 : i32) : i32 {
}
"llvm.mlir.global"() <{sym_name = "plain", global_type = i32, linkage = #llvm.linkage<private>, value = 1 : i32}> ({
}) : () -> ()

// -----

llvm.mlir.global @unfinished() : i32 {
  %0 = llvm.mlir.zero : i32
//     ^^^^^^^^^^^^^^ missing-terminator: an initializer must end with llvm.return
}
