"""A constant that a lowering writes again has the bits that it had."""

import pytest

from passes.arith_to_spirv.kernels import on_target
from support.lowering import lowered
from support.runner import executed


def test_a_strided_array_keeps_its_nans():
    text = """\
!a = !spirv.array<2 x f32, stride=16>
func.func @main() {
  %k = spirv.Constant dense<[0xFFFFFFFF, 0x7FC00123]> : tensor<2xf32> : !a
  %a = spirv.CompositeExtract %k[0 : i32] : !a
  %b = spirv.CompositeExtract %k[1 : i32] : !a
  %x = spirv.Bitcast %a : f32 to i32
  %y = spirv.Bitcast %b : f32 to i32
  vector.print %x : i32
  vector.print %y : i32
  return
}
"""
    assert executed(lowered("spirv-to-llvm", text)) == ["-1", "2143289635"]


@pytest.mark.parametrize(
    ("type_", "first", "second"),
    [
        ("f128", f"0x3FFF{1:028}", f"0x7FFE{2:028}"),
        ("f80", "0x3FFF8000000000000001", "0x1"),
        ("bf16", "0xFF81", "-0.0"),
        ("f8E4M3FN", "0xFF", "0x7F"),
    ],
)
def test_the_tiles_of_a_constant_keep_its_bits(type_, first, second):
    text = f"""\
func.func @f() -> vector<2x{type_}> {{
  %k = arith.constant dense<[{first}, {second}]> : vector<2x{type_}>
  %n = arith.negf %k {{layout_result_0 = #xegpu.layout<inst_data = [1]>}} : vector<2x{type_}>
  return %n : vector<2x{type_}>
}}
"""
    result = lowered("unroll", text)
    assert f"%k_0 = arith.constant dense<[{first}]>" in result
    assert f"%k_1 = arith.constant dense<[{second}]>" in result


@pytest.mark.parametrize("capabilities", ["Shader", "Shader, Int8"])
def test_an_8_bit_float_is_held_as_its_bits(capabilities):
    text = """\
func.func @main() {
  %a = arith.constant 0xFD : f8E5M2
  %b = arith.constant dense<[1.0, -0.0]> : vector<2xf8E4M3FN>
  %c = arith.constant dense<2.0> : vector<1xf8E8M0FNU>
  %x = vector.broadcast %a : f8E5M2 to vector<1xf8E5M2>
  %i = vector.bitcast %x : vector<1xf8E5M2> to vector<1xi8>
  %j = vector.bitcast %b : vector<2xf8E4M3FN> to vector<2xi8>
  %k = vector.bitcast %c : vector<1xf8E8M0FNU> to vector<1xi8>
  vector.print %i : vector<1xi8>
  vector.print %j : vector<2xi8>
  vector.print %k : vector<1xi8>
  return
}
"""
    result = lowered("arith-to-spirv,spirv-to-llvm", on_target(capabilities, text))
    assert executed(result) == ["( -3 )", "( 56, -128 )", "( -128 )"]
