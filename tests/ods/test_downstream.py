"""Importing a dialect leaves unknown whatever its C++ decides."""

from pathlib import Path

import pytest

from mlir_ir.analysis.document import Document
from mlir_ir.analysis.plans import Plans
from mlir_ir.ods.importer.__main__ import include_folder
from mlir_ir.ods.registry import Dialects
from support.importing import import_dialect
from support.tools import require

ARGUMENTS = "%bits: !chip.i8, %logic: !chip.l8, %text: !chip.text, %n: i32"


@pytest.fixture(scope="module")
def errors(tmp_path_factory):
    tblgen = require("llvm-tblgen-22")
    source = Path(__file__).parent / "toy" / "Chip.td"
    table = tmp_path_factory.mktemp("tables") / "chip.json"
    table.write_text(import_dialect([source], [include_folder("22")], tblgen=tblgen).text)
    plans = Plans(Dialects([table]))

    def codes(body):
        document = Document(f"func.func @f({ARGUMENTS}) {{\n{body}\nreturn\n}}", plans)
        return [each.code for each in document.diagnostics() if each.severity == "error"]

    return codes


@pytest.mark.parametrize(
    "body",
    [
        "%0 = chip.not %bits : i8\n%1 = chip.not %0 : !chip.i8",
        "%0 = chip.not %logic : l8",
        "%0 = chip.not %logic : struct<{a: l4, b: l4}>",
        "%0 = chip.not %logic : vector<2 of l4>",
        "%0 = chip.not %n : i32\n%1 = arith.addi %0, %n : i32",
        '%0 = "a.b"() : () -> !chip.ref<array<2 x l4>>',
        "chip.say %text : text",
        "chip.say <7 : si8> %text : !chip.text",
        '"a.b"() {value = #chip.integer<7 : si8>} : () -> ()',
        "chip.tag left<2>, 1",
        "chip.size %n : i32\nchip.size %text : !chip.text",
        '%0 = "a.b"() : () -> memref<4x!chip.text>',
        "chip.copy {\n  ro %n[%n for %n] : i32,\n  %n::%n[0] -> @target\n}",
        "chip.match %n {\n  case one(%x) {\n    %0 = chip.not %x : l8\n  }\n}",
        "chip.match %n binding %x",
        '"chip.unlisted"() : () -> ()',
    ],
)
def test_what_cpp_may_accept_is_no_error(errors, body):
    assert errors(body) == []


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("%0 = chip.not %n : i64", "type-mismatch"),
        ("%0 = chip.not %bits : i8\n%1 = chip.not %0 : i16", "type-mismatch"),
        ("%0 = chip.not %n : l8", "type-mismatch"),
        ("chip.say %n : i32", "invalid-type"),
        ("chip.size %n : i3x", "unknown-type"),
        ("chip.tag 1, many", "unknown-attribute"),
        ('"a.b"() {value = #chip.integer<"7">} : () -> ()', "invalid-attribute"),
        ("chip.match %n {\n  %0 = chip.not %n : i32\nstray\n}", "syntax-error"),
        ("chip.match %n {\n  chip.nott %n\n}", "unknown-op"),
    ],
)
def test_what_it_cannot_accept_still_is(errors, body, code):
    assert errors(body) == [code]
