func.func @f(%c: i1, %a: i32, %x: f32) {
  cf.cond_br %c weights([3, 1]), ^pick(%a : i32), ^done
^pick(%flag: i32):
  cf.switch %flag : i32, [
    default: ^done,
    -1: ^use(%x : f32),
    7: ^done
  ]
^use(%y: f32):
  cf.switch %a : i32, [default: ^last(%y : f32)]
^last(%z: f32):
  cf.br ^done
^done:
  return
}

// -----

func.func @f(%a: i32) {
  cf.br ^next(%a : i32)
//            ^^ type-mismatch: ^next takes f32 here, but this is i32
^next(%x: f32):
  return
}

// -----

func.func @f(%c: i1, %a: i32) {
  cf.cond_br %c, ^next(%a : i32), ^next
//                                ^^^^^ count-mismatch: ^next takes 1 argument, but this branch passes 0
^next(%x: i32):
  return
}

// -----

func.func @f(%a: i32) {
  cf.switch %a : i32, [default: ^done, 1: ^done(%a : i32)]
//                                        ^^^^^ count-mismatch: ^done takes 0 arguments, but this branch passes 1
^done:
  return
}

// -----

func.func @f(%a: index) {
  cf.switch %a : index, [default: ^done]
//               ^^^^^ invalid-type: the flag must be an integer, not index
^done:
  return
}

// -----

func.func @f(%c: i1) {
  cf.cond_br %c weights([1, 2, 3]), ^done, ^done
//                      ^^^^^^^^^ count-mismatch: 3 weights for 2 successors
^done:
  return
}

// -----

func.func @f(%c: i1) {
  cf.cond_br %c weights([0, 0]), ^done, ^done
//                      ^^^^^^ invalid-attribute: the branch weights cannot all be zero
^done:
  return
}

// -----

func.func @f(%a: i32) {
  %pair:2 = arith.addui_extended %a, %a : i32, i1
  cf.switch %a : i32, [default: ^done(%pair#0 : i32)]
//                                    ^^^^^^^ syntax-error: the default of a switch cannot be passed a value with a result
^done(%x: i32):
  return
}

// -----

func.func @f(%a: i32) {
  "cf.switch"(%a)[^done, ^done] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
//                                                                                     ^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: the case values are i8, but the flag is i32
^done:
  return
}

// -----

func.func @f(%a: i32) {
  "cf.switch"(%a)[^done, ^done] <{case_operand_segments = array<i32: 0>, case_values = dense<[1, 2]> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
//                                                                                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: this has 2 case values, but 1 case
^done:
  return
}

// -----

func.func @f(%a: i32) {
  "cf.switch"(%a)[^done, ^done] <{case_operand_segments = array<i32: 1>, case_values = dense<1> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
//                                                        ^^^^^^^^^^^^^ count-mismatch: case_operand_segments adds up to 1, but the cases are passed 0
^done:
  return
}
