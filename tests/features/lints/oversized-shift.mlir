func.func @f(%a: i8, %i: index) {
  %most = arith.constant 7 : i8
  %all = arith.constant 8 : i8
  %minus = arith.constant -1 : i8
  %half = index.constant 32
  %0 = arith.shli %a, %most : i8
  %1 = arith.shrui %a, %all : i8
  //                   ^^^^ oversized-shift: shifting i8 by 8 gives poison; the most is 7
  %2 = spirv.ShiftLeftLogical %a, %minus : i8, i8
  //                              ^^^^^^ oversized-shift: by -1
  %3 = index.shl %i, %half
  return
}
