// Without Int64 an index has 32 bits, so 2^30 * 4 wraps to 0.
// prints: -7 0
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
  func.func @k(%a: i8, %b: index) -> (i32, index) {
    %x = arith.index_cast %a : i8 to index
    %four = arith.constant 4 : index
    %q = arith.floordivsi %x, %four : index
    %r = arith.index_cast %q : index to i32
    %p = arith.muli %b, %four : index
    return %r, %p : i32, index
  }
  func.func @main() {
    %a = arith.constant -25 : i8
    %b = arith.constant 1073741824 : index
    %r, %p = func.call @k(%a, %b) : (i8, index) -> (i32, index)
    vector.print %r : i32
    vector.print %p : index
    return
  }
}
