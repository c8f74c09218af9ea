// uitofp of the i4 constant 11.
// prints: 11
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader, Int64], []>, #spirv.resource_limits<>>} {
  func.func @k(%a: i32, %b: i32) -> f32 {
    %c = arith.cmpi eq, %a, %b : i32
    %p = arith.constant 11 : i4
    %q = arith.constant 3 : i4
    %s = arith.select %c, %p, %q : i4
    %r = arith.uitofp %s : i4 to f32
    return %r : f32
  }
  func.func @main() {
    %a = arith.constant 0 : i32
    %b = arith.constant 0 : i32
    %r = func.call @k(%a, %b) : (i32, i32) -> f32
    vector.print %r : f32
    return
  }
}
