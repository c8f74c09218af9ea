import pytest

from mlir_analyzer.features.diagnostics.findings import findings
from mlir_ir.analysis.document import Document

IGNORE = "// mlir-analyzer: ignore[undefined-value]"
BAD = "%{} = arith.addi %a, %none{} : i32"
X, Y = BAD.format("x", 1), BAD.format("y", 2)


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        ([f"{X} {IGNORE}", Y], ["%none2"]),
        ([X, IGNORE, "// More words.", "", Y], ["%none1"]),
        ([IGNORE, "%x = arith.addi %a,", "  %none1 : i32", Y], ["%none2"]),
        (["%x = arith.addi %none1,", f"  %a : i32 {IGNORE}", Y], ["%none2"]),
        (["%x = arith.addi %a,", IGNORE, "  %none1 : i32", Y], ["%none2"]),
        ([f"scf.if %none1 {{ {IGNORE}", Y, "}"], ["%none2"]),
        ([f"{X} // mlir-analyzer: ignore[unknown-op, undefined-value] because", Y], ["%none2"]),
        ([f"{X} // mlir-analyzer: ignore[unknown-op]"], ["%none1"]),
        ([f'%x = arith.addi %a, %none1 {{note = "{IGNORE}"}} : i32'], ["%none1"]),
        ([X, IGNORE], ["%none1"]),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_comment_silences_one_op(lines, left, newline):
    text = newline.join(["func.func @f(%a: i32) {", *lines, "return", "}", IGNORE])
    assert [text[each.start : each.end] for each in findings(Document(text))] == left


def test_a_comment_on_the_first_line():
    assert findings(Document(f"{IGNORE}\n%x = arith.addi %none, %none : i32\n")) == []
