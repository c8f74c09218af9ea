"""A float keeps every bit from the text that we read to the text that we print."""

import random

import pytest

from mlir_ir.model.term import differ
from mlir_ir.ods.parser.terms import Environment, TermParser
from mlir_ir.ods.registry import bundled
from support.tools import accepted

TYPES = [
    *("f16", "bf16", "tf32", "f32", "f64", "f80", "f128", "f4E2M1FN", "f6E2M3FN", "f6E3M2FN"),
    *("f8E5M2", "f8E4M3", "f8E3M4", "f8E4M3FN", "f8E8M0FNU"),
    *("f8E5M2FNUZ", "f8E4M3FNUZ", "f8E4M3B11FNUZ"),
]
DECIMALS = [0.0, 0.1, 0.25, 1.5, 3.0, 5.0, 464.0, 465.0, 65520.0, 1e10, 1e60, 1e-8, 1e-50, 5e-324]


def read(text):
    return TermParser(text, Environment(bundled())).attribute()


def literals(name):
    width, chosen = read(f"1.0 : {name}").type.width, random.Random(name)
    patterns = [*range(2**width)] if width <= 8 else [chosen.getrandbits(width) for _ in range(60)]
    patterns += [2**width - 1, 2**width - 2, 2 ** (width - 1) - 3, 2 ** (width - 1), 1]
    signs = [""] if name.endswith("FNU") else ["", "-"]
    decimals = [f"{sign}{it:.17e}" for it in DECIMALS for sign in signs]
    return [*(f"0x{bits:X}" for bits in patterns), *decimals]


def test_mlir_reads_what_we_print_as_what_we_read():
    written = [f"{literal} : {name}" for name in TYPES for literal in literals(name)]
    written += ["array<f32: 0x7FC00123, 0xFFFFFFFF>", f"array<f128: 0x3FFF{1:028}>"]
    theirs, ours = (
        accepted("".join(f'"a.b"() {{c = {it}}} : () -> ()\n' for it in texts)).splitlines()
        for texts in (written, [read(it).text for it in written])
    )
    assert ours == theirs


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("dense<0x7FC00001> : vector<1xf32>", "dense<0x7FC00002> : vector<1xf32>"),
        (f"dense<0x3FFF{1:028}> : vector<1xf128>", "dense<1.0> : vector<1xf128>"),
        ("array<f64: 0x7FF8000000000001>", "array<f64: 0xFFF8000000000001>"),
    ],
)
def test_floats_that_differ_in_one_bit_are_not_equal(first, second):
    assert differ(read(first), read(second))
