// (200+100 in i8) / 2, unsigned.
// prints: 22
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader, Int64], []>, #spirv.resource_limits<>>} {
  func.func @k(%a: i32, %b: i32) -> i32 {
    %x = arith.trunci %a : i32 to i8
    %y = arith.trunci %b : i32 to i8
    %s = arith.addi %x, %y : i8
    %c = arith.constant 2 : i8
    %z = arith.divui %s, %c : i8
    %r = arith.extsi %z : i8 to i32
    return %r : i32
  }
  func.func @main() {
    %a = arith.constant 200 : i32
    %b = arith.constant 100 : i32
    %r = func.call @k(%a, %b) : (i32, i32) -> i32
    vector.print %r : i32
    return
  }
}
