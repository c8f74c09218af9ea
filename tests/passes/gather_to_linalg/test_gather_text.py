"""What gather-to-linalg writes, keeps and refuses."""

import pytest

from support.lowering import lowered, outcome_of
from support.tools import accepted

NAME = "gather-to-linalg"
TAKE = "#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>"
ROWS = TAKE.replace("<", "<offset_dims = [1], ")


def gather(operand, indices, result, numbers=TAKE, sizes="1", extra=""):
    properties = f"<{{dimension_numbers = {numbers}, slice_sizes = array<i64: {sizes}>}}>"
    return f'"stablehlo.gather"(%a, %i) {properties}{extra} : ({operand}, {indices}) -> {result}'


def function(operand, indices, result, **options):
    return (
        f"func.func @f(%a: {operand}, %i: {indices}) -> {result} {{\n"
        f"  %r = {gather(operand, indices, result, **options)}\n"
        f"  return %r : {result}\n}}\n"
    )


def valid_lowering(text):
    result = lowered(NAME, text)
    accepted(result)
    return result


def test_a_gather_among_unknown_ops_lowers_and_they_stay():
    before = [
        "func.func @f() {",
        "  %a = stablehlo.iota dim = 0 : tensor<4xf32>  // the table",
        "  %i = stablehlo.constant dense<[2, 9]> : tensor<2xui32>",
    ]
    after = ["  %s = stablehlo.add %r, %r : tensor<2xf32>", "  return", "}"]
    op = "  %r = " + gather("tensor<4xf32>", "tensor<2xui32>", "tensor<2xf32>")
    lines = lowered(NAME, "\n".join([*before, op, *after])).split("\n")
    assert (lines[:3], lines[-3:]) == (before, after)
    header = "func.func @f(%a: tensor<4xf32>, %i: tensor<2xui32>) {"
    accepted("\n".join([header, *lines[3:-3], "return }"]))
    assert any(line.startswith("  %r = linalg.generic") for line in lines)


def test_comments_attributes_locations_and_aliases_are_kept():
    numbers = TAKE.replace(", start", ", // why\n    start")
    options = {"numbers": numbers, "extra": ' {mhlo.sharding = "{replicated}"}'}
    text = function("!table", "tensor<2xi32>", "tensor<2xf32>", **options)
    text = "!table = tensor<4xf32>\n" + text.replace(
        "\n  return", ' loc("take")  // rows\n  return'
    )
    result = valid_lowering(text)
    assert "  // why\n" in result
    assert '  } -> tensor<2xf32> loc("take")  // rows\n' in result
    assert 'attrs = {mhlo.sharding = "{replicated}"}' in result
    assert "%a[%r_start0] : !table" in result


def test_dimension_numbers_may_be_an_alias():
    types = "tensor<4xf32>", "tensor<2xi32>", "tensor<2xf32>"
    alias = f"#take = {TAKE}\n"
    expected = alias + lowered(NAME, function(*types))
    assert lowered(NAME, alias + function(*types, numbers="#take")) == expected


@pytest.mark.parametrize(
    "types",
    [
        ("tensor<*xf32>", "tensor<2xi32>", "tensor<2x3xf32>"),
        ("tensor<4x3xf32>", "tensor<?xi32>", "tensor<*xf32>"),
        ("tensor<4x3xcomplex<f32>>", "tensor<2xi32>", "tensor<?x?xcomplex<f32>>"),
        ("tensor<4x3xui8>", "tensor<2x1xui64>", "tensor<2x3xui8>"),
        (
            "tensor<4x3x!quant.uniform<i8:f32, 0.5>>",
            "tensor<2xi32>",
            "tensor<2x3x!quant.uniform<i8:f32, 0.5>>",
        ),
        (
            "tensor<?x3xi1, #stablehlo.bounds<8, ?>>",
            "tensor<?x?xi64, #stablehlo.bounds<5, 1>>",
            "tensor<?x3xi1, #stablehlo.bounds<5, ?>>",
        ),
    ],
)
def test_any_tensor_type_is_kept(types):
    assert "linalg.generic" in valid_lowering(function(*types, numbers=ROWS, sizes="1, 3"))


def test_an_empty_result_needs_no_loops():
    result = valid_lowering(function("tensor<4xf32>", "tensor<0xi32>", "tensor<0xf32>"))
    assert result.split("\n")[1:3] == [
        "  %r = tensor.empty() : tensor<0xf32>",
        "  return %r : tensor<0xf32>",
    ]


def test_an_index_that_can_only_clamp_to_zero_is_not_read():
    result = valid_lowering(function("tensor<1xf32>", "tensor<2xi32>", "tensor<2xf32>"))
    assert "%i[" not in result
    assert "linalg.index" not in result


PLAIN = "tensor<4xf32>", "tensor<2xi32>", "tensor<2xf32>"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (function("tensor<4xf32>", "tensor<*xi32>", "tensor<2xf32>"), "rank of its start indices"),
        (function("tensor<4xf32>", "tensor<2x!my.int>", "tensor<2xf32>"), "!my.int is not known"),
        (function("tensor<4x!my.a>", "tensor<2xi32>", "tensor<2x!my.b>"), "may differ from !my.b"),
        (function("tensor<0xf32>", *PLAIN[1:], sizes="0"), "reads from an empty tensor"),
        (function(*PLAIN, numbers="#my.numbers<1>"), "syntax that is not known"),
        ("%a = my.make\n%r = stablehlo.gather %a, %a : tensor<2xi32>", "syntax that is not known"),
    ],
)
def test_what_cannot_be_lowered_exactly_is_left_with_a_reason(text, reason):
    outcome = outcome_of(NAME, text)
    assert (list(outcome.edits), outcome.failure) == ([], "")
    assert [reason in left.reason for left in outcome.left] == [True]


def test_a_gather_with_an_error_is_not_lowered():
    outcome = outcome_of(NAME, function(*PLAIN, sizes="2"))
    assert not outcome.edits
    assert outcome.failure.startswith("line 2 has an error")
