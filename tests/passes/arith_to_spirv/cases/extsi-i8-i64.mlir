// -5, extended from i8 to i64.
// prints: -5
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader, Int64], []>, #spirv.resource_limits<>>} {
  func.func @k(%a: i32, %b: i32) -> i64 {
    %x = arith.trunci %a : i32 to i8
    %r = arith.extsi %x : i8 to i64
    return %r : i64
  }
  func.func @main() {
    %a = arith.constant -5 : i32
    %b = arith.constant 0 : i32
    %r = func.call @k(%a, %b) : (i32, i32) -> i64
    vector.print %r : i64
    return
  }
}
