!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @outside(%h: !op {transform.readonly})
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @match(%h: !op {transform.readonly}) -> !op
  transform.named_sequence @act(%h: !op {transform.readonly})
  transform.named_sequence @main(%h: !op {transform.consumed}) {
    %0 = transform.foreach_match in %h @match -> @act : (!op) -> !op
    transform.yield
  }
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0 = transform.foreach %h : !op -> !op {
  ^bb0(%x: !op):
    transform.yield %x : !op
  }
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0 = transform.alternatives %h : !op -> !op {
  ^bb0(%x: !op):
    transform.yield %x : !op
  }
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  transform.tune.alternatives<"a"> selected_region = 0 {
    transform.yield
  }, {
    transform.yield
  }
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  transform.apply_patterns to %h {
    transform.apply_patterns.canonicalization
  } : !op
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  transform.apply_conversion_patterns to %h {
    transform.apply_conversion_patterns.func.func_to_llvm
  } with type_converter {
    transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter
  } {legal_dialects = ["llvm"]} : !op
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  transform.match.structured %h : !op {
  ^bb0(%x: !op):
    transform.match.structured.dim %x[0, 1, 0] {parallel} : !op
    transform.match.structured.input %x[all] {permutation} : !op
    transform.match.structured.body %x {contraction = ["arith.mulf", "arith.addf"]} : !op
    %r = transform.match.structured.result %x[0] {any} : (!op) -> !op
    transform.match.structured.yield
  }
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  transform.func.cast_and_call @f before %h : (!op) -> !op
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0:2 = transform.split_handle %h {overflow_result = 1} : (!op) -> (!op, !op)
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0 = transform.num_associations %h : (!op) -> !transform.param<i64>
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0 = transform.bufferization.one_shot_bufferize %h {memcpy_op = "linalg.copy", print_conflicts = true, test_analysis_only = true} : (!op) -> !op
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0:2 = transform.structured.bufferize_to_allocation %h {alloc_op = "memref.alloca"} : !op
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %p = transform.get_parent_op %h : (!op) -> !op
  transform.affine.simplify_bounded_affine_ops %h with [%p : !op] within [0] and [8] : !op
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0 = transform.gpu.map_forall_to_blocks %h grid_dims = [2, 1, 1] : (!op) -> !op
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0:3 = transform.structured.pad %h pad_to_multiple_of [2, 2] {padding_dimensions = [0, 1], nofold_flags = [1, 0], transpose_paddings = [[1, 0]], copy_back_op = "none"} : (!op) -> (!op, !op, !op)
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0:3 = transform.structured.fuse %h tile_sizes [4, 0, 8] interchange [1, 0] : (!op) -> (!op, !op, !op)
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0:2 = transform.structured.tile_using_forall %h num_threads [4] : (!op) -> (!op, !op)
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0 = "transform.structured.split"(%h) <{dimension = 0, static_chunk_sizes = 4}> : (!op) -> !op
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0:2 = "transform.structured.continuous_tile_sizes"(%h) <{dimension = 0, target_size = 4}> : (!op) -> (!op, !op)
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  "transform.structured.vectorize"(%h) <{static_vector_sizes = array<i64: 4>, scalable_sizes = array<i1: true>}> : (!op) -> ()
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0 = transform.tune.knob<"size"> = 2 from options = [2, 4] -> !transform.any_param
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0 = transform.structured.replace %h {
    builtin.module {}
  } : (!op) -> !op
}

// -----

!op = !transform.any_op
transform.with_pdl_patterns {
^bb0(%h: !op):
  pdl.pattern @any : benefit(1) {
    %root = operation
    rewrite %root with "transform.dialect"
  }
  transform.sequence %h : !op failures(propagate) { ^bb0(%x: !op): }
}

// -----

!op = !transform.any_op
module {
  transform.named_sequence @outside(%h: !op {transform.readonly})
//^^^^^^^^^^^^^^^^^^^^^^^^ wrong-parent: the module around a named sequence needs
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @outside(%h: !op)
//^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: argument #0 must be either transform.readonly or transform.consumed
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @outside(%h: !op {transform.readonly, transform.consumed})
//^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: argument #0 must be either transform.readonly or transform.consumed
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @match(%h: !op {transform.readonly}) -> !op
  transform.named_sequence @act(%h: !op {transform.readonly})
  transform.named_sequence @main(%h: !op {transform.consumed}) {
    %0 = transform.foreach_match in %h @act -> @act : (!op) -> !op
//       ^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: @act gives 0 handles, but @act takes 1
    transform.yield
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @match(%h: !op {transform.readonly}) -> !op
  transform.named_sequence @act(%h: !op {transform.readonly})
  transform.named_sequence @main(%h: !op {transform.consumed}) {
    %0 = transform.foreach_match in %h @match -> @match : (!op) -> !op
//       ^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: @match gives 1 handle, but this forwards 0
    transform.yield
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @match(%h: !op {transform.readonly}) -> !op
  transform.named_sequence @act(%h: !op {transform.readonly})
  transform.named_sequence @main(%h: !op {transform.consumed}) {
    %0 = transform.foreach_match in %h @match -> @missing : (!op) -> !op
//                                     ^^^^^^^^^^^^^^^^^^ undefined-symbol: @missing is not defined
    transform.yield
  }
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0 = transform.foreach %h : !op -> !op {
//     ^^^^^^^^^^^^^^^^^ count-mismatch: there are 2 block arguments, but the loop passes 1
  ^bb0(%x: !op, %y: !op):
    transform.yield %x : !op
  }
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0 = transform.foreach %h : !op -> !op {
//     ^^^^^^^^^^^^^^^^^ count-mismatch: there are 0 yielded values, but transform.foreach returns 1
  ^bb0(%x: !op):
    transform.yield
  }
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0 = transform.alternatives %h : !op -> !op {
//     ^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: there are 0 yielded values, but transform.alternatives returns 1
  ^bb0(%x: !op):
    transform.yield
  }
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  transform.apply_patterns to %h {
    transform.print %h : !op
//  ^^^^^^^^^^^^^^^ missing-interface: transform.print is not a PatternDescriptorOpInterface, as the ops in
  } : !op
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  transform.apply_conversion_patterns to %h {
    transform.apply_patterns.canonicalization
// error missing-interface: transform.apply_patterns.canonicalization is not a
  } with type_converter {
    transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter
  } {legal_dialects = ["llvm"]} : !op
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  transform.match.structured %h : !op {
  ^bb0(%x: !op):
    transform.match.structured.dim %x[0, 1, 0] {parallel} : !op
    transform.match.structured.input %x[all] {permutation} : !op
    transform.match.structured.body %h {contraction = ["arith.mulf", "arith.addf"]} : !op
//                                  ^^ invalid-operand: this must be the argument of the match around it, not %h
    %r = transform.match.structured.result %x[0] {any} : (!op) -> !op
    transform.match.structured.yield
  }
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  transform.match.structured %h : !op {
  ^bb0(%x: !op):
    transform.match.structured.dim %x[0, 1, 1] {parallel} : !op
//                                    ^^^^^^^ invalid-attribute: position 1 is listed twice
    transform.match.structured.input %x[all] {permutation} : !op
    transform.match.structured.body %x {contraction = ["arith.mulf", "arith.addf"]} : !op
    %r = transform.match.structured.result %x[0] {any} : (!op) -> !op
    transform.match.structured.yield
  }
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  transform.match.structured %h : !op {
  ^bb0(%x: !op):
    transform.match.structured.dim %x[0, 1, 0] {parallel, reduction} : !op
// error invalid-attribute: reduction cannot go with parallel
    transform.match.structured.input %x[all] {permutation} : !op
    transform.match.structured.body %x {contraction = ["arith.mulf", "arith.addf"]} : !op
    %r = transform.match.structured.result %x[0] {any} : (!op) -> !op
    transform.match.structured.yield
  }
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  transform.match.structured %h : !op {
  ^bb0(%x: !op):
    transform.match.structured.dim %x[0, 1, 0] {parallel} : !op
    transform.match.structured.input %x[all] {permutation} : !op
    transform.match.structured.body %x {contraction = ["arith.mulf"]} : !op
// error invalid-attribute: contraction names 2 ops, not 1
    %r = transform.match.structured.result %x[0] {any} : (!op) -> !op
    transform.match.structured.yield
  }
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  transform.match.structured %h : !op {
  ^bb0(%x: !op):
    transform.match.structured.dim %x[0, 1, 0] {parallel} : !op
    transform.match.structured.input %x[all] {permutation} : !op
    transform.match.structured.body %x {contraction = ["arith.mulf", "arith.addf"]} : !op
    %r = transform.match.structured.result %x[0] : (!op) -> !op
// error invalid-type: the result holds ops with `any` or `single`, and values without, but
    transform.match.structured.yield
  }
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  transform.func.cast_and_call before %h : (!op) -> !op
//^^^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: this needs either a function's name or its handle
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0:2 = transform.split_handle %h {overflow_result = 2} : (!op) -> (!op, !op)
// error out-of-bounds: there is no result #2 among 2
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0:2 = transform.split_handle %h {overflow_result = 1} : (!op) -> (!op, !transform.any_value)
// error type-mismatch: this holds values, but the handle ops
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0 = transform.num_associations %h : (!op) -> !transform.param<i32>
//                                              ^^^^^^^^^^^^^^^^^^^^^ invalid-type: a count is an i64, which !transform.param<i32> cannot hold
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0 = transform.bufferization.one_shot_bufferize %h {memcpy_op = "linalg.add", print_conflicts = true, test_analysis_only = true} : (!op) -> !op
// error invalid-attribute: memcpy_op is one of memref.copy, linalg.copy, not "linalg.add"
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0 = transform.bufferization.one_shot_bufferize %h {memcpy_op = "linalg.copy", print_conflicts = true, test_analysis_only = false} : (!op) -> !op
// error invalid-attribute: print_conflicts needs test_analysis_only = true
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0:2 = transform.structured.bufferize_to_allocation %h {alloc_op = "gpu.alloc"} : !op
// error invalid-attribute: alloc_op is one of memref.alloc, memref.alloca, not "gpu.alloc"
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %p = transform.get_parent_op %h : (!op) -> !op
  transform.affine.simplify_bounded_affine_ops %h with [%p : !op] within [0] and [8, 9] : !op
// error count-mismatch: upper_bounds has 2 bounds for 1 value
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0 = transform.gpu.map_forall_to_blocks %h grid_dims = [2, 1] : (!op) -> !op
// error invalid-attribute: grid_dims has 3 sizes or none, not 2
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0:3 = transform.structured.pad %h pad_to_multiple_of [2] {padding_dimensions = [0, 1], nofold_flags = [1, 0], transpose_paddings = [[1, 0]], copy_back_op = "none"} : (!op) -> (!op, !op, !op)
// error count-mismatch: this has 1 multiple for 2 padding_dimensions
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0:3 = transform.structured.pad %h pad_to_multiple_of [2, 2] {padding_dimensions = [0, -1], nofold_flags = [1, 0], transpose_paddings = [[1, 0]], copy_back_op = "none"} : (!op) -> (!op, !op, !op)
// error invalid-attribute: padding_dimensions cannot hold -1
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0:3 = transform.structured.pad %h pad_to_multiple_of [2, 2] {padding_dimensions = [0, 1], nofold_flags = [2, 0], transpose_paddings = [[1, 0]], copy_back_op = "none"} : (!op) -> (!op, !op, !op)
// error invalid-attribute: nofold_flags holds only 0 and 1, not 2
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0:3 = transform.structured.pad %h pad_to_multiple_of [2, 2] {padding_dimensions = [0, 1], nofold_flags = [1, 0], transpose_paddings = [[1, 1]], copy_back_op = "none"} : (!op) -> (!op, !op, !op)
// error invalid-attribute: transpose_paddings holds permutations, not [1, 1]
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0:3 = transform.structured.fuse %h tile_sizes [4, 2, 8] interchange [1, 0] : (!op) -> (!op, !op, !op)
//                                               ^^^^^^^^^ count-mismatch: this fusion makes 3 loops, but the results have 2
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0:3 = transform.structured.fuse %h tile_sizes [4, 0, 8] interchange [1, 1] : (!op) -> (!op, !op, !op)
// error invalid-attribute: [1, 1] does not reorder the loops of 3 tile sizes
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0:2 = transform.structured.tile_using_forall %h : (!op) -> (!op, !op)
//       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ missing-attribute: this needs num_threads or tile_sizes
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0 = "transform.structured.split"(%h) <{dimension = 0, static_chunk_sizes = -9223372036854775808}> : (!op) -> !op
//     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: this needs either a static or a dynamic chunk size
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0:2 = "transform.structured.continuous_tile_sizes"(%h) <{dimension = 0, target_size = 4}> : (!op) -> (!op, !transform.param<i64>)
// error type-mismatch: result #1 is !transform.param<i64>, but the first is
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  "transform.structured.vectorize"(%h) <{static_vector_sizes = array<i64: 4>, scalable_sizes = array<i1: true, false>}> : (!op) -> ()
// error invalid-attribute: scalable_sizes has 2 flags for 1 size
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0 = transform.tune.knob<"size"> = 3 from options = [2, 4] -> !transform.any_param
//                                   ^ invalid-attribute: selected is 3 : i64, which is not in [2 : i64, 4 : i64]
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  %0 = transform.structured.replace %h {
//     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-region: a replacement is one op, not 2
    %a = arith.constant 1 : i32 %b = arith.constant 2 : i32
  } : (!op) -> !op
}

// -----

!op = !transform.any_op
transform.with_pdl_patterns {
// error invalid-region: beside its patterns this holds one transform op, not 0
^bb0(%h: !op):
  pdl.pattern @any : benefit(1) {
    %root = operation
    rewrite %root with "transform.dialect"
  }
  
}

// -----

transform.sequence failures(propagate) {
// error invalid-region: the body needs an argument, for the ops to work on
}

// -----

transform.sequence failures(propagate) {
// error invalid-type: %value must hold ops, but holds values
^bb0(%value: !transform.any_value):
}

// -----

transform.sequence failures(propagate) {
// error invalid-type: %n must be a handle, but is i32
^bb0(%op: !transform.any_op, %n: i32):
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  transform.sequence failures(propagate) {
//^^^^^^^^^^^^^^^^^^ count-mismatch: the body takes 1 argument, but this passes 0
  ^bb0(%inner: !transform.any_op):
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  %0 = arith.constant 0 : i32
//     ^^^^^^^^^^^^^^ missing-interface: arith.constant is not a TransformOpInterface, as the ops in transform.sequence must be
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  transform.foreach %op : !transform.any_op {
  ^bb0(%each: !transform.any_op):
    %0 = arith.constant 0 : i32
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  %0 = transform.param.constant 1.0 -> !transform.param<f64>
//                                     ^^^^^^^^^^^^^^^^^^^^^ invalid-type: a parameter is an integer of 64 bits at most, not f64
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  transform.tune.alternatives<"a"> selected_region = 1 {
//                                                   ^ out-of-bounds: there is no region #1 among 1
    transform.yield
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  %0 = transform.structured.replace %op {
    scf.execute_region {
//  ^^^^^^^^^^^^^^^^^^ invalid-region: a replacement with regions must be isolated from above
      scf.yield
    }
  } : (!transform.any_op) -> !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  %0 = transform.structured.pack_greedily %op matmul_packed_sizes = [8, 0, 0] matmul_padded_sizes_next_multiple_of = [4, 0, 0] matmul_inner_dims_order = [0, 1, 2] : (!transform.any_op) -> !transform.any_op
//                                                                                                                   ^^^^^^^^^ invalid-attribute: matmul_padded_sizes_next_multiple_of pads dimension 0, which is packed too
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  %0:2 = "transform.structured.tile_using_forall"(%op, %op) <{static_num_threads = array<i64: 2>, operandSegmentSizes = array<i32: 1, 0, 0, 1, 0>}> : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
//                                                     ^^^ invalid-operand: num_threads is both listed and packed
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  transform.match.structured %op : !transform.any_op {
  ^bb0(%each: !transform.any_op):
    %0 = transform.match.structured.input %each[0, 1] : (!transform.any_op) -> !transform.any_value
//                                                                             ^^^^^^^^^^^^^^^^^^^^ count-mismatch: one result cannot hold 2 operands
    transform.match.structured.yield
  }
}

// -----

transform.with_pdl_patterns {
// error invalid-region: this holds transform.print, but needs an op such as transform.sequence
^bb0(%op: !transform.any_op):
  transform.print
}

// -----

transform.with_pdl_patterns {
^bb0(%op: !transform.any_op):
  transform.with_pdl_patterns %op : !transform.any_op {
//^^^^^^^^^^^^^^^^^^^^^^^^^^^ wrong-parent: transform.with_pdl_patterns cannot be inside another
  ^bb0(%inner: !transform.any_op):
    transform.sequence %inner : !transform.any_op failures(propagate) {
    ^bb0(%last: !transform.any_op):
    }
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  transform.apply_patterns to %op {
    transform.yield
//  ^^^^^^^^^^^^^^^ missing-interface: transform.yield is not a PatternDescriptorOpInterface, as the ops in transform.apply_patterns must be
  } : !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  %0 = "transform.get_operand"(%op) <{is_all, is_inverted, raw_position_list = array<i64>}> : (!transform.any_op) -> !transform.any_value
//                                                                             ^^^^^^^^^^ invalid-attribute: `all` cannot go with `except`
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  %0:2 = "transform.structured.tile_using_for"(%op) <{static_sizes = array<i64: 4>, scalable_sizes = array<i1: false, false>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
//                                                                                                   ^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: scalable_sizes has 2 flags for 1 size
}
