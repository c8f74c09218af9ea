import pytest

from mlir_analyzer.project.opt import OptError, find_opt
from mlir_analyzer.project.pipelines import offered, pass_names, typed
from support.tools import require

NESTED = "--pass-pipeline=builtin.module(func.func(cse, canonicalize{max-iterations=1}))"


@pytest.fixture(scope="module")
def passes():
    return pass_names(find_opt(require("mlir-opt-22")))


def test_the_help_gives_passes_and_nothing_else(passes):
    assert {"cse", "canonicalize", "buffer-deallocation-pipeline"} <= passes
    assert not {"o", "load-pass-plugin", "max-iterations", "verify-each", "help"} & passes


@pytest.mark.parametrize(
    ("line", "flags"),
    [
        ("mlir-opt %s -cse --canonicalize | FileCheck %s --cse", ["-cse", "--canonicalize"]),
        ("not toy-opt -split-input-file \\\r\n// RUN:  -cse %s 2>&1", ["-cse"]),
        ('mlir-opt -inline="max-iterations=1" < %s', ["-inline=max-iterations=1"]),
        ("mlir-opt %s -cse | mlir-opt -inline", ["-cse", "|", "-inline"]),
        (f"mlir-opt %s -p '{NESTED.partition('=')[2]}' | mlir-opt -cse", [NESTED, "|", "-cse"]),
        (f"mlir-opt %s '{NESTED}'", [NESTED]),
        (
            "opt -sparsifier=enable-runtime-library=true",
            ["-sparsifier=enable-runtime-library=true"],
        ),
        ("mlir-opt %s -cse; echo -inline", ["-cse"]),
        ("mlir-opt %s | mlir-opt | FileCheck %s", None),
        ("mlir-translate -cse %s", None),
        ("mlir-opt '-cse", None),
    ],
)
def test_a_run_line_gives_its_passes(passes, line, flags):
    found = offered(f"// RUN: {line}\n// RUN: {line}\nmodule {{}}", passes)
    assert [list(each.flags) for each in found] == ([flags] if flags else [])


@pytest.mark.parametrize(
    "flag",
    [
        "--load-pass-plugin=a.so",
        "--load-dialect-plugin a.so",
        "-o out.mlir",
        "@flags.txt",
        "--log-actions-to=log",
        "--mlir-print-ir-tree-dir=dumps",
        "--mlir-pass-pipeline-crash-reproducer=crash.mlir",
        "--snapshot-op-locations=filename=out",
        "--transform-preload-library=transform-library-paths=a.mlir",
        "--gpu-module-to-binary=toolkit=here",
        "--pass-pipeline='builtin.module(snapshot-op-locations{filename=out})'",
    ],
)
def test_a_flag_that_reaches_outside_is_left_out(passes, flag):
    [pipeline] = offered(f"// RUN: mlir-opt %s {flag} --cse", passes)
    assert pipeline.flags == ("--cse",)


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("cse, inline{max-iterations=2}", ("--cse", "--inline=max-iterations=2")),
        ("-cse --inline", ("-cse", "--inline")),
        (NESTED.partition("=")[2], (NESTED,)),
    ],
)
def test_a_pipeline_can_be_typed_in_each_usual_way(passes, text, flags):
    assert typed(text, passes).flags == flags


@pytest.mark.parametrize(
    ("text", "message"),
    [("canonicalise", "did you mean --canonicalize"), ("-o x", "-o is not a pass"), (" ", "one")],
)
def test_a_typed_pipeline_has_only_passes(passes, text, message):
    with pytest.raises(OptError, match=message):
        typed(text, passes)
