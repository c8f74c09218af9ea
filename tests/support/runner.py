"""Executes a module's `@main` with mlir-runner, and gives what `vector.print` printed."""

import subprocess
import zlib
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
RUNNERS = ("22", "23")


def executed(text, passes=TO_LLVM, releases=RUNNERS):
    """The printed lines. They must be the same at -O0 and -O3, which poison often is not.

    One release takes each level, so both run the text at little more than the cost of one. The
    text decides which takes which.
    """
    order = releases if zlib.crc32(text.encode()) % 2 else releases[::-1]
    modules = {release: accepted(text, *passes, release=release) for release in order}
    runs = list(zip((order[0], order[-1]), LEVELS, strict=True))
    plain, optimised = (_printed(modules[release], release, level) for release, level in runs)
    for number, (first, second) in enumerate(zip(plain, optimised, strict=True), 1):
        assert first == second, f"line {number} is {first} in {runs[0]}, but {second} in {runs[1]}"
    return plain


def _printed(module, release, level):
    libraries = f"--shared-libs={_library_folder(release)}/libmlir_c_runner_utils.so"
    command = [require(f"mlir-runner-{release}"), level, "--entry-point-result=void", libraries]
    run = subprocess.run(command, input=module, capture_output=True, text=True)
    assert run.returncode == 0, f"{command[:2]} gave {run.returncode}: {run.stderr[:2000]}"
    return run.stdout.splitlines()


@cache
def _library_folder(release):
    command = [require(f"llvm-config-{release}"), "--libdir"]
    return subprocess.check_output(command, text=True).strip()
