"""FileCheck judges which patterns are refused."""

import random
import subprocess

import pytest

from mlir_analyzer.lit.checks import read_check
from mlir_analyzer.lit.invocations import Prefixes
from support.tools import require

TEXT = ["a", " ", "[", "]", "{", "}", "[[", "]]", "{{", "}}", ":", "A", "$", "\\", "@LINE", "+1"]
REGEX = [*"ab.*+?()|^$[]-\\", "[a-z]", "[z-a]", "[^]]", "[[:alpha:]]", "[[:no:]]", "{2}", "{3,1}"]
NUMERIC = ["N", "1", "+", "-", " ", "(", ")", "max(N,2)", "0x1F", "@LINE", "*"]


def directive(rng):
    def some(parts):
        return "".join(rng.choices(parts, k=rng.randint(1, 4)))

    pattern = rng.choice(
        [
            some(TEXT) + some(TEXT),
            f"x{{{{{some(REGEX)}}}}}",
            f"[[B:{some(REGEX)}]]",
            f"[[#{rng.choice(['', 'M:', '%x,M:', '%.4u, '])}{some(NUMERIC)}]]",
        ]
    )
    suffix = rng.choice(["", "", "", "-NEXT", "-LABEL", "-DAG", "-COUNT-2", "{LITERAL}"])
    return f"// CHECK{suffix}: {pattern}"


def is_refused(line, folder):
    (path := folder / "checks").write_text(f"// CHECK: start\n{line}\n")
    command = [require("FileCheck-22"), path, "--dump-input=never"]
    run = subprocess.run(command, input="x", capture_output=True, text=True, timeout=20)
    return run.returncode == 2 or "missing closing" in run.stderr


def test_the_patterns_that_filecheck_refuses_are_faults(tmp_path):
    rng = random.Random(1)
    lines = [directive(rng) for _ in range(200)]
    faulty = [line for line in lines if read_check(line, Prefixes()).fault]
    assert 40 < len(faulty) < 160
    assert faulty == [line for line in lines if is_refused(line, tmp_path)]


@pytest.mark.parametrize(
    ("comment", "read"),
    [
        ("// CHECK-COUNT-12: %[[A:.*]] = [[B]]", ("COUNT-12", ["A", "B"])),
        ("/// so CHECK-DAG{LITERAL}: [[A]]", ("DAG", [])),
        ("//CHECK:[[[A]], [[#%x,N:M+max(K,1)]], [[@LINE+1]]]", ("", ["A", "M", "K", "N"])),
        ("// COM: CHECK: a", None),
        ("// MY-CHECK: a", None),
        ("// CHECK-COUNT-0: a", None),
    ],
)
def test_a_directive_is_read(comment, read):
    check = read_check(comment, Prefixes())
    assert (check and (check.suffix, [each.text for each in check.captures])) == read
