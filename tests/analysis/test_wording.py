"""Types in messages."""

import pytest

from mlir_ir.analysis.document import Document

LAYOUT = "#lay = #toy.layout<(d0, d1) -> (d0, d1), <1x1>, memref<4x4x!toy.tile<32x32, f16>>>\n"
ALIASES = f"{LAYOUT}!a = vector<4x8xf16>\n!b = vector<4x2xf16>\n!t = tensor<4xf16>\n"
STRIDED = "memref<4x8xf32, strided<[8, 1], offset: ?>"
PAIR = "tuple<memref<4x8xf32, 3>, "


@pytest.mark.parametrize(
    ("given", "needed", "note"),
    [
        ("tensor<8x8xf16, #lay>", "tensor<8x8xi32, #lay>", " (f16 against i32)"),
        ("!a", "!b", " (8 against 2)"),
        ("!a", "!t", " (!a is vector<4x8xf16>; !t is tensor<4xf16>)"),
        (f"{STRIDED}>", f"{STRIDED}, 3>", " (only the second has 3)"),
        ("vector<4xf16>", "vector<4xf32>", ""),
        (f"{PAIR}complex<f32>>", f"{PAIR}tensor<f16>>", " (complex<f32> against tensor<f16>)"),
        (
            f"{PAIR}tuple<i1>, i8>",
            f"{PAIR}tuple<i1, i8>>",
            " (tuple<i1>, i8 against tuple<i1, i8>)",
        ),
    ],
)
def test_a_message_keeps_aliases_and_names_the_difference(given, needed, note):
    text = (
        f'{ALIASES}func.func @f(%x: {given}) {{\n  "toy.use"(%x) : ({needed}) -> ()\n  return\n}}'
    )
    (error,) = (each for each in Document(text).diagnostics() if each.severity == "error")
    assert error.message == f"%x is {given}, but this use needs {needed}{note}"
