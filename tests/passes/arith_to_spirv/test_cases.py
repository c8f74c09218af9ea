"""Small programs that are easy to lower wrongly. Each says what it prints."""

import re
from pathlib import Path

import pytest

from support.lowering import portably
from support.runner import executed

CASES = sorted((Path(__file__).parent / "cases").glob("*.mlir"))


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_it_prints_the_right_value(path):
    text = path.read_text()
    spirv = portably("arith-to-spirv", text)
    assert not re.search(r"= arith\.(?!index_cast )", spirv)
    assert executed(portably("spirv-to-llvm", spirv)) == re.search("prints: (.*)", text)[1].split()
