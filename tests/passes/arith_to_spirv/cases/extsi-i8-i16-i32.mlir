// extsi i8->i16, add 1, extsi to i32. (Back-to-back extsi ops fold and hide the fault.)
// prints: -4
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader, Int64], []>, #spirv.resource_limits<>>} {
  func.func @k(%a: i32, %b: i32) -> i32 {
    %x = arith.trunci %a : i32 to i8
    %w = arith.extsi %x : i8 to i16
    %c = arith.constant 1 : i16
    %z = arith.addi %w, %c : i16
    %r = arith.extsi %z : i16 to i32
    return %r : i32
  }
  func.func @main() {
    %a = arith.constant -5 : i32
    %b = arith.constant 0 : i32
    %r = func.call @k(%a, %b) : (i32, i32) -> i32
    vector.print %r : i32
    return
  }
}
