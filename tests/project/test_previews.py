"""What a preview runs, on which text, and that it writes nothing."""

import ctypes
import sys

import pytest

from mlir_analyzer.project.opt import OptError, find_opt
from mlir_analyzer.project.pipelines import offered, transformed
from mlir_analyzer.project.verification import verify
from support.cli import CLEAN, program, write
from support.lsp import URI, Client
from support.tools import require

DOCUMENT = {"textDocument": {"uri": URI}}
SCRIPT = """\
module attributes {transform.with_named_sequence} {
  func.func @f() { return }
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root
      : (!transform.any_op) -> !transform.any_op
    %0 = transform.apply_registered_pass PASS to %f : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
"""
CALL = """
func.func private @g() { return }
// -----
func.func @f() {
  call @g() : () -> ()
  return
}
"""


@pytest.mark.parametrize("name", ["snapshot-op-locations", "snapshot\\2Dop\\2Dlocations"])
def test_a_pass_that_the_text_names_overwrites_nothing(tmp_path, name):
    write(tmp_path, {"kept": "kept"})
    text = SCRIPT.replace("PASS", f'"{name}" with options = {{filename = "{tmp_path}/kept"}}')
    with pytest.raises(OptError, match="a pass may write no files here, but"):
        transformed(find_opt(require("mlir-opt-22")), ["--transform-interpreter"], text)
    assert (tmp_path / "kept").read_text() == "kept"


def test_a_reproducer_in_the_text_is_not_run(tmp_path):
    passes = f"builtin.module(snapshot-op-locations{{filename={tmp_path}/new}})"
    settings = f'pipeline: "{passes}", disable_threading: true, verify_each: true'
    text = CLEAN + f"{{-# external_resources: {{mlir_reproducer: {{{settings}}}}} #-}}"
    tool = find_opt(require("mlir-opt-22"))
    assert verify(tool, text)[:2] == ([], None)
    assert "@f" in transformed(tool, ["--cse"], text)
    assert not (tmp_path / "new").exists()


def test_a_harmless_pass_that_the_text_names_is_run():
    tool, text = find_opt(require("mlir-opt-22")), SCRIPT.replace("PASS", '"cse"')
    assert "named_sequence" in transformed(tool, ["--transform-interpreter"], text)


def test_a_pass_that_we_do_not_know_can_write_only_temporary_files(tmp_path):
    if sys.platform != "linux" or ctypes.CDLL(None).syscall(444, 0, 0, 1) < 0:
        pytest.skip("this system has no Landlock")
    write(tmp_path, {"kept": "kept"})
    script = f'cd {tmp_path}; echo >kept; rm kept; touch new; cd "$TMPDIR"; cat >t; cat t'
    assert transformed(find_opt(str(program(tmp_path, script))), [], CLEAN) == CLEAN
    assert (tmp_path / "kept").read_text() == "kept"
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    ("line", "flags", "left_out"),
    [
        ("opt %s -a | tr x y | opt -b | FileCheck %s", "-a", ("| tr x y", "| opt -b")),
        ("sed s/x/y/ %s | opt -a", "-a", ("sed s/x/y/ %s |",)),
        ("opt %s -a > %t && opt %t -b", "-a | -b", ()),
        ("opt %S/other.mlir -a", "-a", ("%S/other.mlir",)),
        ("%if gpu %{ opt %s -b %}", "-b", ()),
    ],
)
def test_a_stage_is_run_or_named(line, flags, left_out):
    pipeline = offered(f"// RUN: {line}", {"a", "b"})[-1]
    assert (" ".join(pipeline.flags), pipeline.left_out) == (flags, left_out)


def test_every_stage_runs_on_the_whole_file_unless_the_line_splits_it():
    with Client(initializationOptions={"opt": require("mlir-opt-22")}) as client:
        client.open("// RUN: mlir-opt %s -p 'builtin.module(cse)' | mlir-opt -inline" + CALL)
        [pipeline] = client.request("mlir-analyzer/pipelines", DOCUMENT)
        assert (pipeline["split"], pipeline["command"].count(" | ")) == (False, 1)
        place = {**DOCUMENT, "position": {"line": 4, "character": 0}}
        sides = client.request("mlir-analyzer/previewPipeline", place | pipeline)
        assert ("call" in sides["before"], "call" in sides["after"]) == (True, False)


def test_a_relative_tool_is_found_in_the_workspace_folder_of_the_file(tmp_path):
    tools = [program(tmp_path / name, "true") for name in "ab"]
    folders = [{"uri": (tmp_path / name).as_uri(), "name": name} for name in "abc"]
    with Client(initializationOptions={"opt": "./fake-opt"}, workspaceFolders=folders) as client:
        for folder, tool in zip(folders, [*tools, tools[0]], strict=True):
            uri = f"{folder['uri']}/x.mlir"
            client.open(CLEAN, uri)
            asked = {"textDocument": {"uri": uri}, "typed": "builtin.module(cse)"}
            [pipeline] = client.request("mlir-analyzer/pipelines", asked)
            assert pipeline["command"].startswith(str(tool))
