func.func @f(%a: i32, %b: i32, %p: !llvm.ptr, %q: !ptr.ptr<#ptr.generic_space>) {
  %0 = arith.addi %a, %b overflow<nsw, nuw> {note = "x"} : i32
  %1 = arith.cmpi "slt", %a, %b : i32
  %2 = arith.cmpi eq, %a, %b {predicate = 1} : i32
  %3:1 = llvm.add %a, %b overflow<nsw> : i32
  %4 = memref.alloc() {operandSegmentSizes = array<i32: 0, 0>} : memref<4xf32>
  %5 = gpu.thread_id #gpu<dim y>
  %6 = llvm.getelementptr inbounds|nuw %p[1] : (!llvm.ptr) -> !llvm.ptr, i32
  %7 = ptr.load volatile %q nontemporal alignment = 4 : !ptr.ptr<#ptr.generic_space> -> f32
  vector.print punctuation <comma>
  vector.print str "text"
  arith.addi %a, %b : i32 loc(unknown)
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  %0 = arith.addi %a %b : i32
//                   ^^ syntax-error: expected `,`
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  %0 = arith.addi %a, %b : i32 i32
//                             ^^^ syntax-error: expected the end of this arith.addi
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  %0 = arith.addi %a, %b overflw<nsw> : i32
//                       ^^^^^^^ unknown-keyword: did you mean overflow?
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  %0 = arith.cmpi sltt, %a, %b : i32
//                ^^^^ unknown-keyword: did you mean slt?
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  %0 = arith.cmpi "less", %a, %b : i32
//                ^^^^^^ unknown-keyword: "less"
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  %0 = llvm.add %a, %b overflow<nsww> : i32
//                              ^^^^ unknown-keyword: did you mean nsw?
  return
}

// -----

func.func @f() {
  vector.print punctuation <comma> punctuation <open>
//                                 ^^^^^^^^^^^ syntax-error: `punctuation` is given twice
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  %0 = builtin.unrealized_conversion_cast %a, %b : i32 to f32
//                                            ^^ count-mismatch: 2 operands cannot have 1 type
  return
}

// -----

func.func @f(%a: i32) {
  %0 = builtin.unrealized_conversion_cast %a : i32, i32 to f32
//                                                  ^^^ count-mismatch: 1 operand cannot have 2 types
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  %0 = tosa.abs %t : (tensor<4xf32>) -> (tensor<4xf32>, f32)
//                                                      ^^^ count-mismatch: takes 1 result, but has 2
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  %0, %1 = arith.addi %a, %b : i32
//^^^^^^ count-mismatch: has 1 result, but 2 are named
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %0 = memref.dealloc %m : memref<4xf32>
//^^ count-mismatch: has 0 results, but 1 is named
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  %0:0 = arith.addi %a, %b : i32
//   ^ syntax-error: at least 1 result
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  %0 %1 = arith.addui_extended %a, %b : i32, i1
//   ^^ syntax-error: expected `=`
  %2 = arith.andi %1, %1 : i1
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  %0 = arith.mulii %a, %b : i32
//     ^^^^^^^^^^^ unknown-op: did you mean arith.muli?
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  %0 = spv.IAdd %a, %b : i32
//     ^^^^^^^^ unknown-op: it is now spirv.IAdd
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  %0 = addi %a, %b : i32
//     ^^^^ unknown-op: as in arith.addi
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  %0 = llvm.intr.masked.expandload %p
//     ^^^^^^^^^^^^^^^^^^^^^^^^^^^ syntax-error: has no custom syntax
  return
}
