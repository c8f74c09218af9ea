module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%op: !transform.any_op {transform.readonly}) {
    %0 = arith.constant 0 : i32
//       ^^^^^^^^^^^^^^ missing-interface: arith.constant is not a TransformOpInterface, as the ops in transform.named_sequence must be
    transform.yield
  }
}
