"""Linear layouts against Triton's own, and what a conversion between two must move."""

import json
import random
import re
import subprocess
from itertools import product
from pathlib import Path

import pytest

from mlir_ir.dialects.shared.triton.holders import Holders
from mlir_ir.dialects.shared.triton.linear import LinearLayout, reach
from mlir_ir.dialects.shared.triton.types import layout_on
from mlir_ir.ods.registry import bundled
from mlir_ir.ods.spelling import attribute_from
from support.tools import triton_python

SCRIPT = Path(__file__).parents[1] / "support" / "triton_views.py"
SEED, ROUNDS = 1, 12


@pytest.fixture(scope="module")
def cases():
    command = [triton_python(), "-P", SCRIPT, str(SEED), str(ROUNDS)]
    printed = subprocess.check_output(command, text=True, timeout=300)
    return [json.loads(line) for line in printed.splitlines()]


def ours(case):
    return layout_on(attribute_from(case["layout"], bundled()), tuple(case["shape"]))


def held(layout):
    """The row-major position of the element at each place, in the order of the places."""
    elements = [0]
    for step in layout.offsets():
        elements += [each ^ step for each in elements]
    return elements


def test_each_register_holds_what_triton_says(cases):
    for case in (it for it in cases if "T0:" in it.get("view", "")):
        layout, theirs = ours(case), {}
        registers, threads = (
            layout.places("register"),
            layout.places("lane") * layout.places("warp"),
        )
        cells = re.findall(r"[BT][BT\d:| ]+", case["view"])
        for position, cell in enumerate(cells):
            for block, thread, register in re.findall(r"(?:B(\d+): *)?T(\d+):(\d+)", cell):
                theirs[(int(block or 0) * threads + int(thread)) * registers + int(register)] = (
                    position
                )
        assert dict(enumerate(held(layout))) == theirs, (case["layout"], case["shape"])


def test_each_offset_holds_what_triton_says(cases):
    for case in (it for it in cases if "(" in it.get("view", "")):
        layout = ours(case)
        indices = re.findall(r"\(([\d: ]+)\)", case["view"])
        theirs = [layout.offset(list(map(int, index.split(":")))) for index in indices]
        assert held(layout) == theirs, (case["layout"], case["shape"])


def test_the_bases_are_tritons(cases):
    for case in cases:
        bases = {name: list(map(list, ours(case).bases[name])) for name in case["bases"]}
        assert bases == case["bases"], (case["layout"], case["shape"])


def test_an_elements_first_holder_is_the_least(cases):
    for layout in map(ours, cases[:33]):
        holders, least = Holders(layout), {}
        for place, position in enumerate(held(layout)):
            least.setdefault(position, place)
        for index in product(*(range(0, size, 3) for size in layout.shape)):
            assert holders.first(index) == least[layout.offset(index)]


def test_a_conversion_reaches_as_far_as_the_data_is():
    rng, seen = random.Random(0), set()
    names = "register", "lane", "warp", "block"

    def layout(steps):
        return LinearLayout(
            (64,), {name: tuple(steps[i * 2 : i * 2 + 2]) for i, name in enumerate(names)}
        )

    def groups(each, size):
        elements = held(each)
        return [set(elements[start : start + size]) for start in range(0, 256, size)]

    for _ in range(200):
        before = rng.sample([(0,), (0,), *((1 << bit,) for bit in range(6))], 8)
        mixed = rng.choice([2, 4, 6, 8])
        source, result = layout(before), layout(rng.sample(before[:mixed], mixed) + before[mixed:])
        expected = next(
            name
            for name, size in zip(names, (4, 16, 64, 256), strict=True)
            if all(map(set.issubset, groups(result, size), groups(source, size)))
        )
        seen.add(found := reach(source, result))
        assert found == (None if source == result else expected)
    assert seen == {None, *names}
