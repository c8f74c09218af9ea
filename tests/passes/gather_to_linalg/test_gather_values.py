"""Lowered gathers, executed, give the values of the StableHLO specification."""

import random

import numpy as np
import pytest

from mlir_ir.analysis.document import Document
from mlir_ir.syntax.edits import applied
from support.gathers import INDEX_TYPES, Call, Case, function, random_case, results, specified
from support.lowering import outcome_of, portably
from support.tools import first_errors

NAME = "gather-to-linalg"
TAKE = {"collapsed_slice_dims": [0], "start_index_map": [0], "index_vector_dim": 1}
FOUR = [10, 20, 30, 40]


def case_of(operand, indices, index_type, slice_sizes, **numbers):
    return Case(np.array(operand), np.array(indices, object), index_type, slice_sizes, numbers)


def call_of(name, case, types):
    inputs = [(case.operand, "i32"), (case.indices, case.index_type)]
    return Call(name, inputs, types, specified(case).ndim)


def assert_as_specified(cases, rng):
    functions = [function(f"f{n}", it, rng, rng.choice([0, 0.5])) for n, it in enumerate(cases)]
    module = portably(NAME, "".join(text for text, _ in functions))
    calls = [call_of(f"f{n}", cases[n], types) for n, (_, types) in enumerate(functions)]
    for case, (text, _), result in zip(cases, functions, results(module, calls), strict=True):
        np.testing.assert_array_equal(result, specified(case), f"{text}{case.indices}")
    assert portably(NAME, module) == module


@pytest.mark.parametrize("seed", range(2))
def test_random_gathers_equal_the_model(seed):
    rng = random.Random(seed)
    assert_as_specified([random_case(rng, type_) for type_ in INDEX_TYPES * 2], rng)


KNOWN = [
    (case_of(FOUR, [[-9], [1], [3], [77]], "i32", [1], **TAKE), [10, 20, 40, 40]),
    (case_of(FOUR, [[1], [2**63], [2**64 - 1]], "ui64", [1], **TAKE), [20, 40, 40]),
    (case_of(FOUR, [2**32 + 1, -(2**63), 2**63 - 1], "i64", [1], **TAKE), [40, 10, 40]),
    (case_of(FOUR, [2**64 + 1, 2 - 2**64], "i128", [1], **TAKE), [40, 10]),
    (case_of(FOUR, [2**31, 2**32 - 1, 1], "ui32", [1], **TAKE), [40, 40, 20]),
    # The last start does not fit in the type of the indices.
    (case_of(range(300), [127, -128], "i8", [1], **TAKE), [127, 0]),
    (case_of(range(300), [200, 255], "ui8", [1], **TAKE), [200, 255]),
    # The batching dimension comes after the index vector's.
    (
        case_of(
            [[1, 2, 3], [4, 5, 6]],
            [[2, 0]],
            "i32",
            [1, 1],
            collapsed_slice_dims=[1],
            operand_batching_dims=[0],
            start_indices_batching_dims=[1],
            start_index_map=[1],
        ),
        [3, 4],
    ),
    (
        case_of(
            [[1, 2, 3], [4, 5, 6], [7, 8, 9]],
            [[9, 0], [0, 2]],
            "i16",
            [1, 2],
            offset_dims=[0],
            collapsed_slice_dims=[0],
            start_index_map=[1, 0],
            index_vector_dim=1,
        ),
        [[2, 7], [3, 8]],
    ),
    (case_of(FOUR, 2, "i32", [1], collapsed_slice_dims=[0], start_index_map=[0]), 30),
    (case_of(7, np.zeros((2, 0)), "i32", [], index_vector_dim=1), [7, 7]),
    (case_of(FOUR, [3, 1], "i32", [0], **TAKE), [40, 20]),
]


def test_known_gathers_have_their_values_in_the_model_and_when_executed():
    for case, value in KNOWN:
        assert specified(case).tolist() == value
    assert_as_specified([case for case, _ in KNOWN], random.Random(0))


def test_an_empty_collapsed_slice_never_reads_past_the_end():
    case = case_of(FOUR, [4, 99], "i32", [1], **TAKE)
    text, types = function("f", case, random.Random(0))
    empty = text.replace("i64: 1>", "i64: 0>").replace(
        "dense<1> : tensor<1x", "dense<0> : tensor<1x"
    )
    assert empty != text
    assert results(portably(NAME, empty), [call_of("f", case, types)])[0].tolist() == [40, 40]


def test_every_random_gather_is_clean_and_lowers_to_valid_code():
    rng = random.Random(2)
    texts = [function("f", random_case(rng, it), rng, 0.3)[0] for it in INDEX_TYPES * 10]
    assert not [text for text in texts if Document(text).diagnostics()]
    assert not any(first_errors([portably(NAME, text) for text in texts]))


def test_lowering_one_gather_at_a_time_in_any_order_gives_the_same_values():
    rng, type_ = random.Random(3), "tensor<?xi32>"
    gather = (
        '"stablehlo.gather"(%s, %s) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims'
        " = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}>"
        f" : ({type_}, {type_}) -> {type_}"
    )
    chain = {"%x": ("%a", "%b"), "%y": ("%b", "%x"), "%z": ("%x", "%y")}
    body = "".join(f"  {name} = {gather % inputs}\n" for name, inputs in chain.items())
    start = (
        f"func.func @f(%a: {type_}, %b: {type_}) -> {type_} {{\n{body}  return %z : {type_}\n}}\n"
    )
    steps, ends = [], [portably(NAME, start)]
    for _ in range(4):
        text = start
        for name in rng.sample(list(chain), 3):
            at = text.index(f'{name} = "')
            text = applied(text, outcome_of(NAME, text, span=(at, at + 1)).edits)
            steps.append(text)
        ends.append(text)
    assert [text.count("hlo.gather<") for text in steps] == [2, 1, 0] * 4
    assert not any(first_errors(steps))
    a, b = np.array([3, 0, 9, 1, 2]), np.array([4, -1, 1, 2])
    x = a.take(b, mode="clip")
    z = x.take(b.take(x, mode="clip"), mode="clip")
    module = "".join(text.replace("@f", f"@f{n}") for n, text in enumerate(ends))
    calls = [Call(f"f{n}", [(a, "i32"), (b, "i32")], [type_] * 3, 1) for n in range(len(ends))]
    assert [it.tolist() for it in results(module, calls)] == [z.tolist()] * len(ends)
