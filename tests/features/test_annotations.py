"""Inlay hints and semantic tokens."""

from mlir_analyzer.features.inlay_hints import hints
from mlir_analyzer.features.semantic_tokens import KINDS, tokens
from mlir_ir.analysis.document import Document
from support.ranges import marked


def test_hints_give_only_the_types_that_are_not_written():
    document, _, spans = marked("""!t = i32
    func.func @f(%m: memref<4xf32>, %i: index, %a: !t) {
      «%load» = memref.load %m[%i] : memref<4xf32>
      «%less» = arith.cmpi slt, %a, %a : !t
      «%yes» = arith.constant true
      %pair:2 = affine.delinearize_index %i into (2, 2) : index, index
      %one = arith.constant 1 : i32
      %sum = arith.addi %a, %one : !t
      %wide = arith.extsi %a : i32 to i64
      %unknown = foo.make
      %broken = memref.load %m[
      return
    }""")
    found = list(hints(document, 0, len(document.source)))
    assert found == [(end, it) for (_, end), it in zip(spans, ["f32", "i1", "i1"], strict=True)]
    assert list(hints(document, *spans[1])) == found[1:2]


def shown(text, start=0, end=None):
    found = tokens(Document(text), start, len(text) if end is None else end)
    return [f"{text[a:b]} {KINDS[kind]}{'!' * declares}" for a, b, kind, declares in found]


def test_tokens():
    text = """#a = [#foo.b<size = 4>, @f]
    func.func @f(%arg: tensor<?x4xf32>) { // %comment
      %pack:2 = "foo.two"() {text = "%no"} : () -> (i1, !foo.t)
      scf.if %pack#0 { foo.use %arg, ^next } else { foo.use %pack#1 }
    ^next:
    }"""
    assert ", ".join(shown(text)) == (
        "#a macro!, #foo.b macro, size property, @f method, "
        "func.func function, @f method!, %arg parameter!, tensor type, f32 type, "
        '%pack variable!, "foo.two" function, text property, i1 type, !foo.t type, '
        "scf.if function, %pack variable, foo.use function, %arg parameter, ^next label, "
        "else keyword, foo.use function, %pack variable, ^next label!"
    )


def test_tokens_of_a_range():
    text = "%long_name = foo.make\nfoo.loop {\n  foo.end\n} until %long_name : i1\nfoo.next"
    assert shown(text, text.index("until"), text.index("\nfoo.next")) == [
        "%long_name variable",
        "i1 type",
    ]
