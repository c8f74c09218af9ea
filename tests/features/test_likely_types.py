"""The types that trail an unknown op are shown as its results', and never give a finding."""

import pytest

from mlir_analyzer.features.completion import complete
from mlir_analyzer.features.hover import hover
from mlir_analyzer.features.inlay_hints import hints
from support.findings import found
from support.ranges import marked


def function(body):
    return f"!box = tensor<4xf32>\nfunc.func @f(%a: i32) {{\n{body}\nreturn\n}}\n"


def hovered(body):
    document, cursor, _ = marked(function(body))
    return hover(document, cursor).page.text(False)


def offered(body):
    document, cursor, _ = marked(function(body))
    return [(item.label, item.detail) for item in complete(document, cursor).items]


@pytest.mark.parametrize(
    ("rest", "type_"),
    [
        ("%a : i32", "i32"),
        ("%a, %a : i32, i32 -> !shop.bag<[2, ?], f32>", "!shop.bag<[2, ?], f32>"),
        ("@a::@b(%a) {n = 1 : i8} : (i32) -> (f16) loc(unknown)", "f16"),
        ("%a to %a : i32 to i64", "i64"),
        ("%a : !box // a remark: i8", "tensor<4xf32>"),
        ("%a : i32 -> %a as tensor<?xi8>{%a}", "tensor<?xi8>"),
        ("(%x = %a : i32) -> f64 {\n  shop.end %x : i32\n}", "f64"),
        ("{\n  shop.end\n} => !shop.time", "!shop.time"),
        ("%a : f32 attributes {low = 1} to %a", "f32"),
    ],
)
def test_hover_gives_the_trailing_type(rest, type_):
    text = hovered(f"%§v = shop.make {rest}")
    assert text.startswith(f"%v : {type_}\n")
    assert "likely" in text


@pytest.mark.parametrize(
    "rest", ["%a", "%a, %a : i32, i64", "%a : i32 -> %a", "%a : (i32) -> ()", "%a : tensor<4x>"]
)
def test_there_is_no_guess_without_one_type_for_each_result(rest):
    assert "not known" in hovered(f"%§v = shop.make {rest}")


def test_each_of_several_results_has_its_own():
    assert hovered("%v, %§w = shop.make : i8, f32").startswith("%w : f32")
    pack = hovered("%§v:2 = shop.run -> i8 {\n  shop.end\n} => !shop.time")
    assert pack.startswith("%v#0 : i8\n%v#1 : !shop.time")


def test_a_hint_brings_up_a_type_from_a_later_line():
    document, _, spans = marked(
        function("%near = shop.make : i8\n«%far» = shop.make {\n  shop.end\n} -> f32")
    )
    assert list(hints(document, 0, len(document.source))) == [(spans[0][1], "f32?")]


def test_completion_ranks_values_and_offers_types_by_it():
    made = "%x = shop.make : !box\n%n = shop.make : index\n"
    assert offered(made + "arith.addf %§")[0] == ("%x", "tensor<4xf32>?")
    assert offered(made + "arith.addf %x, %x : §")[0] == ("!box", "the likely type of %x")


def test_a_wrong_guess_is_no_finding():
    assert found(function('%less = shop.less %a, %a : i32\ncf.assert %less, ""')) == []
