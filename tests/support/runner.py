"""Executes a module's `@main` with mlir-runner, and gives what `vector.print` printed."""

import subprocess
from functools import cache

from support.tools import accepted, require

TO_LLVM = (
    "--one-shot-bufferize=bufferize-function-boundaries",
    "--convert-linalg-to-loops",
    "--convert-vector-to-scf",
    "--expand-strided-metadata",
    "--lower-affine",
    "--convert-scf-to-cf",
    "--arith-expand",
    "--convert-vector-to-llvm",
    "--convert-to-llvm",
    "--reconcile-unrealized-casts",
)
LEVELS = ("-O0", "-O3")


def executed(text, passes=TO_LLVM):
    """The printed lines. They must be the same at -O0 and -O3, which poison often is not."""
    module = accepted(text, *passes)
    plain, optimised = (_printed(module, level) for level in LEVELS)
    for number, (first, second) in enumerate(zip(plain, optimised, strict=True), 1):
        assert first == second, f"line {number} is {first} at -O0, but {second} at -O3"
    return plain


def _printed(module, level):
    libraries = f"--shared-libs={_library_folder()}/libmlir_c_runner_utils.so"
    command = [require("mlir-runner-22"), level, "--entry-point-result=void", libraries]
    run = subprocess.run(command, input=module, capture_output=True, text=True)
    assert run.returncode == 0, f"mlir-runner {level} gave {run.returncode}: {run.stderr[:2000]}"
    return run.stdout.splitlines()


@cache
def _library_folder():
    return subprocess.check_output([require("llvm-config-22"), "--libdir"], text=True).strip()
