"""Passes applied in place. Each case in merges/ is a text, `// AFTER pipeline`, and the result."""

import re
from pathlib import Path

import pytest

from mlir_analyzer.project.in_place import PassError, apply_passes, sections_of
from mlir_analyzer.project.opt import find_opt
from mlir_analyzer.project.pass_list import passes_of
from mlir_analyzer.project.pipelines import SECTION_MARKER, pass_names, typed
from mlir_ir.syntax.edits import applied
from support.cli import program
from support.lsp import URI, Client
from support.tools import require

CASES = Path(__file__).parent / "merges"
FOLDABLE = """\
func.func @{}() -> i32 {{
  %two = arith.constant 2 : i32
  // Twice.
  %sum = arith.addi %two, %two : i32 // é
  return %sum : i32
}}
"""
FOLDED = """\
func.func @{}() -> i32 {{
  // Twice.
  %sum = arith.constant 4 : i32 // é
  return %sum : i32
}}
"""


@pytest.fixture(scope="module")
def tool():
    return find_opt(require("mlir-opt-22"))


def merged(tool, pipeline, text):
    flags = typed(pipeline, pass_names(tool)).flags
    return applied(text, apply_passes(tool, flags, text, sections_of(text, SECTION_MARKER)))


@pytest.mark.parametrize("case", sorted(CASES.glob("*.txt")), ids=lambda path: path.stem)
def test_a_case(tool, case):
    before, pipeline, after = re.split(r"// AFTER (.*)\n", case.read_text())
    assert merged(tool, pipeline, before) == after


def test_a_pass_has_its_description_and_options(tool):
    canonicalize = passes_of(tool)["canonicalize"]
    assert canonicalize.description == "Canonicalize operations"
    assert "max-iterations" in canonicalize.options


@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_sections_keep_their_line_ends_and_byte_order_mark(tool, newline):
    def text(template):
        joined = f"\ufeff{template.format('f')}\n// -----\n\n{template.format('f')}// -----\n"
        return joined.replace("\n", newline)

    assert merged(tool, "canonicalize", text(FOLDABLE)) == text(FOLDED)


def test_bytes_that_are_not_text_survive_and_move_no_op(tool):
    start = 'func.func @f(%x: i32) -> i32 attributes {a = "é\udcff"} { %y = arith.muli %x, %x : i32'
    result = merged(tool, "convert-arith-to-llvm", f"{start} return %y : i32 }} // \udcfe")
    assert result == f"{start.replace('arith.muli', 'llvm.mul')} return %y : i32 }} // \udcfe"


def test_a_failure_is_placed_in_its_section(tool):
    text = f"{FOLDABLE.format('f')}// -----\n{FOLDABLE.format('g').replace('%two :', '%no :')}"
    with pytest.raises(PassError, match="mlir-opt-22 failed: use of undeclared") as caught:
        merged(tool, "canonicalize", text)
    assert text[caught.value.offset :].startswith("%no")


def test_a_merge_that_the_tool_does_not_confirm_is_refused(tool, tmp_path):
    script = f'case "$*" in *--*--*--*) exec {tool.program} "$@";; esac; echo $$'
    with pytest.raises(PassError, match="cannot be merged into this text"):
        merged(
            find_opt(str(program(tmp_path, script))),
            "builtin.module(canonicalize)",
            FOLDABLE.format("f"),
        )


def test_a_pass_that_reads_locations_sees_the_users(tool):
    text = """func.func @f(%m: memref<?xf32>, %i: index) -> f32 {
  %v = memref.load %m[%i] : memref<?xf32> loc("kernel.py":7:1) // Checked.
  return %v : f32
}
"""
    result = merged(tool, "generate-runtime-verification", text)
    assert "kernel.py" in next(line for line in result.splitlines() if "cf.assert" in line)
    assert text.splitlines()[1] in result


def test_the_editor_gets_the_passes_an_edit_and_a_failure_in_place(tool):
    text = FOLDABLE.format("f") + FOLDABLE.format("g")
    place = {"textDocument": {"uri": URI}, "position": {"line": 8, "character": 0}}
    with Client(initializationOptions={"opt": tool.program}) as client:
        client.open(text)
        listed = client.request("mlir-analyzer/passes", place)
        assert listed["function"] == "g"
        described = {"name": "canonicalize", "description": "Canonicalize operations"}
        assert described in listed["passes"]

        asked = {**place, "flags": ["--canonicalize"], "scope": "function"}
        result = client.request("mlir-analyzer/previewPipeline", asked)
        assert result["after"] == FOLDABLE.format("f") + FOLDED.format("g")
        assert result["edit"]

        asked["flags"] = ["--transform-interpreter"]
        client.change({"text": f"// Has no script.\nmodule {{\n{text}}}\n"})
        error = client.reply(client.send("mlir-analyzer/previewPipeline", asked))["error"]
        assert re.fullmatch(
            r"mlir-opt-22 failed: could not find .* \(at line 2\)", error["message"]
        )
        while not (found := client.diagnostics()):
            pass
        assert [(it["code"], it["range"]["start"]["line"]) for it in found] == [("opt-failure", 1)]
