"""`// -----` divides a file, and how its bytes are encoded changes nothing."""

import pytest

from mlir_ir.analysis.document import Document
from support import cli
from support.findings import found
from support.lsp import Client
from support.paths import VERIFY
from support.requests import ask_everything
from support.tools import accepted, mlir_opt, require

TWICE = "#a = 1\n%v = arith.constant 1 : i32\nfunc.func private @f()\n"
MARKED = sorted((VERIFY / "analysis").glob("*.mlir"))


@pytest.mark.parametrize(
    ("line", "divides"),
    [
        ("// -----", True),
        ("  // -----  ", True),
        ("// ----- //", True),
        ("// -----// why", True),
        ("// -----0", False),
        ("// // -----", True),
        ("//-----", False),
        ("// ----", False),
        ("//===-----===//", False),
    ],
)
def test_a_marker_divides_where_mlir_opt_does(line, divides):
    text = f"{TWICE}{line}\n{TWICE}"
    assert (found(text) == []) == divides
    assert (mlir_opt(text, "--split-input-file").returncode == 0) == divides


@pytest.mark.parametrize(
    "line", ["// ----------", "// ----- SIMD -----", "// --- x", '#s = "// -----"', "//--- a.b"]
)
def test_what_cannot_divide_a_file_does_not_divide_it_for_the_opt_tool(tmp_path, line):
    cli.write(tmp_path, {"a.mlir": f"#a = 1\n{line}\nmodule attributes {{x.a = #a}} {{}}\n"})
    assert cli.check("--opt", require("mlir-opt-22"), cwd=tmp_path) == []


@pytest.mark.parametrize("line", ["/// -----", "// *** IR Dump After CSE ***", "//--- b.mlir"])
def test_the_opt_tool_is_given_the_same_sections(tmp_path, line):
    cli.write(tmp_path, {"a.mlir": f"{TWICE}{line}\n{TWICE}"})
    assert cli.check("--opt", require("mlir-opt-22"), cwd=tmp_path) == []


PARTS = f"""// RUN: split-file %s %t
Some words.
//--- one.mlir
{TWICE}//--- check.py
for line in sys.stdin: {{
// -----
print("ok")
//--- two
{TWICE}//--- expected
it works
"""


def test_only_the_mlir_parts_of_a_split_file_test_are_checked(tmp_path):
    cli.write(tmp_path, {"a.mlir": PARTS})
    assert cli.check("--opt", require("mlir-opt-22"), cwd=tmp_path) == []
    assert found(f"{PARTS}//--- last.mlir\n{cli.BROKEN}") == [(19, "undefined-value", "%b")]


def test_the_server_takes_any_request_in_any_part():
    with Client() as client:
        assert {each["code"] for each in client.open(PARTS)} == {"unused-result"}
        assert "textDocument/hover" in ask_everything(client, PARTS, range(0, len(PARTS), 11))


def test_a_heading_starts_a_part_only_while_the_file_is_split():
    document = Document(f"// RUN: true\n//--- arith.addi\n{cli.BROKEN}")
    for old, new, errors in (("true", "split-file %s", 0), ("split-file %s", "true", 1)):
        document.replace(document.text.replace(old, new))
        assert len(document.diagnostics()) == errors


def test_a_section_sees_no_names_of_another():
    uses = '"x.use"(%v) : (i32) -> ()\n"x.use"() {a = #a} : () -> ()\nfunc.call @f() : () -> ()\n'
    assert found(TWICE + uses) == []
    assert found(f"{TWICE}// -----\n{uses}") == [
        (5, "undefined-value", "%v"),
        (6, "undefined-alias", "#a"),
        (7, "undefined-symbol", "@f"),
    ]


@pytest.mark.parametrize("broken", ["module {\n", "}\n", "func.func @f(\n", '"x.y"() {a = "\n'])
def test_a_broken_section_leaves_the_next_alone(broken):
    errors = found(f"{broken}// -----\n{cli.CLEAN}// -----\n{cli.BROKEN}")
    assert [line for line, _, _ in errors] == [1, 8]


def test_a_marker_inside_an_op_that_closes_later_is_a_comment():
    assert found("func.func @f(%a: i32) -> i32 {\n// -----\n  return %a : i32\n}\n") == []


@pytest.mark.parametrize("path", MARKED, ids=lambda path: path.stem)
@pytest.mark.parametrize(
    "changed",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text,
        lambda text: text.replace(" : ", " \0: ").replace("{\n", "{\0\n") + "\0",
    ],
    ids=["CRLF", "BOM", "NUL"],
)
def test_findings_survive(path, changed):
    text = path.read_text()
    assert [each[:2] for each in found(changed(text))] == [each[:2] for each in found(text)]


def test_check_gives_the_same_places_for_each_encoding(tmp_path):
    texts = [cli.BROKEN, "\ufeff" + cli.BROKEN.replace("\n", "\r\n"), cli.BROKEN + "\0"]
    cli.write(tmp_path, {f"{index}.mlir": text for index, text in enumerate(texts)})
    places = [(it["line"], it["column"], it["code"]) for it in cli.check(".", cwd=tmp_path)]
    assert places == [(2, 10, "undefined-value")] * 3


def test_a_finding_stays_in_this_file_whatever_the_location_says():
    text = 'func.func @f() {\n  return %b : i32 loc("other.c":90:4)\n} loc(unknown)\n'
    assert (2, "undefined-value", "%b") in found(text)
    assert {line for line, _, _ in found(text)} == {2}


def test_elided_constants_are_fine():
    text = "%c = arith.constant dense<[1, 2, 3]> : tensor<3xi32>\n"
    text += 'memref.global "private" @g : memref<3xi32> = dense<[1, 2, 3]>\n'
    elided = accepted(text, "--mlir-elide-elementsattrs-if-larger=1")
    assert elided.count("__elided__") == 2
    assert found(elided, "error", "warning") == []


def test_bytecode_is_named_with_the_command_that_converts_it(tmp_path):
    require("mlir-opt-22")
    accepted(cli.CLEAN, "--emit-bytecode", "-o", str(tmp_path / "f.mlir"))
    done = cli.run("check", "f.mlir", cwd=tmp_path)
    assert done.returncode
    assert "MLIR bytecode" in done.stderr
    assert "mlir-opt FILE -o" in done.stderr
