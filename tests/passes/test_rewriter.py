"""The rewriter, through a small lowering that does i8 additions in i32."""

import itertools
import re

import pytest

from mlir_ir.analysis.document import Document
from mlir_ir.model.types import I32
from mlir_ir.syntax.edits import applied
from mlir_passes.lowering import Lowering, Options, lower
from mlir_passes.patterns import operands
from mlir_passes.rewriter.rewriter import Refusal


def widen(rewriter, ops, options):
    for op in ops:
        with rewriter.attempt(op):
            build = rewriter.at(op)
            inputs = [build.cast(value, I32) for value in operands(op)]
            if "keep" in op.form.attributes:
                raise Refusal("it is marked")
            name = "arith.addf" if "spoil" in op.form.attributes else "arith.addi"
            build.replace(build.cast(build.value(name, I32, *inputs), op.results[0].type))


def narrow(op):
    return op.name == "arith.addi" and op.results[0].type.text == "i8"


WIDEN = Lowering("widen", ["arith."], narrow, widen)
CHAIN = """\
func.func @f(%a: i8) -> i8 {
  %0 = arith.addi %a, %a : i8  // first
  %b = arith.addi %0, %a : i8
  %c = arith.addi %b, %b : i8
  return %c : i8
}
"""


def run(text, at=None):
    span = (0, len(text)) if at is None else (text.index(at), text.index(at) + 1)
    outcome = lower(Document(text), WIDEN, [span])
    return applied(text, outcome.edits), outcome


def test_casts_appear_only_at_the_edge_and_values_keep_their_names():
    assert run(CHAIN)[0] == (
        "func.func @f(%a: i8) -> i8 {\n"
        "  %a_i32 = builtin.unrealized_conversion_cast %a : i8 to i32\n"
        "  %0 = arith.addi %a_i32, %a_i32 : i32  // first\n"
        "  %b = arith.addi %0, %a_i32 : i32\n"
        "  %c_addi = arith.addi %b, %b : i32\n"
        "  %c = builtin.unrealized_conversion_cast %c_addi : i32 to i8\n"
        "  return %c : i8\n"
        "}\n"
    )


def test_casts_cancel_when_the_neighbour_is_lowered_later():
    for order in itertools.permutations(["%0 =", "%b =", "%c ="]):
        text = CHAIN
        for at in order:
            text, outcome = run(text, at)
            assert outcome.edits, text
        assert text.count("i32 to i8") == 1, text
        assert text.count("i8 to i32") == text.count("cast %a : i8 to i32"), text


def test_line_ends_tabs_comments_and_locations_stay():
    body = '\t%b = arith.addi %a, // why\r\n\t\t%a : i8 loc("x")\r\n\treturn\r\n'
    text = "func.func @f(%a: i8) {\r\n" + body + "}"
    assert run(text)[0].split("\r\n")[1:-2] == [
        "\t// why",
        '\t%a_i32 = builtin.unrealized_conversion_cast %a : i8 to i32 loc("x")',
        '\t%b = arith.addi %a_i32, %a_i32 : i32 loc("x")',
    ]


def test_a_refused_op_is_left_whole_with_its_reason():
    text, outcome = run(CHAIN.replace("%0, %a :", "%0, %a {keep} :"))
    assert "  %b = arith.addi %0, %a {keep} : i8\n" in text
    assert [(left.name, left.reason) for left in outcome.left] == [("arith.addi", "it is marked")]


def test_an_op_whose_result_would_not_verify_is_left_and_the_rest_is_lowered():
    text, outcome = run(CHAIN.replace("%0, %a :", "%0, %a {spoil} :"))
    assert "  %b = arith.addi %0, %a {spoil} : i8\n" in text
    assert len([line for line in text.splitlines() if "addi" in line and "i32" in line[-3:]]) == 2
    (left,) = outcome.left
    assert left.reason.startswith("the result would have an error")


def test_nothing_changes_if_every_op_would_not_verify():
    _, outcome = run(re.sub(r"(addi .*) :", r"\1 {spoil} :", CHAIN))
    assert not outcome.edits
    assert outcome.failure.startswith("the result would have an error")


def test_code_with_an_error_is_not_lowered():
    _, outcome = run(CHAIN.replace("return %c", "return %d"))
    assert (outcome.edits, outcome.failure) == ((), "line 5 has an error: %d is not defined")


def test_an_op_is_not_lost_with_the_one_before_it_on_its_line():
    text = "func.func private @g()\n" + CHAIN.replace("// first", "call @g() : () -> ()")
    lowered, outcome = run(text)
    assert "%0 = arith.addi %a, %a : i8  call @g() : () -> ()\n" in lowered
    assert "shares its text with the next op" in outcome.left[0].reason


def test_a_new_name_in_a_function_avoids_a_new_one_before_the_function():
    text = "%a = other.make\n%b = arith.addi %a, %a : i8\n"
    inner = "func.func @f(%x: i8) {\n  arith.addi %x, %x : i8\n  return\n}\n"
    lowered, outcome = run(text.replace("%b = ", "") + inner)
    assert not outcome.failure
    assert lowered.count(": i32\n") == 2


def test_a_value_of_unknown_type_is_printed_as_it_was_used():
    text, _ = run("%a = other.make 1\n%b = arith.addi %a, %a : i8\n")
    assert "%a_i32 = builtin.unrealized_conversion_cast %a : i8 to i32\n" in text
    assert "%b = arith.addi %a_i32, %a_i32 : i32\n" in text


def test_a_shared_op_serves_the_loops_that_follow_it():
    loop = "scf.for %i = %n to %n step %n {\n    %in = arith.addi %a, %a : i8\n  }\n"
    before = "%out = arith.addi %a, %a : i8\n"
    for body, casts in ((f"  {before}  {loop}", 1), (f"  {loop}  {before}", 2)):
        text, outcome = run(f"func.func @f(%a: i8, %n: index) {{\n{body}  return\n}}\n")
        assert not outcome.failure
        assert text.count("i8 to i32") == casts, text


def test_ops_of_one_shape_are_printed_with_their_own_operands():
    body = "  %c = arith.addi %a, %b : i8\n  %d = arith.addi %b, %a : i8\n"
    text = run(f"func.func @f(%a: i8, %b: i8) {{\n{body}  return\n}}")[0]
    assert "%c = arith.addi %a_i32, %b_i32 : i32\n  %d = arith.addi %b_i32, %a_i32 : i32" in text


def test_ops_of_one_shape_keep_their_own_aliases():
    types = "vector<2xi8>", "!bytes", "!pair", "!bytes", "vector<2xi8>"
    body = "".join(f"  %v{n} = arith.addi %a, %a : {it}\n" for n, it in enumerate(types))
    aliases = "!bytes = vector<2xi8>\n!pair = vector<2xi8>\n"
    text = f"{aliases}func.func @f(%a: !pair) {{\n{body}  return\n}}\n"

    def multiply(rewriter, ops, options):
        for op in ops:
            build = rewriter.at(op)
            build.replace(build.value("arith.muli", op.results[0].type, *operands(op)))

    lowering = Lowering("multiply", ["arith."], lambda op: op.name == "arith.addi", multiply)
    outcome = lower(Document(text), lowering, [(0, len(text))])
    assert applied(text, outcome.edits) == text.replace("addi", "muli")


@pytest.mark.parametrize("mark", ["keep", "spoil"])
def test_an_op_is_left_in_its_place_when_a_small_part_of_a_file_changes(mark):
    marked = CHAIN.replace("%0, %a :", f"%0, %a {{{mark}}} :").replace("@f", "@g")
    rest = "".join(f"func.func private @h{number}()\n" for number in range(500))
    text = CHAIN + marked + CHAIN.replace("@f", "@k") + rest
    lowered, outcome = run(text)
    assert [left.start for left in outcome.left] == [text.index("%b =", len(CHAIN))]
    assert len(re.findall(r"arith.addi .* : i32", lowered)) == 8


def test_edits_that_are_not_narrowed_give_the_same_text():
    lowered, outcome = run(CHAIN)
    whole = lower(Document(CHAIN), WIDEN, [(0, len(CHAIN))], Options(narrow=False))
    assert applied(CHAIN, whole.edits) == lowered
    assert "%b = arith.addi %0, %a_i32 : i32" in [edit.text for edit in whole.edits]
    assert "_i32 : i32" in [edit.text for edit in outcome.edits]
