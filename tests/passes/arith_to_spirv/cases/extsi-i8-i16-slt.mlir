// -5, extended from i8 to i16, is below 0.
// prints: 1
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader, Int64], []>, #spirv.resource_limits<>>} {
  func.func @k(%a: i32, %b: i32) -> i32 {
    %x = arith.trunci %a : i32 to i8
    %w = arith.extsi %x : i8 to i16
    %c = arith.constant 0 : i16
    %z = arith.cmpi slt, %w, %c : i16
    %r = arith.extui %z : i1 to i32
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
