"""The outline, folding, selection ranges and links."""

from mlir_analyzer.features.navigation.folding import folds
from mlir_analyzer.features.navigation.links import links
from mlir_analyzer.features.navigation.outline import flattened, outline
from mlir_analyzer.features.navigation.selection import selections
from mlir_analyzer.features.steps import completed
from mlir_ir.analysis.document import Document
from support.ranges import marked


def entries(text):
    return [
        (around, it.name, it.kind) for it, around in flattened(completed(outline(Document(text))))
    ]


def test_the_outline_nests_and_leaves_out_references_and_locations():
    text = """#map = affine_map<(d0) -> (d0)>
    !t = i32
    #here = loc(unknown)
    module {
      gpu.module @kernels { gpu.func @k() kernel { gpu.return } }
      memref.global @g : memref<4xf32>
      foo.func @unknown() {
        foo.call @g()
      }
      func.func @broken(%a: {
        return
      }
    }"""
    assert entries(text) == [
        ("", "#map", "attribute"),
        ("", "!t", "type"),
        ("", "module", "module"),
        ("module", "@kernels", "module"),
        ("@kernels", "@k", "function"),
        ("module", "@g", "global"),
        ("module", "@unknown", "function"),
        ("module", "@broken", "function"),
    ]


def test_a_dump_is_outlined_by_pass():
    text = "".join(
        f"// -----// IR Dump After {banner} //----- //\nfunc.func private @f({types})\n"
        for banner, types in [("CSE (cse)", ""), ("CSE (cse)", ""), ("Inliner (inline)", "i1")]
    )
    expected = [[("", it, "pass"), (it, "@f", "function")] for it in ("After cse", "After inline")]
    assert entries(text) == [*expected[0], *expected[1]]


def test_folds():
    text = """// one
    // two
    #a = 1
    #b = 2
    // -----
    func.func @f(%c: i1) {
      scf.if %c {
        foo.use %c,
                %c
      } else {
        foo.other
      }
      cf.br ^next
    ^next:
      return
    }"""
    expected = [(0, 1, "comment"), (2, 3, None), (4, 15, "region"), (5, 14, None)]
    expected += [(6, 8, None), (7, 8, None), (9, 10, None), (13, 14, None)]
    assert completed(folds(Document(text))) == expected
    assert completed(folds(Document(text.replace("\n", "\r\n")))) == expected


def test_selections_widen_by_brackets_then_by_structure():
    document, cursor, spans = marked(
        "«««func.func @f() «{\n  ««%a = foo.make : «tuple«<«i1, ««vector«<«4§xf32»>»»»»>»»»\n"
        "  return»\n}»»\n#a = 1»\n»"
    )
    assert selections(document, cursor) == list(dict.fromkeys(spans))


def test_links():
    document, _, spans = marked(
        'foo.a {s = "x"} loc(«"a\\20b.py":3:7») // loc("no.py":1:1)\n'
        '#l = loc(callsite("name"(«"b.py":4») at «"c.py":0:0»))'
    )
    places = [("a b.py", 3, 7), ("b.py", 4, 1), ("c.py", 1, 1)]
    assert completed(links(document)) == [(at, *it) for at, it in zip(spans, places, strict=True)]
