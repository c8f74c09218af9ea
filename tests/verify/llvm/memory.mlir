!row = !llvm.struct<(i32, array<8 x vector<4xf32>>)>
llvm.func @memory(%n: i32, %x: f32) {
  %p = llvm.alloca inalloca %n x !row {alignment = 16} : (i32) -> !llvm.ptr
  %q = llvm.getelementptr inbounds|nuw %p[%n, 1, %n, 3] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !row
  %0 = llvm.load volatile %q atomic syncscope("agent") acquire {alignment = 4} : !llvm.ptr -> f32
  llvm.store %0, %q atomic release {alignment = 4} : f32, !llvm.ptr
  %1 = llvm.load %p dereferenceable<bytes = 4> : !llvm.ptr -> !llvm.ptr
  %2 = llvm.atomicrmw fadd %q, %x monotonic : !llvm.ptr, f32
  %3 = llvm.cmpxchg %p, %n, %n acq_rel acquire : !llvm.ptr, i32
  %4 = llvm.extractvalue %3[1] : !llvm.struct<(i32, i1)>
  llvm.fence seq_cst
  llvm.return
}

// -----

llvm.func @f(%n: i32) {
  %0 = llvm.alloca %n x i8 : (i32, i32) -> !llvm.ptr
//                           ^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: llvm.alloca has one operand and one result
  llvm.return
}

// -----

llvm.func @f(%n: i32) {
  %0 = llvm.alloca %n x !llvm.target<"register"> : (i32) -> !llvm.ptr
//                      ^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: !llvm.target<"register"> cannot be held in memory
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.getelementptr %p[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, i8)>
//                           ^^^^ out-of-bounds: index 2 is outside a struct of 2 members
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %n: i32) {
  %0 = llvm.getelementptr %p[0, %n] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)>
//                              ^^ invalid-operand: an index into a struct must be a number
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, f32
//                           ^^^^ invalid-type: index #1 reaches into f32, which has no parts
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.getelementptr %p[-2147483648] : (!llvm.ptr) -> !llvm.ptr, f32
//                           ^^^^^^^^^^^ count-mismatch: the list has 1 dynamic index, but the op has 0
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.getelementptr inbounds_flag %p[1] : (!llvm.ptr) -> !llvm.ptr, f32
//                        ^^^^^^^^^^^^^ invalid-attribute: inbounds_flag is only a part of `inbounds`; write that instead
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.load %p atomic release {alignment = 4} : !llvm.ptr -> i32
//                         ^^^^^^^ invalid-attribute: the ordering of llvm.load cannot be release
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.load %p atomic acquire : !llvm.ptr -> i32
//     ^^^^^^^^^ missing-attribute: atomic access needs an alignment
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i24
//                                                                ^^^ invalid-type: atomic access needs a pointer
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  llvm.store %p, %p {syncscope = "agent"} : !llvm.ptr, !llvm.ptr
//                               ^^^^^^^ invalid-attribute: only atomic access can have a syncscope
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.load %p dereferenceable<bytes = 4> : !llvm.ptr -> i64
//                                                            ^^^ invalid-type: only a pointer is dereferenceable
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %n: i32) {
  %0 = llvm.atomicrmw fmax %p, %n monotonic : !llvm.ptr, i32
//                             ^^ invalid-type: fmax needs a float or a fixed vector of floats
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %x: f32) {
  %0 = llvm.atomicrmw add %p, %x monotonic : !llvm.ptr, f32
//                            ^^ invalid-type: add needs i8, i16, i32 or i64, not f32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %c: i1) {
  %0 = llvm.cmpxchg %p, %c, %c seq_cst seq_cst : !llvm.ptr, i1
//                          ^^ invalid-type: atomic access needs a pointer
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %n: i32) {
  %0 = llvm.cmpxchg %p, %n, %n seq_cst release : !llvm.ptr, i32
//                                     ^^^^^^^ invalid-attribute: the failure ordering of llvm.cmpxchg cannot be release
  llvm.return
}

// -----

llvm.func @f() {
  llvm.fence monotonic
//           ^^^^^^^^^ invalid-attribute: the ordering of llvm.fence cannot be monotonic
  llvm.return
}
