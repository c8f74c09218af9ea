import pytest

from mlir_ir.model.term import differ, may_be_among, may_equal
from mlir_ir.model.types import F32, I32, UNKNOWN, IntegerType, VectorType


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (I32, IntegerType(32)),
        (UNKNOWN, I32),
        (VectorType([4], UNKNOWN), VectorType([4], F32)),
        ([I32, UNKNOWN], (I32, F32)),
        ({"element": UNKNOWN, "count": 2}, {"element": F32, "count": 2}),
        (None, None),
    ],
)
def test_terms_that_may_be_equal(one, other):
    assert may_equal(one, other) and may_equal(other, one)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (I32, F32),
        (VectorType([4], UNKNOWN), VectorType([8], F32)),
        ([UNKNOWN], [I32, F32]),
        ({"element": UNKNOWN, "count": 2}, {"element": F32, "count": 3}),
        (UNKNOWN, None),
    ],
)
def test_terms_that_are_known_to_differ(one, other):
    assert differ(one, other) and differ(other, one)


def test_an_unknown_type_may_be_among_any():
    assert may_be_among(UNKNOWN, {I32})
    assert not may_be_among(F32, {I32})
    assert not may_be_among(UNKNOWN, ())


def test_equality_compares_spellings_and_agrees_with_the_hash():
    assert UNKNOWN not in [I32] and UNKNOWN not in {I32}
    assert IntegerType(32) in [I32] and IntegerType(32) in {I32}
    assert VectorType([4], UNKNOWN) != VectorType([4], F32)
