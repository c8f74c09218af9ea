spirv.func @f(%p: i1) "None" {
  spirv.BranchConditional %p [0, 0], ^a, ^a
//                           ^^^^^^ invalid-attribute: the two weights cannot both be zero
^a:
  spirv.Return
}

// -----

spirv.func @f(%p: i1) "None" {
  "spirv.BranchConditional"(%p)[^a, ^a] <{branch_weights = [1 : i32], operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
//                                                         ^^^^^^^^^ count-mismatch: this has 1 weight, but there are 2 targets
^a:
  spirv.Return
}

// -----

spirv.func @f(%p: i1) "None" {
  spirv.BranchConditional %p, ^a(%p : i1), ^a
//                                         ^^ count-mismatch: ^a takes 1 argument, but this branch passes 0
^a(%q: i1):
  spirv.Return
}

// -----

spirv.func @f(%n: i32) "None" {
  spirv.Switch %n : i32, [default: ^a, 1: ^a(%n : i32)]
//                                        ^^ count-mismatch: ^a takes 0 arguments, but this branch passes 1
^a:
  spirv.Return
}

// -----

spirv.func @f(%n: i32) "None" {
  "spirv.Switch"(%n)[^a, ^a] <{case_operand_segments = array<i32: 0>, literals = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
//                                                                               ^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: the case values are i8, but the flag is i32
^a:
  spirv.Return
}

// -----

spirv.func @f() "None" {
  spirv.Unreachable
//^^^^^^^^^^^^^^^^^ misplaced-terminator: spirv.Unreachable cannot be in an entry block, which is always reached
}

// -----

spirv.func @f(%p: i1) "None" {
  spirv.mlir.selection {
//^^^^^^^^^^^^^^^^^^^^ invalid-region: the last block must hold a spirv.mlir.merge and nothing else
    spirv.Return
  }
  spirv.Return
}

// -----

spirv.func @f(%p: i1) "None" {
  spirv.mlir.selection {
//^^^^^^^^^^^^^^^^^^^^ invalid-region: another block must come before the merge block
    spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f(%p: i1) "None" {
  spirv.mlir.selection {
//^^^^^^^^^^^^^^^^^^^^ invalid-region: only the last block may end with spirv.mlir.merge
    spirv.mlir.merge
^merge:
    spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f(%p: i1) "None" {
  spirv.mlir.loop {
//^^^^^^^^^^^^^^^ invalid-region: a loop has entry, header, continue and merge blocks, but this has 2
    spirv.Branch ^merge
^merge:
    spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f(%p: i1) "None" {
  spirv.mlir.loop {
//^^^^^^^^^^^^^^^ invalid-region: the entry block must hold only a spirv.Branch to the header, ^header
    spirv.Branch ^body
^header:
    spirv.BranchConditional %p, ^body, ^merge
^body:
    spirv.Branch ^continue
^continue:
    spirv.Branch ^header
^merge:
    spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f(%p: i1) "None" {
  spirv.mlir.loop {
//^^^^^^^^^^^^^^^ invalid-region: the continue block, ^continue, must branch to the header, ^header
    spirv.Branch ^header
^header:
    spirv.BranchConditional %p, ^body, ^merge
^body:
    spirv.Branch ^continue
^continue:
    spirv.Branch ^body
^merge:
    spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f(%p: i1) "None" {
  spirv.mlir.loop {
//^^^^^^^^^^^^^^^ invalid-region: ^body branches to the header, which only the continue block may do
    spirv.Branch ^header
^header:
    spirv.BranchConditional %p, ^body, ^merge
^body:
    spirv.Branch ^header
^continue:
    spirv.Branch ^header
^merge:
    spirv.mlir.merge
  }
  spirv.Return
}
