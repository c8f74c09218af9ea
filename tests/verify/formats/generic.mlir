func.func @f(%a: i32, %b: i32, %i: index) {
  %0 = "arith.cmpi"(%a, %b) {predicate = 1} : (i32, i32) -> i1
  %1 = "arith.cmpi"(%a, %b) <{predicate = 1, ignored}> {predicate = "hidden"} : (i32, i32) -> i1
  %2 = "memref.alloc"() : () -> memref<4xf32>
  %3 = "memref.alloc"(%i) {operand_segment_sizes = array<i32: 1, 0>} : (index) -> memref<?xf32>
  %4 = "my.op"(%a) <7> ({}) : (i32) -> i32
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  %0 = "arith.andi"(%a, %b) : (i32) -> i32
//                            ^^^^^^^^^^^^ count-mismatch: is given 2 operands, but its type has 1 input
  return
}

// -----

func.func @f(%a: i32) {
  %0 = "arith.andi"(%a) : (i32) -> i32
//     ^^^^^^^^^^^^ count-mismatch: takes 2 operands, but has 1
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  %0 = "arith.andi"(%a, %b, %a) : (i32, i32, i32) -> i32
//                          ^^ count-mismatch: takes 2 operands, but has 3
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  %0 = "arith.andi"(%a, %b) ({}) : (i32, i32) -> i32
//                           ^^ count-mismatch: takes 0 regions, but has 1
  return
}

// -----

func.func @f() {
  %0 = "memref.load"() : () -> f32
//     ^^^^^^^^^^^^^ count-mismatch: takes at least 1 operand, but has 0
  return
}

// -----

func.func @f(%i: index, %m: memref<4xf32>) {
  %0 = "memref.realloc"(%m, %i, %i) : (memref<4xf32>, index, index) -> memref<?xf32>
//                              ^^ count-mismatch: at most one operand
  return
}

// -----

func.func @f() {
  "cf.br"() : () -> ()
//^^^^^^^ count-mismatch: takes 1 successor, but has 0
^next:
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  %0 = "arith.andi"(%a, %b) <{note}> : (i32, i32) -> i32
//                          ^^^^^^^^ invalid-attribute: has no properties
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  %0 = "arith.cmpi"(%a, %b) <1> : (i32, i32) -> i1
//                           ^ invalid-attribute: properties are a dictionary
  return
}

// -----

func.func @f(%i: index) {
  %0 = "memref.alloc"(%i) : (index) -> memref<?xf32>
//     ^^^^^^^^^^^^^^ missing-attribute: needs operandSegmentSizes
  return
}

// -----

func.func @f() {
  %0 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0>}> : () -> memref<4xf32>
//                                              ^^^^^^^^^^^^^ invalid-attribute: an array<i32> of 2 sizes
  return
}

// -----

func.func @f() {
  %0 = "memref.alloc"() <{operandSegmentSizes = array<i32: 1, 0>}> : () -> memref<4xf32>
//                                              ^^^^^^^^^^^^^^^^ count-mismatch: adds up to 1, but the op has 0 operands
  return
}

// -----

func.func @f() {
  %0 = "memref.alloc"() <{operandSegmentSizes = array<i32: 1, -1>}> : () -> memref<4xf32>
//                                              ^^^^^^^^^^^^^^^^^ invalid-attribute: negative size
  return
}

// -----

func.func @f() {
  "arith.novel"() : () -> ()
//^^^^^^^^^^^^^ unknown-op: mlir-analyzer import-dialect
  return
}

// -----

func.func @f() {
  ""() : () -> ()
//^^ syntax-error: cannot be empty
  return
}
