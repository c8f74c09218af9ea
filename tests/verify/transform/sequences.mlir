module attributes {transform.with_named_sequence} {
  transform.named_sequence @find(!transform.any_op {transform.readonly}) -> !transform.op<"scf.for">
  transform.named_sequence @main(%op: !transform.any_op {transform.readonly}) {
    %0 = transform.include @find failures(propagate) (%op) : (!transform.any_op) -> !transform.any_op
    %1 = transform.collect_matching @find in %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @find(!transform.any_op {transform.readonly}) -> !transform.any_op
  transform.named_sequence @main(%op: !transform.any_op {transform.readonly}) {
    %0 = transform.include @find failures(propagate) (%op) : (!transform.any_op) -> !transform.any_value
//       ^^^^^^^^^^^^^^^^^ type-mismatch: @find gives ops in handle #0, but this returns values
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @skip(%op: !transform.any_op) {
    transform.yield
  }
  transform.named_sequence @main(%op: !transform.any_op) {
    transform.include @skip failures(propagate) (%op) : (!transform.any_op) -> ()
//  ^^^^^^^^^^^^^^^^^ missing-attribute: argument #0 of @skip must be transform.readonly or transform.consumed, since it is called
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%op: !transform.any_op {transform.readonly}) {
    transform.include @main failures(propagate) (%op) : (!transform.any_op) -> ()
//                    ^^^^^ invalid-symbol: this makes @main call itself, which a sequence cannot
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @find(!transform.any_op {transform.consumed}) -> !transform.any_op
  transform.named_sequence @main(%op: !transform.any_op {transform.readonly}) {
    %0 = transform.collect_matching @find in %op : (!transform.any_op) -> !transform.any_op
//       ^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-symbol: a matcher only reads, but @find consumes argument #0
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @find(!transform.any_op {transform.readonly})
  transform.named_sequence @main(%op: !transform.any_op {transform.readonly}) {
    %0 = transform.collect_matching @find in %op : (!transform.any_op) -> !transform.any_op
//       ^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: @find gives 0 handles, but this returns 1
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%op: !transform.any_op {transform.readonly}) {
    %0 = transform.collect_matching @find in %op : (!transform.any_op) -> !transform.any_op
//                                  ^^^^^ undefined-symbol: @find is not defined
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @find(!transform.any_op {transform.readonly}) -> !transform.any_value
  transform.named_sequence @act(!transform.any_op {transform.readonly})
  transform.named_sequence @main(%op: !transform.any_op) {
    %0 = transform.foreach_match in %op @find -> @act : (!transform.any_op) -> !transform.any_op
//       ^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: @find gives values in handle #0, but @act takes ops
    transform.yield
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  %0 = "transform.foreach_match"(%op) <{matchers = [], actions = []}> : (!transform.any_op) -> !transform.any_op
//     ^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: this needs one pair or more, but has 0 matchers and 0 actions
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%op: !transform.any_op {transform.readonly}) {
//^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: %op is transform.readonly, but transform.structured.generalize consumes it
    %0 = transform.structured.generalize %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @act(!transform.any_op {transform.consumed})
  transform.named_sequence @main(%op: !transform.any_op {transform.readonly}) {
//^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: %op is transform.readonly, but transform.foreach consumes it
    transform.foreach %op : !transform.any_op {
    ^bb0(%each: !transform.any_op):
      transform.include @act failures(propagate) (%each) : (!transform.any_op) -> ()
    }
    transform.yield
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  %0 = transform.structured.generalize %op : (!transform.any_op) -> !transform.any_op
//     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-operand: %0 is consumed by transform.structured.generalize, and again by transform.structured.generalize
  %1 = transform.structured.generalize %0 : (!transform.any_op) -> !transform.any_op
  %2 = transform.structured.generalize %0 : (!transform.any_op) -> !transform.any_op
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%op: !transform.any_op) {
    %0 = transform.structured.generalize %op : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.generalize %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_sequences} {
//                 ^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: transform.with_sequences is not one of the dialect's attributes
}

// -----

func.func private @f() attributes {transform.with_named_sequence}
//                                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: transform.with_named_sequence belongs on a symbol table

// -----

func.func private @f() attributes {transform.target_tag = 1}
//                                                        ^ invalid-attribute: transform.target_tag must be a string

// -----

func.func private @f() attributes {transform.target_tag = "a", transform.silence_tracking_failures}
