func.func @arithmetic(%i: i32, %x: vector<4xf32>) {
  %a = arith.addi %i, %i overflow<nsw, nuw> : i32
  %b = arith.divsi %a, %i exact : i32
  %sum, %carry = arith.addui_extended %a, %b : i32, i1
  %low, %high = arith.mulsi_extended %sum, %b : i32
  %less = arith.cmpi slt, %low, %high : i32
  %either = arith.ori %less, %carry : i1
  %y = arith.mulf %x, %x fastmath<nnan,ninf> : vector<4xf32>
  %above = arith.cmpf ogt, %x, %y : vector<4xf32>
  %z = arith.select %above, %x, %y : vector<4xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%i: i32) {
  %less = arith.cmpi lt, %i, %i : i32
//                   ^^ unknown-keyword: `lt`
  return
}
