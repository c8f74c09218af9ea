"""A test's RUN lines say which of its errors are meant, and which its tool would not give."""

import pytest

from mlir_analyzer.features.diagnostics.findings import findings
from support.findings import linted

WRONG = "func.func @f(%a: i32) {\n  %0 = arith.addf %a, %a : i32\n  return\n}\n"


def shown(text, *directives):
    head = "".join(f"// {each}\n" for each in directives)
    check = "// CHECK: anything\n" if "FileCheck" in head else ""
    found = findings(linted(head + check + text))
    return [(each.severity, each.code) for each in found if each.severity != "hint"]


@pytest.mark.parametrize(
    "directives",
    [
        ["RUN: not mlir-opt %s 2>&1 | FileCheck-22 %s"],
        ["RUN: cat %s | \\", "RUN:   not --crash shop-opt"],
        ["RUN: not shop-translate %s.bc > %t", "RUN: FileCheck %s < %t"],
    ],
)
def test_an_error_in_a_test_that_must_fail_is_expected(directives):
    assert shown(WRONG, *directives) == [("info", "invalid-type")]


@pytest.mark.parametrize(
    "directives",
    [
        ["RUN: mlir-opt %s | not FileCheck %s"],
        ["RUN: not mlir-opt %s --no-such-flag", "RUN: mlir-opt < %s"],
        ["RUN: mlir-opt %s", "XFAIL: *"],
        ["This is not run."],
    ],
)
def test_it_counts_where_some_run_must_pass(directives):
    assert shown(WRONG, *directives) == [("error", "invalid-type")]


def test_sections_share_their_names_unless_the_tool_divides_them():
    text = "!t = i32\n// -----\nfunc.func private @g(!t)\n"
    assert shown(text, "RUN: mlir-opt %s") == []
    assert shown(text, "RUN: mlir-opt -split-input-file %s") == [("error", "undefined-alias")]
    assert shown(text) == [("error", "undefined-alias")]


def test_a_projects_tool_may_attach_an_interface():
    text = "func.func private @g(memref<4x!llvm.ptr>)\n"
    assert shown(text, "RUN: shop-opt %s") == shown(text + "shop.open\n") == []
    assert shown(text, "RUN: mlir-opt %s | FileCheck %s") == [("error", "missing-interface")]
