func.func @valid(%x: f16, %n: i32) {
  %sum = arith.addf %x, %x upward : f16
  %brain = arith.convertf %x : f16 to bf16
  %wide = arith.extui %n nneg : i32 to i64
  %difference, %borrow = arith.subui_extended %n, %n : i32, i1
  return
}

// -----

%signed = arith.constant dense<1> : vector<2xsi32>
//                       ^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: arith's integers are signless, so this must be vector<2xi32>, not vector<2xsi32>

// -----

func.func @same_format(%x: f16) {
  %y = arith.convertf %x : f16 to f16
  //                              ^^^ invalid-cast: arith.convertf changes the format, but both sides are f16
  return
}

// -----

func.func @other_width(%x: f16) {
  %y = arith.convertf %x : f16 to f32
  //                              ^^^ invalid-cast: arith.convertf keeps the width, but f16 has 16 bits and f32 has 32
  return
}

// -----

func.func @no_bits(%x: i0) {
  %y = arith.addi %x, %x : i0
  //                       ^^ invalid-type: the result is i0, but an integer here needs at least one bit
  return
}

// -----

func.func @float(%x: f32) {
  %y = arith.addi %x, %x : f32
  //                       ^^^ invalid-type: the result must be a signless integer, index, or a vector or tensor of signless integers or index, but is f32
  return
}
