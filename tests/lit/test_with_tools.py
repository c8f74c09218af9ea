"""Expectations, pass names and test runs, with the real tools."""

import pytest

from mlir_analyzer.features.lit.passes import catalogue_of, misspelt_passes, pass_completions
from mlir_analyzer.project.opt import find_opt
from mlir_ir.syntax.source import Source
from support import cli
from support.lsp import Client, edited, position
from support.tools import require

WRONG = """\
func.func @f(%a: i32) {{
  // expected-error @+1 {{{{{expected}}}}}
  %0 = arith.{op} %a, %a : i32
  return
}}
"""
FOLD = """\
// RUN: mlir-opt %s --split-input-file --canonicalize | FileCheck %s
// CHECK-LABEL: @right
func.func private @right()
// -----
// CHECK-LABEL: @wrong
// CHECK: arith.constant 5
func.func @wrong() -> i32 {
  %two = arith.constant 2 : i32
  %sum = arith.addi %two, %two : i32
  return %sum : i32
}
"""


def error_lines(tmp_path, command, *sections):
    text = f"// RUN: {command} %s -split-input-file -verify-diagnostics\n"
    text += "// -----\n".join(sections)
    found = cli.check("--opt", require("mlir-opt-22"), "-", cwd=tmp_path, given=text)
    return [it["line"] for it in found if it["severity"] == "error"]


def test_stale_and_wrong_expectations_are_errors(tmp_path):
    cases = ("floating-point", "addf"), ("never", "addi"), ("other", "addf")
    sections = [WRONG.format(expected=expected, op=op) for expected, op in cases]
    lacking = "// expected-error @+1 {{unknown here}}\ntoy.op\n"
    assert error_lines(tmp_path, "mlir-opt", *sections, lacking) == [9, 15, 16]


@pytest.mark.parametrize("command", ["toy-opt", "mlir-opt --test-of-another-build"])
def test_expectations_that_the_tool_cannot_judge_stay_quiet(tmp_path, command):
    assert error_lines(tmp_path, command, WRONG.format(expected="never", op="addi")) == []


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("mlir-opt %s -canonicalise --cse | FileCheck %s --canonicalise", ["canonicalise"]),
        (
            "mlir-opt -p 'builtin.module(func.func(cze, \\\n// RUN: inlin{a=b,sccq}))'",
            ["cze", "inlin"],
        ),
        ("mlir-opt --pass-pipeline='any(%{passes},symbol-dec)'", ["symbol-dec"]),
        ("mlir-opt --mlir-print-ir-after=cse --stats --verify-diagnostic --test-toy-fusion", []),
        ("toy-opt --canonicalise && not mlir-opt --canonicalise", []),
        ("mlir-opt --load-pass-plugin=a.so --canonicalise", []),
        ("run.py --with mlir-opt --canonicalise", []),
    ],
)
def test_misspelt_passes(line, names):
    text, catalogue = f"// RUN: {line}\n", catalogue_of(find_opt(require("mlir-opt-22")))
    assert [text[it.start : it.end] for it in misspelt_passes(Source(text), catalogue)] == names


@pytest.mark.parametrize(
    ("typed", "label"),
    [("--", "cse"), ("-p 'any(cse,", "sccp"), ("--canonicalize='top-down max", "max-iterations")],
)
def test_completion_while_typing(typed, label):
    text, catalogue = f"// RUN: mlir-opt {typed}", catalogue_of(find_opt(require("mlir-opt-22")))
    assert label in [it.label for it in pass_completions(Source(text), catalogue, len(text)).items]


def test_a_long_name_that_touches_its_description(tmp_path):
    listed = "    Passes:\\n      --long-name-   Does much\\n        --size=<int>- A size\\n"
    opt = find_opt(str(cli.program(tmp_path, f"printf '{listed}'")))
    assert catalogue_of(opt).passes == {"long-name": ("Does much", {"size": "A size"})}


def test_the_server_explains_and_corrects_passes():
    text = "// RUN: mlir-opt %s --cse --canonicalise\n"
    with Client(initializationOptions={"opt": require("mlir-opt-22")}) as client:
        [warning] = client.open(text) or client.diagnostics()
        [fix] = client.ask("codeAction", range=warning["range"], context={"diagnostics": []})
        [change] = fix["edit"]["documentChanges"]
        assert edited(text, change["edits"]) == text.replace("lise", "lize")
        hover = client.ask("hover", position=position(text, "cse"))
        assert "Eliminate common" in hover["contents"]["value"]
        assert len(client.ask("completion", position=position(text, "cse"))["items"]) > 100


def test_a_test_is_listed_and_run_with_either_tool(tmp_path):
    config = f"""\
import lit.formats
config.name, config.test_format, config.suffixes = "toy", lit.formats.ShTest(), [".mlir"]
config.substitutions = [("mlir-opt", "{require("mlir-opt-22")}"), ("FileCheck", "FileCheck-22")]
"""
    shell = "// RUN: touch ran\n"
    cli.write(tmp_path, {"a.mlir": FOLD, "b.mlir": shell, "c.mlir": "", "lit.cfg.py": config})
    uri, other, _ = uris = [(tmp_path / f"{name}.mlir").as_uri() for name in "abc"]
    with Client(initializationOptions={"opt": require("mlir-opt-22")}) as client:

        def run(**params):
            tools = {"uri": uri, "lit": "", "fileCheck": require("FileCheck-22")}
            return client.request("mlir-analyzer/runTest", tools | params)

        sections = [{"name": "@right", "line": 0}, {"name": "@wrong", "line": 3}]
        listed = client.request("mlir-analyzer/tests", {"uris": uris})
        assert listed == [{"uri": uri, "sections": sections}, {"uri": other, "sections": []}]
        assert run(section=0)["status"] == "passed"
        assert run(uri=other)["status"] == "skipped"
        for result in (run(), run(section=1), run(lit=require("lit-22"))):
            [failure] = result["failures"]
            assert failure["line"] == 5
            assert "arith.constant 4" in failure["output"]
