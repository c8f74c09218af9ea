llvm.func @paths(%n: i32, %c: i1) -> i32 {
  llvm.switch %n : i32, ^pick [-1: ^done(%n : i32), 7: ^jump]
^pick:
  llvm.cond_br %c weights([1, 9]), ^done(%n : i32), ^jump
^jump:
  %to = llvm.blockaddress <function = @paths, tag = <id = 1>> : !llvm.ptr
  llvm.indirectbr %to : !llvm.ptr, [^tagged, ^done(%n : i32)]
^tagged:
  llvm.blocktag <id = 1>
  llvm.switch %n : i32, ^last []
^last:
  llvm.br ^done(%n : i32)
^done(%result: i32):
  llvm.return %result : i32
}

// -----

llvm.func @short(%n: i32) {
  llvm.switch %n : i32, ^a [0: ^b]
//                             ^^ count-mismatch: ^b takes 1 argument, but this branch passes 0
^a:
  llvm.return
^b(%x: i32):
  llvm.return
}

// -----

llvm.func @other(%p: !llvm.ptr) {
  llvm.indirectbr %p : !llvm.ptr, [^a(%p : !llvm.ptr)]
//                                    ^^ type-mismatch: ^a takes i32 here, but this is !llvm.ptr
^a(%x: i32):
  llvm.return
}

// -----

llvm.func @valueless(%n: i32) {
  "llvm.switch"(%n)[^a, ^a] <{case_operand_segments = array<i32: 0>,
//^^^^^^^^^^^^^ count-mismatch: this has 0 case values for 1 case
      operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  llvm.return
}

// -----

llvm.func @wide(%n: i32) {
  "llvm.switch"(%n)[^a, ^a] <{case_values = dense<3> : vector<1xi64>,
//                                          ^^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: the case values are i64, but the switch is on i32
      case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  llvm.return
}

// -----

llvm.func @untagged() {
  %to = llvm.blockaddress <function = @untagged, tag = <id = 2>> : !llvm.ptr
//                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-symbol: @untagged has no block with the tag #llvm.blocktag<id = 2>
  llvm.blocktag <id = 1>
  llvm.return
}

// -----

llvm.func @ambiguous() {
  llvm.blocktag <id = 1>
  llvm.br ^next
^next:
  llvm.blocktag <id = 1>
//              ^^^^^^^^ invalid-attribute: @ambiguous already has a block with the tag #llvm.blocktag<id = 1>
  llvm.return
}
