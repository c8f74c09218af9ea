module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%op: !transform.any_op {transform.consumed}, %n: !transform.any_param {transform.readonly}) {
    %0 = transform.structured.split %op after 4 {dimension = 0} : !transform.any_op
    %1 = transform.structured.split %0 after %n {dimension = 0} : !transform.any_op, !transform.any_param
    %2:3 = transform.structured.multitile_sizes %1 {dimension = 0, target_size = 4} : (!transform.any_op) -> !transform.any_op
    %3:2 = transform.structured.continuous_tile_sizes %1 {dimension = 0, target_size = 4} : (!transform.any_op) -> !transform.any_op
    %4 = transform.get_operand %1[except(0, -1)] : (!transform.any_op) -> !transform.any_value
    %5:2 = transform.structured.tile_using_forall %1 num_threads *(%2#0) : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    %6:2 = transform.structured.tile_using_forall %5#0 tile_sizes [4, %n] : (!transform.any_op, !transform.any_param) -> (!transform.any_op, !transform.any_op)
    %7 = transform.structured.interchange %6#0 iterator_interchange = [1, 0] : (!transform.any_op) -> !transform.any_op
    %8 = transform.apply_registered_pass "canonicalize" with options = {"top-down" = true, rules = [%n]} to %7 : (!transform.any_op, !transform.any_param) -> !transform.any_op
    transform.sequence %8 : !transform.any_op failures(propagate) {
    ^bb0(%inner: !transform.any_op):
    }
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%op: !transform.any_op {transform.consumed}, %n: !transform.any_param {transform.readonly}) {
    %0:2 = transform.structured.tile_using_for %op tile_sizes [4, 0, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
//                                                            ^^^^^^^^^ count-mismatch: make 2 loops, but the results have 1
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%op: !transform.any_op {transform.consumed}, %n: !transform.any_param {transform.readonly}) {
    %0 = transform.structured.interchange %op iterator_interchange = [1, 1] : (!transform.any_op) -> !transform.any_op
//                                                                   ^^^^^^ invalid-attribute: each of 0 to 1 once
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%op: !transform.any_op {transform.consumed}, %n: !transform.any_param {transform.readonly}) {
    transform.include @absent failures(propagate) (%op) : (!transform.any_op) -> ()
//                    ^^^^^^^ undefined-symbol: @absent
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%op: !transform.any_op {transform.consumed}, %n: !transform.any_param {transform.readonly}) {
    %0 = transform.sequence %op : !transform.any_op -> !transform.any_op failures(propagate) {
//       ^^^^^^^^^^^^^^^^^^ count-mismatch: the sequence returns 1
    ^bb0(%inner: !transform.any_op):
    }
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @match(%op: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.yield %op : !transform.any_op
  }
  transform.named_sequence @act(%op: !transform.any_op {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @main(%op: !transform.any_op {transform.consumed}) {
    %0 = transform.foreach_match in %op @match -> @act : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main() -> !transform.any_op {
    transform.yield
//  ^^^^^^^^^^^^^^^ count-mismatch: @main returns 1
  }
}
