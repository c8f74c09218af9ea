llvm.mlir.global thread_local(localexec) @counter(0 : i32) : i32
llvm.mlir.alias external thread_local @other : i32 {
  %0 = llvm.mlir.addressof @counter : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @compare(%x: f32) attributes {target_features = "+a"} {
  %0 = llvm.fcmp "oeq" %x, %x fastmath<fast> : f32
  %1 = llvm.intr.maximumnum(%x, %x) fastmath<nnan> : (f32, f32) -> f32
  llvm.return
}

// -----

%0 = llvm.mlir.constant(1 : index) : i64
//                      ^^^^^^^^^ type-mismatch: the value is of index, but the result is of i64
