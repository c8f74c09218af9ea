"""The benchmarks run, at a tiny scale, and refuse wrong answers. Their figures are not judged."""

import subprocess
import sys

import pytest

from support.paths import ROOT
from support.tools import require

_IN_THE_SERVER = "editing", "exports", "waiting", "requests", "explanations", "reach"


def benchmarks(*arguments):
    command = [sys.executable, "-m", "benchmarks", "--scale", "0.002", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


@pytest.mark.parametrize(
    "name", [*_IN_THE_SERVER, "sharing", "check", "commands", "growth", "lowerings"]
)
def test_a_benchmark_runs_without_peers(name):
    done = benchmarks(name, "--alone")
    assert done.returncode == 0, done.stderr
    assert "| --: |" in done.stdout
    assert "Ratio" not in done.stdout


def test_a_peer_adds_a_ratio():
    done = benchmarks("check", "--opt", require("mlir-opt-22"))
    assert "| Files | Ours | mlir-opt | Ratio |" in done.stdout, done.stderr


def test_the_merge_is_timed_with_a_tool():
    done = benchmarks("passes", "--opt", require("mlir-opt-22"))
    assert "| One function |" in done.stdout, done.stderr


def test_a_fast_wrong_answer_fails():
    done = benchmarks("check", "--alone", "--command", "sh -c 'echo []; exit 1'")
    assert done.returncode == 1
    assert "wrong answer: check must find the one planted error" in done.stderr
