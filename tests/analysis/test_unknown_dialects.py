"""Ops that no table describes give no errors, and do not hide those of their neighbours."""

import pytest

from mlir_ir.analysis.document import Document
from mlir_ir.analysis.places import locate
from mlir_ir.analysis.symbols import resolve
from mlir_ir.model.attributes import SymbolRefAttr
from support.findings import found
from support.tools import accepted

STYLES = {
    "custom": "%r:2 = shop.weigh %a <net> [1, ?] {tare = #shop.grams<1 + 2>} : !shop.box<{a:i32}>",
    "generic": '%r = "shop.weigh"(%a) <{tare = #shop<grams 2>}> ({}) : (i32) -> !shop.box',
    "loop header": "shop.each %i = %a to %a with(%sum = %a) {\n  shop.next %i, %sum\n}",
    "renaming header": "shop.on (%a as %b: f32) {\n  %c = arith.addf %b, %b : f32\n}",
    "shadowing header": "shop.on(%a) = (%a: f32) {\n  %c = arith.addf %a, %a : f32\n}",
    "header of a later region": "shop.ask {\n} then (%b: i32) {\n  shop.say %b\n}",
    "keyword on a new line": "shop.ask %a\n  cond {\n  shop.say %a\n} do {\n  shop.say %a\n}",
    "op's name on a new line": "shop.ask %a\n  if %a else %a : i32\nshop.run\n  func @f",
    "string on a new line": 'shop.print\n  "total.net"(%a) : i32',
    "bare names": "shop.shelf {\nmodule @m(in %p: i1) {\n%w = wire\nconnect %w, %p\n}\n}",
    "graph region": "shop.net {\n  %x = shop.delay %y\n  %y = arith.addi %x, %a : i32\n}",
    "branches": "shop.pick %a [0: ^one(%a : i32),\n1: ^two]\n^one(%b: i32):\nshop.go ^two\n^two:",
    "one line": "shop.ask { shop.say %a } else { shop.stop }",
    "known op, unknown type": "%b = shop.box : !shop.box\n%c = arith.addi %b, %b : !shop.box",
    "empty body": "shop.on @shelf with %item {}",
    "no body": "shop.each (%i) of (%size = %a)\nshop.each %j in %a\nshop.on %a as %b",
    "signature": "shop.func @g(%x[%from for %to]: i32, %y: i32 near [%x])",
    "tied result": "%r = shop.fill %a -> %tied as i32\nshop.func @g() -> (i32, %tied)",
    "`for` on a new line": "shop.each (%i)\n  for %j = %i to %a {\n  shop.say %i, %j\n}",
    "`for` in brackets": "shop.cut %a[%a\nfor %a] : i32",
    "alias as a key": "shop.put {m = #shop.map<{\n#k = [1],\n#j = [2]\n}>}",
    "keyed lines": "shop.put items({\n#k ordinal(0) = [1],\n!t = 2\n})",
    "keyed region": "shop.put items({\n#shop.k<1> if(%c: i1) {\n%d = shop.not %c\n} = [1]\n})",
    "fields in braces": "shop.record {\n  field %name : i32\n  @key -> @value\n}",
    "percent in a string": 'shop.print "100%free {", %a',
}


def function(body):
    return f"func.func @f(%a: i32) {{\n{body}\nreturn\n}}\n"


@pytest.mark.parametrize("body", STYLES.values(), ids=STYLES)
def test_an_unknown_op_gives_only_the_hint(body):
    codes = [code for _, code, _ in found(function(body), "error", "warning", "hint")]
    assert codes == ["unchecked-dialect"]


@pytest.mark.parametrize("body", STYLES.values(), ids=STYLES)
def test_a_known_op_after_it_is_verified(body):
    text = function(body + "\n%wrong = arith.addf %a, %a : f32")
    assert [each[1:] for each in found(text)] == [("type-mismatch", "%a")]


def test_a_known_op_inside_one_is_verified():
    text = "shop.func @f(%n: i32) {\n  %x = arith.addf %n, %n : i32\n  shop.return\n}\n"
    assert found(text) == [(2, "invalid-type", "i32")]


@pytest.mark.parametrize(
    ("body", "code", "culprit"),
    [
        ("shop.say %gone", "undefined-value", "%gone"),
        ('"shop.say"(%a) : (f32) -> ()', "type-mismatch", "%a"),
        ('"shop.say"() {map = #gone} : () -> ()', "undefined-alias", "#gone"),
        ('"shop.go"()[^gone] : () -> ()\n^next:', "undefined-block", "^gone"),
        ("%r = shop.call @g(%gone) : (i32) -> i32", "undefined-value", "%gone"),
        ("%r = shop.take -> tensor<?xi8>{%gone}", "undefined-value", "%gone"),
        ("shop.in {\n%w = shop.wire\nconnect %w, %gone\n}", "undefined-value", "%gone"),
        ("shop.in {\n%w = shop.wire\n#map = 1\n}", "syntax-error", "#map"),
        ("shop.each (%i)\n  for %a {\n  shop.say %gone\n}", "undefined-value", "%gone"),
        ("%a = shop.take", "redefined-value", "%a"),
        ("shop.each %i = %a {\n}\nshop.say %i", "undefined-value", "%i"),
    ],
)
def test_its_names_must_still_exist(body, code, culprit):
    assert [each[1:] for each in found(function(body))] == [(code, culprit)]


def definition_of_last_use(text):
    document = Document(text)
    user = next(op for op in document.walk() if op.name == "shop.say")
    return locate(document.source, user.operands[0])[0]


def test_an_argument_in_its_header_is_the_definition():
    text = function("shop.each %i = %a to %a {\n  shop.say %i\n}")
    assert definition_of_last_use(text) == text.index("%i")


def test_a_use_in_its_graph_region_finds_a_later_definition():
    text = "shop.net {\n  shop.say %late\n  %late = shop.take\n}\n"
    assert definition_of_last_use(text) == text.rindex("%late")


def test_it_may_define_a_symbol():
    text = "shop.func @g()\n" + function("call @g() : () -> ()")
    shop, _, call, _ = Document(text).walk()
    assert resolve(SymbolRefAttr("g"), call) is shop
    assert found(text) == []


def test_each_dialect_has_one_hint_that_says_how_to_import_it():
    text = 'shop.a\nshop.b\n"bank.a"() : () -> ()\n// -----\nbank.b\nshop.c\n'
    assert found(text, "hint") == [
        (1, "unchecked-dialect", "shop.a"),
        (3, "unchecked-dialect", '"bank.a"'),
    ]
    assert all("import-dialect" in each.message for each in Document(text).diagnostics())


def test_a_stray_word_at_the_same_depth_is_not_part_of_it():
    assert found(function("shop.say %a\nyield")) == [(3, "unknown-op", "yield")]


@pytest.mark.parametrize(
    ("text", "errors", "warnings"),
    [
        ("arith.adi", ["unknown-op"], []),
        ('"arith.adi"() : () -> ()', ["unknown-op"], []),
        ("llvm.adi", ["unknown-op"], []),
        ('"llvm.adi"() : () -> ()', [], ["unregistered-op"]),
        ("spv.Return", ["unknown-op"], []),
        ("transform.shop.restock", [], []),
    ],
)
def test_an_unknown_op_of_a_known_dialect(text, errors, warnings):
    assert [code for _, code, _ in found(text)] == errors
    assert [code for _, code, _ in found(text, "warning")] == warnings


@pytest.mark.parametrize(
    "body",
    [
        "cf.br ^next { shop.unreachable }\n^next:",
        "cf.br ^next {return}\n^next:",
        "%n = arith.addi %a, %a { shop.yield } : i32",
        "%m = memref.alloc() : memref<i32>\n"
        "linalg.generic {indexing_maps = [affine_map<() -> ()>], iterator_types = []} {shop.tag}"
        " outs(%m : memref<i32>) {\n^bb0(%x: i32):\nlinalg.yield %x : i32\n}",
    ],
)
def test_a_dictionary_that_looks_like_a_region_is_accepted(body):
    assert accepted(function(body))
    assert found(function(body)) == []


def test_such_a_dictionary_is_still_wrong_where_none_may_stand():
    assert found(function("%n = arith.addi %a, %a : i32 { shop.yield }")) == [
        (2, "syntax-error", "{")
    ]
