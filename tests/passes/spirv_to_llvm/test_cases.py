"""Single inputs at which a careless lowering goes wrong, as constants that the optimiser sees."""

import pytest

from support.lowering import portably
from support.runner import executed


@pytest.mark.parametrize(
    ("op", "type_", "inputs", "value"),
    [
        ("BitFieldInsert", "i32, i32, i32", (305419896, -1, 0, 32), "-1"),
        ("BitFieldInsert", "i32, i32, i32", (0, 255, 4, 4), "240"),
        ("BitFieldUExtract", "i32, i32, i32", (1264, 0, 32), "1264"),
        ("FMod", "f32", (-7.5, 3.0), "1.5"),
        ("SMod", "i32", (-7, 3), "2"),
        ("GL.SAbs", "i32", (-(2**31),), "-2147483648"),
        ("GL.Tanh", "f32", (100.0,), "1"),
    ],
)
def test_value(op, type_, inputs, value):
    scalar, names = type_[:3], [f"%v{index}" for index in range(len(inputs))]
    constants = (f"%v{index} = arith.constant {it} : {scalar}" for index, it in enumerate(inputs))
    text = f"""func.func @k({", ".join(f"{name}: {scalar}" for name in names)}) -> {scalar} {{
      %r = spirv.{op} {", ".join(names)} : {type_}
      return %r : {scalar}
    }}
    func.func @main() {{
      {" ".join(constants)}
      %r = call @k({", ".join(names)}) : ({", ".join([scalar] * len(names))}) -> {scalar}
      vector.print %r : {scalar}
      return
    }}"""
    assert executed(portably("spirv-to-llvm", text)) == [value]
