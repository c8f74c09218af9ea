func.func @f(%a: i32, %v: vector<2xi32>, %i: index) {
  %zero = arith.constant 0 : i32
  %some = arith.constant dense<[3, 0]> : vector<2xi32>
  %none = index.constant 0
  %0 = arith.remui %a, %zero : i32
  //                   ^^^^^ division-by-zero: %zero is zero
  %1 = llvm.sdiv %v, %some : vector<2xi32>
  //                 ^^^^^ division-by-zero: %some has a zero
  %2 = index.ceildivs %i, %none
  //                      ^^^^^ division-by-zero
  %3 = arith.divsi %zero, %a : i32
  return
}
