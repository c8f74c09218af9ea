// 200+200 in i8 carries, and the high byte of 200*200 is 156.
// prints: 1 156
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
  func.func @k(%a: i32) -> (i1, i32) {
    %x = arith.trunci %a : i32 to i8
    %sum, %carry = arith.addui_extended %x, %x : i8, i1
    %lo, %hi = arith.mului_extended %x, %x : i8
    %h = arith.extui %hi : i8 to i32
    return %carry, %h : i1, i32
  }
  func.func @main() {
    %a = arith.constant 200 : i32
    %carry, %high = func.call @k(%a) : (i32) -> (i1, i32)
    vector.print %carry : i1
    vector.print %high : i32
    return
  }
}
