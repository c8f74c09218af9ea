"""An unpaired brace damages, and costs, only the function that it is in."""

import re
import textwrap

import pytest

from mlir_analyzer.features.navigation.outline import flattened, outline
from mlir_analyzer.features.navigation.references import references
from mlir_analyzer.features.navigation.rename import RenameError, rename
from mlir_analyzer.features.steps import completed
from mlir_ir.analysis.document import Document
from mlir_ir.syntax.edits import applied
from support.edits import picture

FUNCTIONS = """\
func.func @first(%a: f32, %p: i1) -> f32 {
  scf.if %p {
    toy.print %a : f32
  } else {
    scf.execute_region {
      scf.yield
    }
  }
  return %a : f32
}
func.func @helper(%a: f32) -> f32 {
  return %a : f32
}
func.func @main(%q: f32) -> f32 {
  %c = func.call @helper(%q) : (f32) -> f32
  return %missing : f32
}
"""
STYLES = {
    "plain": FUNCTIONS,
    "module": f"module {{\n{textwrap.indent(FUNCTIONS, '  ')}}}\n",
    "flat module": f"module {{\n{FUNCTIONS}}}\n",
    "tabs and CRLF": "\ufeff" + FUNCTIONS.replace("  ", "\t").replace("\n", "\r\n"),
    "not indented": re.sub("(?m)^ +", "", FUNCTIONS),
}


def slips(text):
    """Each `}` of @first dropped or doubled, and a `{` typed before each of its lines."""
    first = text.index("{", text.index("@first")), text.index("func.func @helper")
    for line in re.compile(r"(?m)^([ \t]*)(\S.*\n)").finditer(text, *first):
        if line[2].strip() == "}":
            yield *line.span(), ""
            yield line.end(), line.end(), line[0]
        else:
            yield line.start(), line.start(), f"{line[1]}scf.execute_region {{\n"


def errors(document):
    found = [it for it in document.diagnostics() if it.severity == "error"]
    return [(document.source.line_of(it.start) + 1, it.message) for it in found]


@pytest.mark.parametrize("style", STYLES)
def test_later_functions_stay_siblings(style):
    text = STYLES[style]
    for slip in slips(text):
        document = Document(text)
        document.diagnostics()
        document.edit(*slip)
        broken = document.text
        assert picture(document) == picture(Document(broken)), broken
        entries = [(it.name, around) for it, around in flattened(completed(outline(document)))]
        assert entries[-3:] == [(name, entries[-1][1]) for name in ("@first", "@helper", "@main")]
        at = broken.index("@helper")
        assert len(references(document, at)) == 2, broken
        assert applied(broken, rename(document, at, "aid")) == broken.replace("@helper", "@aid")
        *about_the_brace, (_, last) = errors(document)
        assert last == "%missing is not defined", broken
        assert len(about_the_brace) == 1 or style == "not indented", broken


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("    }\n", "", 5),
        ("  }\n  return", "  return", 4),
        ("f32\n}\n", "f32\n", 1),
        ("  return", "  }\n  return", 9),
        ("  return", "}\n  return", 9),
        ("  return", "scf.execute_region {\n  return", 9),
    ],
)
def test_the_brace_to_blame(old, new, line):
    assert errors(Document(FUNCTIONS.replace(old, new, 1)))[0][0] == line


def test_each_broken_function_has_its_finding():
    text = FUNCTIONS.replace("    }\n", "").replace("}\nfunc.func @main", "func.func @main")
    assert [line for line, _ in errors(Document(text))] == [5, 10, 14]


def test_a_second_region_at_the_left_edge_keeps_its_block():
    text = "a.b {\n  a.c\n} then {\n^bb0(%x: i32):\n  a.c %x\na.d\n"
    assert errors(Document(text)) == [(3, "this `{` is never closed")]


def test_indentation_means_nothing_while_braces_balance():
    text = "  module {\nmodule @a {\n    module @b {\n}\n      }\n}\n"
    assert [around for _, around in flattened(completed(outline(Document(text))))] == [
        "",
        "module",
        "@a",
    ]


@pytest.mark.parametrize(
    ("text", "name", "message"),
    [
        (
            "func.func @a() { func.func private @b() func.func @c() { call @b() : () -> () }",
            "@b",
            "the `{` on line 1 is never closed, so what @b means on line 1 is not known",
        ),
        (
            "func.func @f(%a: f32) -> f32 {\na.b\n}\nreturn %a : f32\n}\n",
            "%a",
            "the `}` on line 5 closes nothing, so what %a means on line 4 is not known",
        ),
    ],
)
def test_rename_names_the_brace_where_indentation_does_not_help(text, name, message):
    with pytest.raises(RenameError, match=re.escape(message)):
        rename(Document(text), text.index(name), "fresh")


@pytest.mark.parametrize("style", ["plain", "module", "flat module"])
def test_an_unpaired_brace_keeps_the_ops_of_other_functions(style):
    text = STYLES[style]
    document = Document(text)
    later = list(document.walk())[-5:]
    for start, end, typed in slips(text):
        document.edit(start, end, typed)
        assert list(document.walk())[-5:] == later
        document.edit(start, start + len(typed), text[start:end])
        assert list(document.walk())[-5:] == later


@pytest.mark.parametrize("margin", ["", "  "])
def test_an_unpaired_brace_keeps_the_ops_of_a_long_function(margin):
    text = "func.func @f() {\n" + "  a.b\n" * 3000 + "  return\n}\n"
    document = Document(text)
    before = set(document.walk())
    at = text.index("  a.b", len(text) // 2)
    document.edit(at, at, f"{margin}scf.execute_region {{\n")
    assert [message for _, message in errors(document)] == ["this `{` is never closed"]
    assert before <= set(document.walk())
