import pytest

from mlir_analyzer.features.completion import complete
from mlir_analyzer.features.navigation.definition import definition
from mlir_analyzer.features.navigation.references import highlights, references
from mlir_analyzer.features.navigation.rename import RenameError, rename
from mlir_analyzer.features.semantic_tokens import KINDS, tokens
from mlir_ir.analysis.document import Document
from mlir_ir.syntax.edits import applied
from support import cli
from support.lsp import URI, Client, position

CAPTURES = """// RUN: opt %s | FileCheck %s --check-prefixes=ALL,CPU
// RUN: opt %s | FileCheck %s --check-prefixes=ALL,GPU
// CPU: cpu %[[X:.*]]
// GPU: gpu %[[X:.*]] %[[ONLY:.*]]
// ALL: both %[[X]] [[#N:]]
// ALL: again %[[X:.*]] {{.*}}
// ALL: last %[[X]] [[#N+1]]
"""
SUMS = """// RUN: opt %s | FileCheck %s
// CHECK-LABEL: @checked
func.func @checked(%a: i32) -> i32 {
  %b = arith.addi %a, %a : i32
  return %b : i32
}
func.func @unchecked(%a: i32) -> i32 {
  %b = arith.addi %a, %a : i32
  return %b : i32
}
// CHECK-LABEL: @last
func.func private @last()
"""


def after(text, marker):
    return text.index(marker) + len(marker)


def renamed(text, marker, new):
    return applied(text, rename(Document(text), after(text, marker), new))


def test_a_use_leads_to_the_latest_definition():
    start = after(CAPTURES, "again %[[")
    assert definition(Document(CAPTURES), after(CAPTURES, "last %[[")) == (start, start + 1)


@pytest.mark.parametrize("find", [references, highlights])
def test_references_join_the_definitions_of_each_filecheck_command(find):
    document = Document(CAPTURES)
    found = find(document, after(CAPTURES, "cpu %[["))
    lines = [(document.source.line_of(each.span[0]), each.declares) for each in found]
    assert lines == [(2, True), (3, True), (4, False)]


def test_a_capture_is_renamed_unless_a_use_would_change_its_meaning():
    assert renamed(CAPTURES, "[[#", "SIZE") == CAPTURES.replace("#N", "#SIZE")
    assert renamed(CAPTURES, "last %[[", "ONLY").count("ONLY") == 3
    with pytest.raises(RenameError, match="line 5 would mean another"):
        renamed(CAPTURES, "gpu %[[X:.*]] %[[", "X")
    with pytest.raises(RenameError, match="not a legal name"):
        renamed(CAPTURES, "[[#", "a b")


def test_completion_offers_the_captures_that_the_prefix_can_see():
    def offered(typed):
        text = CAPTURES + typed
        items = complete(Document(text.replace("@", "")), text.index("@")).items
        return [each.text or each.label for each in items]

    assert offered("// CPU: %[[@]]") == ["X", "N"]
    assert offered("// GPU: %[[on@") == ["ONLY]]"]
    assert offered("// CPU{LITERAL}: [[@") == offered("// prose [[@") == []


def test_directives_patterns_and_captures_have_colours():
    start = CAPTURES.index("// ALL: again")
    found = tokens(Document(CAPTURES), start, CAPTURES.index("// ALL: last"))
    assert [(CAPTURES[a:b], KINDS[kind], declares) for a, b, kind, declares in found] == [
        ("ALL:", "keyword", False),
        ("X", "variable", True),
        (".*", "regexp", False),
        ("{{.*}}", "regexp", False),
    ]


def test_a_symbol_is_renamed_in_the_directives_of_its_section():
    template = """// RUN: opt %s -split-input-file | FileCheck %s
// This tests @f.
// CHECK-LABEL: func @NAME(
// CHECK-LABEL: NAME
// CHECK: call @NAME{{.*}} @f_2 @f.x %f f [[f:@f]] sym_name = "NAME"
func.func private @NAME()
// -----
// CHECK-LABEL: func @f(
func.func private @f()
"""
    assert renamed(template.replace("NAME", "f"), "private @", "g") == template.replace("NAME", "g")


def test_a_bare_name_before_its_signature_is_renamed():
    text = "// CHECK: a_b(%{{.*}})\nfunc.func private @a_b(i32)"
    assert renamed(text, "@", "c") == text.replace("a_b", "c")


def test_the_directives_of_a_namesake_stay():
    one = "module {\n  // CHECK: @NAME\n  func.func private @NAME()\n}\n"
    old = one.replace("NAME", "f")
    assert renamed(old + old, "private @", "g") == one.replace("NAME", "g") + old


def test_lower_says_whose_checks_may_be_stale(tmp_path):
    def remarks(*options):
        return cli.run("lower", "arith-to-spirv", "-", *options, cwd=tmp_path, given=SUMS).stderr

    assert "the CHECK lines of @checked may be stale" in remarks()
    assert remarks("--function", "unchecked") == ""


def test_in_the_server():
    with Client() as client:
        assert client.open(SUMS) == []
        at = position(SUMS, "arith.addi")
        actions = client.ask(
            "codeAction", range={"start": at, "end": at}, context={"diagnostics": []}
        )
        client.request("codeAction/resolve", actions[0])
        assert "@checked may be stale" in str(client.received)

        bracket = {"triggerKind": 2, "triggerCharacter": "["}
        assert client.ask("completion", position=at, context=bracket)["items"] == []

        before = client.ask("semanticTokens/full")["data"]
        end = position(SUMS, "\n// CHECK")
        found = client.change({"range": {"start": end, "end": end}, "text": " --check-prefix=A"})
        assert [each["code"] for each in found] == ["unused-prefix", "inactive-prefix"]
        assert len(client.ask("semanticTokens/full", URI)["data"]) == len(before) - 10
