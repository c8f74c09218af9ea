"""`update-checks`, with the real FileCheck as the judge."""

import subprocess

import pytest

from mlir_analyzer.lit.updating import update_checks
from mlir_analyzer.project.opt import OptError, find_opt
from mlir_analyzer.project.run_lines import run_lines
from mlir_ir.syntax.edits import applied
from support import cli
from support.lsp import CAPABILITIES, Client, edited, position
from support.tools import require

RUN = "// RUN: mlir-opt %s --split-input-file --canonicalize | FileCheck %s\n"
TWICE = """\
func.func @twice(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %same = arith.addi %x, %zero : i32
  %sum = arith.muli %same, %same : i32
  return %sum : i32
}
"""
CHECKS = """\
// CHECK-LABEL: func.func @twice(
// CHECK-SAME:      %[[X:.*]]: i32) -> i32 {
// CHECK-NEXT:    %[[SUM:.*]] = arith.muli %[[X]], %[[X]] : i32
// CHECK-NEXT:    return %[[SUM]] : i32
// CHECK-NEXT:  }
"""
MAPPED = """\
func.func @{name}(%i: index) -> index {{
  %r = affine.apply affine_map<()[s0] -> (s0 * {factor})>()[%i]
  return %r : index
}}
"""


@pytest.fixture
def update(tmp_path):
    """The updated text, which must pass each RUN line and need no further update."""
    opt, file = find_opt(require("mlir-opt-22")), tmp_path / "test.mlir"

    def once(text, prefix, function):
        start = text.find(f"\nfunc.func @{function}(") + 1
        functions = [(start, text.index("\n}", start) + 2)] if function else []
        return applied(text, update_checks(opt, text, str(file), prefix, functions).edits)

    def updated(text, prefix=None, function=None):
        new = once(text, prefix, function)
        file.write_bytes(new.removeprefix("\ufeff").encode())
        for line in run_lines(new):
            command = line.text.replace("mlir-opt", opt.program).replace("%s", str(file))
            command = command.replace("FileCheck", require("FileCheck-22"))
            command = command.replace("%S", str(tmp_path))
            run = subprocess.run(["bash", "-o", "pipefail", "-c", command], capture_output=True)
            assert run.returncode == 0, f"{run.stderr.decode()}\n{new}"
        assert once(new, prefix, function) == new
        return new

    return updated


def test_old_lines_go_and_prose_and_other_prefixes_stay(update):
    head = f"{RUN}// RUN: mlir-opt %s | FileCheck %s --check-prefix=RAW\n\n// Zero goes.\n"
    body = TWICE.replace(
        "  return %sum : i32", "  // CHECK: stale\n  return %sum : i32 // CHECK: a"
    )
    text = f"{head}// CHECK-LABEL: @twice\n// RAW: addi\n{body}\n// CHECK: gone\n"
    assert update(text) == f"{head}{CHECKS}// RAW: addi\n{TWICE}"


def test_a_byte_order_mark_and_crlf_are_kept(update):
    text, wanted = (f"\ufeff{RUN}{it}{TWICE}".replace("\n", "\r\n") for it in ("", CHECKS))
    assert update(text) == wanted


def test_blocks_packs_and_brackets(update):
    new = update("""\
// RUN: mlir-opt %s --allow-unregistered-dialect \\
// RUN: | FileCheck %s --match-full-lines --strict-whitespace
func.func @f(%go: i1) {
  %pair:2 = "a.b"() {rows = dense<[[1], [2]]> : tensor<2x1xi8>, s = "{{ %go"} : () -> (i1, i1)
  cf.br ^loop(%pair#1 : i1)
^loop(%again: i1):
  cf.cond_br %again, ^loop(%go : i1), ^done
^done:
  return
}
""")
    assert "cf.br ^[[LOOP:bb[0-9]+]](%[[PAIR]]#1 : i1)" in new


def test_expectations_keep_their_lines_and_a_deleted_function_is_checked(update):
    new = update("""\
// RUN: mlir-opt %s --split-input-file --verify-diagnostics --symbol-dce | FileCheck %s
func.func private @dead()
func.func @live() { return }
// -----
func.func @wrong(%a: i32) {
  // expected-error @+2 {{floating-point}}
  // CHECK: stale
  %0 = arith.addf %a, %a : i32
  return
}
""")
    assert "expected-error @+1" in new
    assert "CHECK-NOT:   @dead" in new


def test_run_lines_share_what_they_agree_on(update):
    runs = [("--canonicalize", "FOLD"), ("", "RAW")]
    head = "".join(
        f"// RUN: mlir-opt %s {a} | FileCheck %s --check-prefixes=CHECK,{b}\n" for a, b in runs
    )
    new = update(f"{head}{TWICE}func.func private @same()\n")
    assert "// CHECK-LABEL: func.func @twice(" in update(head + TWICE)
    assert "// RAW-NEXT:    %[[ZERO:.*]] = arith.constant 0" in new
    assert "// CHECK-LABEL: func.func private @same()" in new


def test_one_function_leaves_the_others_and_uses_their_aliases(update):
    first, second, third = (
        MAPPED.format(name=n, factor=f) for n, f in zip("abc", "223", strict=True)
    )
    top = f"{RUN}// CHECK-DAG: #[[$DOUBLE:.*]] = affine_map<()[s0] -> (s0 * 2)>\n"
    own = f"// CHECK-LABEL: @a\n// CHECK: #[[$DOUBLE]]\n{first}"
    text = update(f"{top}{own}// CHECK-LABEL: @b\n// CHECK: stale\n{second}{third}", function="b")
    assert text.startswith(top + own)
    assert text.endswith(second + third)
    assert "affine.apply #[[$DOUBLE]]()[%[[I]]]" in text
    assert "(s0 * 3)>\n" in update(text, function="c")


def test_one_function_keeps_its_lines_below_it(update):
    text = RUN + MAPPED.format(name="a", factor=2)
    text += "// CHECK: #[[$M:.*]] = affine_map<()[s0] -> (s0 * 2)>\n"
    assert update(f"{text}// CHECK-LABEL: @a\n", function="a").startswith(text)


def test_messages_are_checked_and_a_transform_library_is_read(update, tmp_path):
    script = """\
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["arith.muli"]} in %root
        : (!transform.any_op) -> !transform.any_op
    transform.debug.emit_remark_at %op, "a square" : !transform.any_op
    transform.yield
  }
}
"""
    cli.write(tmp_path, {"script.mlir": script})
    flags = "--transform-preload-library=transform-library-paths=%S/script.mlir"
    head = f"// RUN: mlir-opt %s {flags} --transform-interpreter 2>&1 | FileCheck %s\n"
    assert update(head + TWICE) == f"{head}// CHECK:       remark: a square\n{TWICE}"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("mlir-opt %s", "no RUN line ends in"),
        ("mlir-opt %s | mlir-translate | FileCheck %s", "mlir-translate is not an opt tool"),
        ("mlir-opt %s --load-pass-plugin a.so | FileCheck %s", "may name a file or a program"),
        ("mlir-opt %s @flags | FileCheck %s", "may name a file or a program"),
        ("mlir-opt %s --run-reproducer | FileCheck %s", "that the line does not show"),
        ("mlir-opt %s -o out | FileCheck %s", "writes a file"),
        ("mlir-opt %s --no-such | FileCheck %s", "Unknown command line argument"),
        (
            "mlir-opt %s | FileCheck %s\n// RUN: mlir-opt %s -sccp -canonicalize | FileCheck %s",
            "different",
        ),
    ],
)
def test_refusals(update, line, reason):
    with pytest.raises(OptError, match=reason):
        update(f"// RUN: {line}\n{TWICE}")


def test_the_command_writes_what_it_can(tmp_path):
    cli.write(tmp_path, {"a.mlir": TWICE, "b.mlir": RUN + TWICE})
    done = cli.run(
        "update-checks", "a.mlir", "b.mlir", "--opt", require("mlir-opt-22"), cwd=tmp_path
    )
    assert done.returncode == 1
    assert "a.mlir: no RUN line" in done.stderr
    assert (tmp_path / "b.mlir").read_text() == RUN + CHECKS + TWICE


def test_the_code_action():
    text, capabilities = (
        f"{RUN}// CHECK: stale\n{TWICE}",
        {**CAPABILITIES, "workspace": {"applyEdit": True}},
    )
    with Client(capabilities, initializationOptions={"opt": require("mlir-opt-22")}) as client:
        client.open(text)
        place = position(text, "stale")
        actions = client.ask(
            "codeAction", range={"start": place, "end": place}, context={"diagnostics": []}
        )
        [action] = [it for it in actions if it["title"] == "Update the CHECK lines of @twice"]
        client.send("workspace/executeCommand", action["command"])
        [edits] = client.wait("workspace/applyEdit")["edit"]["changes"].values()
        assert edited(text, edits) == RUN + CHECKS + TWICE
