"""A type that cannot be known is no reason for an error, wherever it stands in valid text."""

import random
import re

import pytest

from support.findings import found, pinned
from support.properties import SECTIONS

BROKEN_ALIAS = "!unread = ?\n"
TYPE = re.compile(r"(?<=[ (<x])(?:(?:vector|tensor|memref)<\w+>|i\d+|b?f\d+|index)(?=[,)>\s])")
# A literal is read according to its type, so its line is left alone.
LITERAL = re.compile(r"//|#|dense|array<|(?<![%\w])\d[\d.e+-]* *:")


def with_one_type_unknown(text):
    lines = text.splitlines(keepends=True)
    for index, line in enumerate(lines):
        for match in () if LITERAL.search(line) else TYPE.finditer(line):
            changed = f"{line[: match.start()]}!unread{line[match.end() :]}"
            yield "".join([BROKEN_ALIAS, *lines[:index], changed, *lines[index + 1 :]])


def test_only_the_broken_alias_is_reported():
    valid = [text for text in SECTIONS if not re.search(r"// *\^", text) and not found(text)]
    texts = [changed for text in valid for changed in with_one_type_unknown(text)]
    for text in random.Random(0).sample(texts, 1000):
        assert [line for line, _, _ in found(text)] == [1], text


@pytest.mark.parametrize(
    "body",
    [
        "vector.compressstore %m[%i], %k, %v : memref<4xf32>, !unread, vector<4xf32>",
        "%r = spirv.CompositeExtract %v[1 : i32] : vector<4x!unread>",
        "%r = complex.bitcast %k : complex<!unread> to i64",
        "%r = linalg.transpose ins(%k : tensor<2x3xf32>) outs(%k : !unread) permutation = [1, 0]",
    ],
)
def test_a_rule_that_needs_the_type_is_skipped(body):
    signature = "%m: memref<4xf32>, %i: index, %k: !unread, %v: vector<4xf32>"
    document = pinned(f"{BROKEN_ALIAS}func.func @f({signature}) {{\n{body}\nreturn\n}}", "main")
    assert [document.source.line_of(each.start) for each in document.diagnostics()] == [0]
