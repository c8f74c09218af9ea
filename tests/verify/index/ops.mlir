func.func @ops(%i: i32) {
  %one = index.constant 1
  %yes = index.bool.constant true
  %n = index.casts %i : i32 to index
  %sum = index.add %n, %one
  %less = index.cmp ult(%sum, %n)
  %both = arith.andi %less, %yes : i1
  %back = index.castu %sum : index to ui64
  return
}

// -----

func.func @f(%n: index) {
  %m = index.casts %n : index to index
//                               ^^^^^ invalid-cast: not from index to index
  return
}
