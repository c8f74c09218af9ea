// i8 crosses a call, so arith-to-spirv leaves casts between i8 and i32 at both ends.
// prints: -56
func.func @double(%x: i8) -> i8 {
  %sum = arith.addi %x, %x : i8
  return %sum : i8
}
func.func @main() {
  %x = arith.constant 100 : i8
  %r = func.call @double(%x) : (i8) -> i8
  vector.print %r : i8
  return
}
