from difflib import unified_diff

import pytest

from mlir_analyzer.cli.diffs import hunks

LINES = [f"line {number}\n" for number in range(30)]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ([], ["a\n"]),
        (["a\n", "b\n"], []),
        (["a\n"], ["b\n"]),
        (LINES, [*LINES[:5], "new\n", *LINES[5:20], *LINES[22:]]),
    ],
)
def test_hunks_have_the_standard_ranges(old, new):
    assert list(hunks(old, new, "\n")) == list(unified_diff(old, new))[2:]
