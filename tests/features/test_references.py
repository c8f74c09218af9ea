"""Definition, references and highlights. In each text the first marked range is the definition."""

import pytest

from mlir_analyzer.features.navigation.definition import definition
from mlir_analyzer.features.navigation.references import highlights, references
from mlir_ir.analysis.document import Document
from support.ranges import marked

CASES = {
    "argument": """func.func @f(«%a»: i32) {
        %b = arith.addi «%a», «%§a» : i32 // %a
        foo.say "%a"
        return }
        func.func @g(%a: i32) -> i32 { return %a : i32 }""",
    "cursor at the end": "«%a» = foo.make\nfoo.use «%a§», %b",
    "one of a pack": "«%r»:2 = foo.make\nfoo.use %r#0, «%r»#§1, «%r»#1",
    "whole pack": "«%§r»:2 = foo.make\nfoo.use «%r»#0, «%r»#1, «%r»",
    "sibling regions": """scf.execute_region { «%a» = foo.make\nfoo.use «%§a»\nscf.yield }
        scf.execute_region { %a = foo.make\nfoo.use %a\nscf.yield }""",
    "after a region": "«%a» = foo.make\nfoo.loop {\nfoo.end\n} until «%§a»",
    "unknown header": "foo.func @f(«%a»: i32) {\nfoo.if «%a» {\nfoo.use «%§a»\n}\n}",
    "broken op": "«%a» = arith.constant 1 : i32\n%b = arith.addi «%§a»,\nfoo.use «%a»",
    "block": """func.func @f() {\n«^a»:\ncf.br ^b\n^b:\ncf.br «^§a»\n}
        func.func @g() {\ncf.br ^a\n^a:\nreturn\n}""",
    "label that ends the text": "func.func @f() {\n«^§a»:",
    "block argument": "foo.body {\n^a(«%x»: i32):\nfoo.br ^a(«%§x» : i32)\n}",
    "symbol": """func.func private «@f»()
        func.func @f2() { call «@§f»() : () -> ()\nfoo.use {list = [«@"f"», "f"]}\nreturn }
        module { func.func private @f()\nfoo.use @f }""",
    "outer part": "module «@m» { func.func private @f() }\nfoo.use «@§m»::@f",
    "inner part": "module @m { func.func private «@f»()\nfoo.use «@f» }\nfoo.use @m::«@§f», @f",
    "generic symbol": '"foo.def"() {sym_name = «"a b"»} : () -> ()\nfoo.use «@"a§\\20b"»',
    "unknown function": """foo.func private «@f»()
        foo.func @g() {\nfoo.call «@§f»()\n}\nfoo.func @h() {\nfoo.call «@f»()\n}""",
    "attribute alias": """«#a» = 1\n#ab = [«#a», #ab.c<«#a»>, #a<1>]
        foo.use {x = «#§a»}\n// -----\n#a = 2""",
    "type alias": "«!t» = f32\nfoo.body {\n^a(%x: vector<4x«!§t»>):\n}\nfoo.use : «!t»",
    "location alias": '«#§l» = loc("a":1:1)\nfunc.func private @f() loc(«#l»)',
}


@pytest.mark.parametrize("case", CASES)
def test_mentions(case):
    document, cursor, spans = marked(CASES[case])
    assert definition(document, cursor) == spans[0]
    found = references(document, cursor)
    assert [name.span for name in found] == spans
    assert [name.span for name in found if name.declares] == spans[:1]
    assert highlights(document, cursor) == found


@pytest.mark.parametrize(
    "text",
    ["§", "foo.use %§a", "foo.u§se %a", "%a = foo.make // %§a", '%a = foo.say "%§a"', "cf.br ^§a"],
)
def test_nothing_to_find(text):
    document, cursor, _ = marked(text)
    assert definition(document, cursor) is None
    assert references(document, cursor) == []


def test_highlights_of_a_much_used_name_are_those_nearby():
    text = "%a = foo.make\n" + "foo.use %a\n" * 1000
    document, cursor = Document(text), text.index("%a", len(text) // 2)
    assert len(references(document, cursor)) == 1001
    near = [name.span[0] for name in highlights(document, cursor)]
    assert len(near) == 201
    assert near[100] == cursor
