pdl.pattern : benefit(1) {
  %type = type
  %attr = attribute : %type
  %input = operand
  %root = operation "x.y"(%input : !pdl.value) {"a" = %attr} -> (%type : !pdl.type)
  rewrite %root {
    %one = attribute = 1
    %new = operation "x.z" {"a" = %one}
    %all = range %input : !pdl.value
    replace %root with %new
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation
  %r = "pdl.results"(%root) : (!pdl.operation) -> !pdl.range<value>
  %t = apply_native_constraint "c"(%root : !pdl.operation) : !pdl.type
  rewrite %root with "native"
}

// -----

pdl.pattern : benefit(1) {
  %root = "pdl.operation"() <{attributeValueNames = [], operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> !pdl.operation
  rewrite %root {
    apply_native_rewrite "r"(%root : !pdl.operation)
  }
}

// -----

pdl_interp.func @f(%op: !pdl.operation, %ops: !pdl.range<operation>, %t: !pdl.type) {
  %new = "pdl_interp.create_operation"(%t) <{name = "x.y", inputAttributeNames = [], operandSegmentSizes = array<i32: 0, 0, 1>}> : (!pdl.type) -> !pdl.operation
  pdl_interp.switch_operand_count of %op to dense<[0, 1]> : vector<2xi32>(^a, ^b) -> ^b
^a:
  "pdl_interp.foreach"(%ops)[^b] ({
  ^bb0(%each: !pdl.operation):
    pdl_interp.continue
  }) : (!pdl.range<operation>) -> ()
^b:
  pdl_interp.finalize
}

// -----

pdl.pattern : benefit(1) {
  %type = type
  %attr = attribute : %type
  %input = operand
  %root = operation "x.y" {"a" = %attr} -> (%type : !pdl.type)
//        ^^^^^^^^^ invalid-region: the rewrite uses this, but it is not connected to the rest of the
  rewrite %root {
    %one = attribute = 1
    %new = operation "x.z" {"a" = %one}
    %all = range %input : !pdl.value
    replace %root with %new
  }
}

// -----

pdl.pattern : benefit(1) {
  %type = type
  %attr = attribute : %type
//        ^^^^^^^^^ invalid-operand: nothing uses this, so it cannot be matched
  %input = operand
  %root = operation "x.y"(%input : !pdl.value) -> (%type : !pdl.type)
  rewrite %root {
    %one = attribute = 1
    %new = operation "x.z" {"a" = %one}
    %all = range %input : !pdl.value
    replace %root with %new
  }
}

// -----

pdl.pattern : benefit(1) {
  %type = type
  %attr = attribute : %type
  %input = operand
  %root = operation "x.y"(%input : !pdl.value) {"a" = %attr} -> (%type : !pdl.type)
  rewrite %root {
    %one = attribute
//         ^^^^^^^^^ missing-attribute: in a rewrite, a pdl.attribute needs a value
    %new = operation "x.z" {"a" = %one}
    %all = range %input : !pdl.value
    replace %root with %new
  }
}

// -----

pdl.pattern : benefit(1) {
  %type = type
  %attr = attribute : %type
  %input = operand
  %root = operation "x.y"(%input : !pdl.value) {"a" = %attr} -> (%type : !pdl.type)
  rewrite %root {
    %one = attribute = 1
    %new = operation  {"a" = %one}
//         ^^^^^^^^^ missing-attribute: in a rewrite, a pdl.operation needs a name
    %all = range %input : !pdl.value
    replace %root with %new
  }
}

// -----

pdl.pattern : benefit(1) {
  %type = type
  %attr = attribute : %type = 1
//                    ^^^^^ invalid-operand: an attribute with a value takes no type
  %input = operand
  %root = operation "x.y"(%input : !pdl.value) {"a" = %attr} -> (%type : !pdl.type)
  rewrite %root {
    %one = attribute = 1
    %new = operation "x.z" {"a" = %one}
    %all = range %input : !pdl.value
    replace %root with %new
  }
}

// -----

pdl.pattern : benefit(1) {
  %type = type
  %attr = attribute : %type
  %input = operand
  %root = operation "x.y"(%input : !pdl.value) {"a" = %attr} -> (%type : !pdl.type)
  rewrite %root {
    %one = attribute = 1
    %new = operation "x.z" {"a" = %one}
    %all = range %input : !pdl.value
    replace %root with (%input : !pdl.value) %new
//                                           ^^^^ invalid-operand: a replacement is values or an op, but not both
  }
}

// -----

pdl.pattern : benefit(1) {
  %type = type
  %attr = attribute : %type
  %input = operand
  %root = operation "x.y"(%input : !pdl.value) {"a" = %attr} -> (%type : !pdl.type)
  rewrite %root {
    %one = attribute = 1
    %new = operation "x.z" {"a" = %one}
    %all = range %input, %type : !pdl.value, !pdl.type
//                       ^^^^^ type-mismatch: this is !pdl.type, but the range holds !pdl.value
    replace %root with %new
  }
}

// -----

pdl.pattern : benefit(1) {
  %type = type
  %attr = attribute : %type
  %input = operand
  %root = operation "x.y"(%input : !pdl.value) {"a" = %attr} -> (%type : !pdl.type)
  rewrite %root with "native" {
//^^^^^^^ invalid-region: a rewrite needs either a name or a body
    %one = attribute = 1
    %new = operation "x.z" {"a" = %one}
    %all = range %input : !pdl.value
    replace %root with %new
  }
}

// -----

pdl.pattern : benefit(1) {
  %type = type
  %attr = attribute : %type
  %input = operand
  %root = operation "x.y"(%input : !pdl.value) {"a" = %attr} -> (%type : !pdl.type)
  rewrite %root {
    %one = attribute = 1
    %new = operation "x.z" {"a" = %one}
    %all = arith.constant 1 : i32
//         ^^^^^^^^^^^^^^ wrong-parent: a pattern holds only pdl ops, not arith.constant
    replace %root with %new
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation
  %r = "pdl.results"(%root) : (!pdl.operation) -> !pdl.value
// error invalid-type: with no index, this is a !pdl.range<value>
  %t = apply_native_constraint "c"(%root : !pdl.operation) : !pdl.type
  rewrite %root with "native"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation
  %r = "pdl.results"(%root) : (!pdl.operation) -> !pdl.range<value>
  %t = apply_native_constraint "c"(%root : !pdl.operation) : !pdl.operation
// error invalid-type: a constraint cannot return an operation
  rewrite %root with "native"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation
  %r = "pdl.results"(%root) : (!pdl.operation) -> !pdl.range<value>
  %t = apply_native_constraint "c"(%root : !pdl.operation) : !pdl.type
  rewrite %root
//^^^^^^^ invalid-region: a rewrite needs either a name or a body
}

// -----

pdl.pattern : benefit(1) {
  %root = "pdl.operation"() <{attributeValueNames = ["a"], operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> !pdl.operation
//        ^^^^^^^^^^^^^^^ count-mismatch: this has 0 attributes, but names 1
  rewrite %root {
    apply_native_rewrite "r"(%root : !pdl.operation)
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = "pdl.operation"() <{attributeValueNames = [], operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> !pdl.operation
  rewrite %root {
    apply_native_rewrite "r"
//  ^^^^^^^^^^^^^^^^^^^^ count-mismatch: pdl.apply_native_rewrite needs an argument or a result
  }
}

// -----

pdl_interp.func @f(%op: !pdl.operation, %ops: !pdl.range<operation>, %t: !pdl.type) {
  %new = "pdl_interp.create_operation"(%t) <{name = "x.y", inputAttributeNames = [], operandSegmentSizes = array<i32: 0, 0, 1>}> : (!pdl.type) -> !pdl.operation
  pdl_interp.switch_operand_count of %op to dense<[0, 1]> : vector<2xi32>(^a) -> ^b
//                                          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: this has 2 cases, but 1 block for them
^a:
  "pdl_interp.foreach"(%ops)[^b] ({
  ^bb0(%each: !pdl.operation):
    pdl_interp.continue
  }) : (!pdl.range<operation>) -> ()
^b:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%op: !pdl.operation, %ops: !pdl.range<operation>, %t: !pdl.type) {
  %new = "pdl_interp.create_operation"(%t) <{name = "x.y", inputAttributeNames = [], operandSegmentSizes = array<i32: 0, 0, 1>}> : (!pdl.type) -> !pdl.operation
  pdl_interp.switch_operand_count of %op to dense<[0, 1]> : vector<2xi32>(^a, ^b) -> ^b
^a:
  "pdl_interp.foreach"(%ops)[^b] ({
//^^^^^^^^^^^^^^^^^^^^ type-mismatch: the block argument is !pdl.value, but the loop passes !pdl.operation
  ^bb0(%each: !pdl.value):
    pdl_interp.continue
  }) : (!pdl.range<operation>) -> ()
^b:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%op: !pdl.operation, %ops: !pdl.range<operation>, %t: !pdl.type) {
  %new = "pdl_interp.create_operation"(%t) <{inferredResultTypes, name = "x.y", inputAttributeNames = [], operandSegmentSizes = array<i32: 0, 0, 1>}> : (!pdl.type) -> !pdl.operation
//                                     ^^ count-mismatch: inferred results cannot be given types
  pdl_interp.switch_operand_count of %op to dense<[0, 1]> : vector<2xi32>(^a, ^b) -> ^b
^a:
  "pdl_interp.foreach"(%ops)[^b] ({
  ^bb0(%each: !pdl.operation):
    pdl_interp.continue
  }) : (!pdl.range<operation>) -> ()
^b:
  pdl_interp.finalize
}
