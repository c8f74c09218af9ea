"""Small programs that are easy to lower wrongly. Each says what it prints."""

import re
from pathlib import Path

import pytest

from support.lowering import lowered, portably
from support.runner import executed
from support.tools import first_errors

CASES = sorted((Path(__file__).parent / "cases").glob("*.mlir"))


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_it_prints_the_right_value(path):
    text = path.read_text()
    spirv = portably("arith-to-spirv", text)
    assert not re.search(r"= arith\.(?!index_cast )", spirv)
    assert executed(portably("spirv-to-llvm", spirv)) == re.search("prints: (.*)", text)[1].split()


def test_main_accepts_what_is_written_for_it():
    spirv = [lowered("arith-to-spirv", path.read_text(), release="main") for path in CASES]
    llvm = [lowered("spirv-to-llvm", text, release="main") for text in spirv]
    assert not any(first_errors(spirv + llvm, "main"))
