// The most negative i32 is its own absolute value.
// prints: -2
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader, Int64], []>, #spirv.resource_limits<>>} {
  func.func @k(%a: i32, %b: i32) -> i32 {
    %r = arith.remsi %a, %b : i32
    return %r : i32
  }
  func.func @main() {
    %a = arith.constant -2147483648 : i32
    %b = arith.constant 3 : i32
    %r = func.call @k(%a, %b) : (i32, i32) -> i32
    vector.print %r : i32
    return
  }
}
