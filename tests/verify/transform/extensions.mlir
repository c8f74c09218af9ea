transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  %n = transform.param.constant 2 : i64 -> !transform.param<i64>
  %0 = transform.apply_registered_pass "canonicalize" with options = {"max-iterations" = %n, "a" = [%n, 1]} to %op : (!transform.any_op, !transform.param<i64>, !transform.param<i64>) -> !transform.any_op
  %1 = transform.smt.constrain_params(%n) : (!transform.param<i64>) -> !transform.param<i64> {
  ^bb0(%bits: !smt.bv<64>):
    smt.yield %bits : !smt.bv<64>
  }
  %2 = transform.irdl.collect_matching in %0 : (!transform.any_op) -> !transform.any_op {
    irdl.dialect @shop {
      irdl.operation @pack
    }
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  %n = transform.param.constant 2 : i64 -> !transform.param<i64>
  %0 = "transform.apply_registered_pass"(%op, %n) <{pass_name = "cse", options = {a = #transform.param_operand<index = 1 : i64>}}> : (!transform.any_op, !transform.param<i64>) -> !transform.any_op
//                                                                               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: the options must use each of 1 parameter once, but use [1]
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  transform.apply_conversion_patterns to %op {
    transform.apply_conversion_patterns.dialect_to_llvm "scf"
//                                                      ^^^^^ invalid-attribute: the dialect "scf" does not offer its patterns to LLVM in this way
  } : !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  transform.apply_conversion_patterns to %op {
//^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-region: the default type converter is one op, not 2
  } with type_converter {
    transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter
    transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter
  } : !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  %0 = transform.irdl.collect_matching in %op : (!transform.any_op) -> !transform.any_op {
//     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-region: this must hold one irdl.dialect, and nothing else
    irdl.dialect @shop
    irdl.dialect @store
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  %0 = transform.irdl.collect_matching in %op : (!transform.any_op) -> !transform.any_op {
//     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-region: the dialect must define one operation, and no type or attribute
    irdl.dialect @shop {
      irdl.type @box
    }
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  %n = transform.param.constant 2 : i64 -> !transform.param<i64>
  transform.smt.constrain_params(%n) : (!transform.param<i64>) -> () {
//^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: argument #0 is !smt.bool, which does not fit !transform.param<i64>
  ^bb0(%bit: !smt.bool):
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  %n = transform.param.constant 2 : i64 -> !transform.param<i64>
  transform.smt.constrain_params(%n) : (!transform.param<i64>) -> () {
//^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: argument #0 is i64, but must be !smt.bool, !smt.int or !smt.bv
  ^bb0(%m: i64):
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  %n = transform.param.constant 2 : i64 -> !transform.param<i64>
  transform.smt.constrain_params(%n) : (!transform.param<i64>) -> () {
//^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: there are 2 arguments for 1 parameter
  ^bb0(%m: !smt.int, %k: !smt.int):
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  %n = transform.param.constant 2 : i64 -> !transform.param<i64>
  transform.smt.constrain_params(%n) : (!transform.param<i64>) -> () {
//^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-region: this holds arith.constant, but may hold only smt ops
  ^bb0(%m: !smt.int):
    %0 = arith.constant 0 : i32
  }
}
