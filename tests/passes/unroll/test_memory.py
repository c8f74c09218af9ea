"""Kernels leave memory the same before and after unrolling, and mlir-opt accepts both."""

import random
import re

import pytest

from mlir_ir.syntax.edits import applied
from mlir_passes.lowering import candidates, lower
from mlir_passes.unroll import LOWERING
from support.findings import pinned
from support.lowering import lowered, outcome_of
from support.machine import assert_same_memory
from support.paths import EXAMPLES
from support.xegpu_kernels import Kernel

each_release = pytest.mark.parametrize("release", ["22", "23"])


def op_by_op(text, seed, release="22"):
    """The text after each step, with the cursor on any op that has something to do."""
    chance, steps = random.Random(seed), [text]
    while True:
        document = pinned(steps[-1], release)
        ops = list(candidates(document, LOWERING, (0, len(steps[-1]))))
        chance.shuffle(ops)
        for op in ops:
            start = document.source.span(op.segment)[0]
            outcome = lower(document, LOWERING, [(start, start + 1)])
            assert not outcome.failure, f"{outcome.failure}\n{steps[-1]}"
            if outcome.edits:
                steps.append(applied(steps[-1], outcome.edits))
                break
        else:
            return steps


def assert_unrolled(text):
    """Only a constant that is still needed whole, or a loop of such, may keep its layout."""
    assert not re.search(r"(xegpu\.\w+ %|arith\.(?!constant)|vector\.).*inst_data", text), text


def unrolled(text, release):
    outcome = outcome_of("unroll", text, release=release)
    assert not outcome.failure, f"{outcome.failure}\n{text}"
    return applied(text, outcome.edits), outcome.left


@each_release
def test_whole_kernels(release, seeds=range(50)):
    histories = []
    for seed in seeds:
        kernel = Kernel(seed, release=release).text
        text, left = unrolled(kernel, release)
        histories.append((kernel, text))
        assert_unrolled(text)
        assert all(it.name == "arith.constant" for it in left), f"{left}\n{kernel}"
        assert len(left) == len(re.findall("arith.constant.*inst_data", text)), text
    assert_same_memory(histories, release)


@each_release
def test_tiles_that_it_chooses(release, seeds=range(300, 330)):
    kernels = [Kernel(seed, False, release).text for seed in seeds]
    histories = [(kernel, unrolled(kernel, release)[0]) for kernel in kernels]
    assert sum(before != after for before, after in histories) > len(histories) * 0.8
    assert_same_memory(histories, release)
    for _, text in histories:
        assert unrolled(text, release)[0] == text


@each_release
def test_kernels_without_layouts(release, seeds=range(100, 124)):
    histories = []
    for seed in seeds:
        tile, kernel = [(8, 16), (8, 8), (16, 4)][seed % 3], Kernel(seed, False, release).text
        histories.append((kernel, lowered("unroll", kernel, tile, release)))
        assert lowered("unroll", histories[-1][1], tile, release) == histories[-1][1]
    assert sum(before != after for before, after in histories) > len(histories) * 0.8
    assert_same_memory(histories, release)


@each_release
def test_one_op_at_a_time_in_any_order(release, seeds=range(200, 208)):
    histories = [op_by_op(Kernel(seed, release=release).text, seed, release) for seed in seeds]
    assert_same_memory(histories, release)
    for history in histories:
        assert_unrolled(history[-1])


@pytest.mark.parametrize("name", ["gemm", "embedding", "transpose"])
def test_examples_end_with_as_little_glue_in_any_order(name):
    kernel = (EXAMPLES / f"{name}.mlir").read_text()
    ends = [lowered("unroll", kernel), *(op_by_op(kernel, seed)[-1] for seed in range(4))]
    assert_same_memory([(kernel, *ends)])
    assert not any("insert_strided_slice" in text for text in ends)
    assert len({text.count("xegpu.") for text in ends}) == 1


def test_the_machine_sees_a_misplaced_tile():
    kernel = (EXAMPLES / "gemm.mlir").read_text()
    wrong = lowered("unroll", kernel).replace("dpas %a_1_1, %b_1_1", "dpas %a_1_1, %b_1_0")
    with pytest.raises(AssertionError):
        assert_same_memory([(kernel, wrong)])
