"""The real compilers, which are the judges of these tests."""

import re
import shutil
import subprocess

import pytest

SPLIT = "// -----\n"
# The program that reads as each release does. IREE lacks some dialects, XeGPU among them.
JUDGES = {
    "22": "mlir-opt-22",
    "23": "mlir-opt-23",
    "main": "iree-opt",
    "jax": "jax-opt",
    "triton": "triton-opt",
}


def require(program):
    """The path of a program. Skips the test without it."""
    return shutil.which(program) or pytest.skip(f"{program} is not installed")


def mlir_opt(text, *flags, release="22"):
    command = [require(JUDGES[release]), "--allow-unregistered-dialect", *flags]
    return subprocess.run(command, input=text, capture_output=True, text=True, errors="replace")


def accepted(text, *flags, release="22"):
    """What mlir-opt prints for a text that it must accept."""
    run = mlir_opt(text, *flags, release=release)
    assert run.returncode == 0, f"{run.stderr}\n{text}"
    return run.stdout


def first_errors(texts, release="22"):
    """For each text, mlir-opt's first error, or "" if it is valid."""
    flags = "--split-input-file", "--mlir-print-op-on-diagnostic=false"
    run = mlir_opt(SPLIT.join(texts), *flags, release=release)
    outputs = run.stdout.split(SPLIT)
    if run.returncode in (0, 1) and len(outputs) == len(texts):
        messages = re.findall(r"error: (.*)", run.stderr)
        failed = [not output.strip() for output in outputs]
        aligned = iter(messages if len(messages) == sum(failed) else ["rejected"] * len(texts))
        return [next(aligned) if failure else "" for failure in failed]
    return ["crashed"] if len(texts) == 1 else [first_errors([text], release)[0] for text in texts]


def triton_python():
    """The interpreter that can import Triton. Skips the test without `.ci/judges`'s wrapper."""
    command = [require("triton-opt"), "--python"]
    printed = subprocess.run(command, input="", capture_output=True, text=True).stdout.strip()
    return require(printed.partition("\n")[0] or "Triton's Python")
