func.func @one_finding_for_a_type_that_three_values_share(%a: f32) {
  %0 = arith.addi %a, %a : f32
//                         ^^^ invalid-type: must be a signless integer, index, or a vector or tensor of
  return
}

// -----

func.func @length_and_element(%a: vector<5xi32>) {
  %0 = spirv.IAdd %a, %a : vector<5xi32>
//                         ^^^^^^^^^^^^^ invalid-type: element count 2, 3, 4, 8 or 16
  return
}

// -----

func.func @required_attribute(%a: i32) {
  %0 = "arith.cmpi"(%a, %a) : (i32, i32) -> i1
//     ^^^^^^^^^^^^ missing-attribute: needs the attribute predicate
  return
}

// -----

func.func @enum_out_of_range(%a: i32) {
  %0 = "arith.cmpi"(%a, %a) <{predicate = 77}> : (i32, i32) -> i1
//                                        ^^ invalid-attribute: but is 77 : i64
  return
}

// -----

func.func @confined_attribute() {
  %0 = memref.alloca() {alignment = -4} : memref<f32>
//                                  ^^ invalid-attribute: at least 1
  return
}

// -----

func.func @interface(%a: i32) {
  %0 = transform.get_parent_op %a : (i32) -> !transform.any_op
//                                   ^^^ invalid-type: implements TransformHandleTypeInterface
  return
}

// -----

func.func @block_count(%a: i1) {
  "scf.if"(%a) ({}, {}) : (i1) -> ()
//              ^^ invalid-region: thenRegion must have 1 block, but has 0
  return
}
