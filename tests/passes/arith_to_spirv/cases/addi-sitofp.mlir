// 100+100 in i8, then sitofp.
// prints: -56
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader, Int64], []>, #spirv.resource_limits<>>} {
  func.func @k(%a: i32, %b: i32) -> f32 {
    %x = arith.trunci %a : i32 to i8
    %y = arith.trunci %b : i32 to i8
    %s = arith.addi %x, %y : i8
    %r = arith.sitofp %s : i8 to f32
    return %r : f32
  }
  func.func @main() {
    %a = arith.constant 100 : i32
    %b = arith.constant 100 : i32
    %r = func.call @k(%a, %b) : (i32, i32) -> f32
    vector.print %r : f32
    return
  }
}
