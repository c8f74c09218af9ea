// 2049 lies between two f16 values, and the rounding mode chooses.
// prints: 2048 2050
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Kernel, Float16], []>, #spirv.resource_limits<>>} {
  func.func @k(%a: f32) -> (f32, f32) {
    %down = arith.truncf %a downward : f32 to f16
    %up = arith.truncf %a upward : f32 to f16
    %low = arith.extf %down : f16 to f32
    %high = arith.extf %up : f16 to f32
    return %low, %high : f32, f32
  }
  func.func @main() {
    %a = arith.constant 2049.0 : f32
    %low, %high = func.call @k(%a) : (f32) -> (f32, f32)
    vector.print %low : f32
    vector.print %high : f32
    return
  }
}
