"""A text whose functions are shared among cores has the diagnostics of one that is read whole."""

import random

import pytest

from mlir_analyzer.cli.workers import side_by_side
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.sharing import Cores
from support.edits import picture, random_edit
from support.properties import FILES, PLANS
from support.texts import many

CORES = Cores(3, side_by_side, least_share=1)
QUIET = many("func.func @quietN(%a: i32) -> i32 {\n  return %a : i32\n}", 6) + "\n"
OLD = "%t = xegpu.create_nd_tdesc %m[0, 0] : memref<64x64xf16> -> !xegpu.tensor_desc<8x16xf16>"
NEW = "%d, %b = arith.subui_extended %a, %a : i32, i1"


def function(name, body, kind="func"):
    arguments = "%a: i32, %m: memref<64x64xf16>" if kind == "func" else ""
    return f"{kind}.func @{name}({arguments}) {{\n  {body}\n  {kind}.return\n}}\n"


def shared(text, cores=CORES):
    document = Document(text, PLANS, cores)
    found = [each[:7] for each in document.diagnostics()]
    assert found == [each[:7] for each in Document(text, PLANS).diagnostics()], text
    return document


def unread(document):
    ops = [it.owner for it in document.source.segments() if it.text.startswith("return")]
    return sum(not hasattr(op, "form") for op in ops)


def codes(document):
    return [each.code for each in document.diagnostics()]


def test_only_the_functions_with_findings_are_read_again():
    document = shared(QUIET + function("last", "%b = arith.addi %a, %none : i32"))
    assert codes(document) == ["undefined-value"]
    assert unread(document) == 3


def test_any_other_question_reads_the_rest():
    text = QUIET + function("last", "%b = arith.addi %a, %a : i32")
    assert picture(shared(text)) == picture(Document(text, PLANS))
    edited = shared(text)
    edited.edit(text.rindex("%a"), text.rindex("%a") + 2, "%none")
    assert picture(edited) == picture(Document(edited.text, PLANS))


@pytest.mark.parametrize(
    ("first", "last", "expected"),
    [
        ("func.call @last() : () -> ()", "", ["count-mismatch"]),
        ("", "shop.sell", ["unchecked-dialect"]),
        ("shop.buy", "shop.sell", ["unchecked-dialect"]),
        (
            '%s = llvm.mlir.zero : !llvm.struct<"s", (i8)>',
            '%s = llvm.mlir.zero : !llvm.struct<"s", (i16)>',
            ["invalid-type"],
        ),
        (OLD, NEW, ["mixed-releases"]),
        (NEW, OLD, ["mixed-releases"]),
        ("", OLD, []),
        ("%b = arith.constant 0 : i32 loc(#nowhere)", "", ["undefined-alias"]),
    ],
)
def test_what_joins_two_shares_is_found(first, last, expected):
    assert codes(shared(function("first", first) + QUIET + function("last", last))) == expected


def test_a_rule_can_look_into_a_function_of_another_share():
    address = "%p = llvm.blockaddress <function = @last, tag = <id = 2>> : !llvm.ptr"
    first = function("first", address, "llvm")
    for tag, expected in (2, []), (3, ["invalid-symbol"]):
        last = function("last", f"llvm.blocktag <id = {tag}>", "llvm")
        assert codes(shared(first + QUIET + last)) == expected


def test_a_limit_on_the_whole_text_counts_every_share():
    pack = many('%rN:60000 = "a.b"() : () -> ()', 9)
    assert codes(shared(many(function("fN", pack), 3))) == ["limit-exceeded"]


def test_the_share_of_a_copy_that_dies_is_read_here():
    cores = CORES._replace(run=lambda tasks: [tasks[0](), None, None])
    document = shared(QUIET + function("last", "%b = arith.addi %a, %none : i32"), cores)
    assert unread(document) == 0


@pytest.mark.parametrize("path", FILES, ids=lambda it: f"{it.parent.name}/{it.name}")
def test_every_rule_gives_the_same_findings(path):
    text = path.read_text()
    shared(text)
    start, end, new = random_edit(text, random.Random(path.name))
    shared(text[:start] + new + text[end:])
