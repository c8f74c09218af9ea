!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  transform.affine.super_vectorize %h [8] fastest_varying_pattern = [0] : !op
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%h: !op):
  transform.affine.super_vectorize %h [8] fastest_varying_pattern = [0, 1] : !op
// error invalid-attribute: fastest_varying_pattern has 2 dimensions for a vector of rank 1
}
