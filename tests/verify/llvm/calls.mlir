llvm.func @print(!llvm.ptr, ...) -> i32
llvm.func fastcc @half(f32) -> f32
llvm.func @caller(%p: !llvm.ptr, %x: f32, %c: i1) {
  %0 = llvm.call @print(%p, %x) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f32) -> i32
  %1 = llvm.call fastcc tail @half(%x) {no_inline} : (f32 {llvm.noundef}) -> (f32 {llvm.noundef})
  llvm.call %p(%x) ["deopt"(%0, %x : i32, f32), "cold"()] : !llvm.ptr, (f32) -> ()
  %2 = llvm.call_intrinsic "llvm.sqrt"(%x) : (f32) -> f32
  llvm.intr.assume %c ["align"(%p, %0 : !llvm.ptr, i32)] : i1
  llvm.intr.assume %c : i1
  llvm.return
}

// -----

llvm.call @absent() : () -> ()
//        ^^^^^^^ undefined-symbol: @absent is not defined

// -----

func.func private @plain()
llvm.call @plain() : () -> ()
//        ^^^^^^ invalid-symbol: but llvm.call needs a llvm.func or llvm.mlir.ifunc

// -----

llvm.func @half(%x: f32, %n: i32) {
  llvm.call @half(%n, %n) : (i32, i32) -> ()
//                ^^ type-mismatch: argument #0 is i32, but @half takes f32
  llvm.return
}

// -----

llvm.func @answer() -> i32
llvm.call @answer() : () -> ()
// error count-mismatch: 0 results, but @answer returns 1

// -----

llvm.func @quiet()
%0 = llvm.call @quiet() : () -> !llvm.void
//                              ^^^^^^^^^^ invalid-type: a call without a result ends in `-> ()`

// -----

llvm.func @quiet()
%0:2 = llvm.call @quiet() : () -> (i32, i32)
//                                      ^^^ count-mismatch: a call has at most one result, but this has 2

// -----

llvm.func @print(...)
llvm.call @print() : () -> ()
//        ^^^^^^ missing-attribute: so a call needs `vararg(!llvm.func<void (...)>)`

// -----

llvm.func @print(...)
llvm.call @print() vararg(!llvm.func<void ()>) : () -> ()
//                        ^^^^^^^^^^^^^^^^^^^ invalid-type: !llvm.func<void ()> is not variadic: its parameters must end in `...`

// -----

llvm.func @through(%p: !llvm.ptr) {
  llvm.call %p() vararg(!llvm.func<void (i32, ...)>) : !llvm.ptr, () -> ()
//^^^^^^^^^ count-mismatch: 0 arguments, but the vararg type takes at least 1
  llvm.return
}

// -----

llvm.func @through(%n: i64) {
  llvm.call %n() : i64, () -> ()
//          ^^ invalid-type: the callee is i64, but must be a pointer
  llvm.return
}

// -----

"llvm.call"() <{operandSegmentSizes = array<i32: 0, 0>, op_bundle_sizes = array<i32>}> : () -> ()
// error missing-attribute: a call needs a callee or a pointer to one

// -----

llvm.call_intrinsic "trap"() : () -> ()
//                  ^^^^^^ invalid-attribute: an intrinsic's name starts with `llvm.`

// -----

llvm.call_intrinsic "llvm.trap"() {op_bundle_tags = ["cold"]} : () -> ()
//                                                  ^^^^^^^^ count-mismatch: this has 1 tag for 0 operand bundles

// -----

llvm.call_intrinsic "llvm.trap"() {op_bundle_tags = [1]} : () -> ()
//                                                  ^^^ invalid-attribute: a bundle's tag is a string, but this is 1 : i64

// -----

llvm.func @f() {
  llvm.inline_asm tail_call_kind = <musttail> "nop", "" : () -> ()
  // error invalid-attribute: cannot be a musttail call
  llvm.return
}
