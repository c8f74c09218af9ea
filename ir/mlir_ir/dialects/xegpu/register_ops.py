"""The rules of the ops on values in registers: the matrix products, and truncf."""

from collections.abc import Iterator
from math import prod

from mlir_ir.dialects.xegpu.descriptors import WORD_BITS, per_word
from mlir_ir.dialects.xegpu.memory import wrong_shape
from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form, Operand, type_span
from mlir_ir.model.term import may_equal
from mlir_ir.model.types import bit_width, dims, element_of, shape_of
from mlir_ir.ods.hooks import verifies


@verifies("xegpu.dpas", until="22")
def operands_form_a_matrix_product(form: Form) -> Iterator[Finding]:
    if _is_for_one_lane(form):
        fault = _lane_fault(form.operand("rhs"))
    else:
        fault = _rank_fault(form, 2) or _size_fault(form)
    if fault := fault or _accumulator_fault(form):
        yield fault


@verifies("xegpu.dpas", "xegpu.dpas_mx", since="23")
def operands_form_a_batch_of_products(form: Form) -> Iterator[Finding]:
    a, b, c = (len(shape_of(each.type)) for each in (*form.operands[:2], form.result))
    fault = None if _is_for_one_lane(form) else _rank_fault(form, max(a, 2)) or _size_fault(form)
    # Once B is packed, MLIR compares no shapes.
    if fault and b == a + 1 and min(a, c) > 1:
        yield fault._replace(severity="warning")
        fault = None
    if fault := fault or _accumulator_fault(form):
        yield fault


@verifies("xegpu.dpas_mx", since="23")
def scales_match_their_matrices(form: Form) -> Iterator[Finding]:
    """A scalar or a 1-D scale is a lane's, and MLIR compares it with nothing."""
    a, b = shape_of(form.operand("a").type), shape_of(form.operand("b").type)
    of_a, of_b = form.optional_operand("scale_a"), form.optional_operand("scale_b")
    rows = shape_of(of_a.type) if of_a else ()
    columns = shape_of(of_b.type) if of_b else ()
    if of_a and len(rows) > 1 and rows[-2:-1] != a[-2:-1]:
        message = f"A is {dims(a)}, so its scale needs as many rows, but is {dims(rows)}"
        yield Finding("shape-mismatch", type_span(of_a), message)
    elif of_b and len(columns) > 1 and columns[-1] != b[-1]:
        message = f"B is {dims(b)}, so its scale needs as many columns, but is {dims(columns)}"
        yield Finding("shape-mismatch", type_span(of_b), message)
    elif of_b and len(rows) > 1 and len(columns) > 1 and rows[-1] != columns[-2]:
        message = (
            f"the scales must cut K alike, but A's is {dims(rows)}, with {rows[-1]} along K,"
            f" and B's is {dims(columns)}, with {columns[-2]}"
        )
        yield Finding("shape-mismatch", type_span(of_b), message)


@verifies("xegpu.truncf", since="23")
def result_is_narrower(form: Form) -> Iterator[Finding]:
    source, result = element_of(form.operand("source").type), element_of(form.result.type)
    before, after = bit_width(source), bit_width(result)
    if before and after and after >= before:
        message = f"xegpu.truncf must narrow, but {result} is no narrower than {source}"
        yield Finding("invalid-cast", form.result, message)


def _is_for_one_lane(form: Form) -> bool:
    return all(len(shape_of(each.type)) == 1 for each in (*form.operands[:2], form.result))


def _rank_fault(form: Form, rank: int) -> Finding | None:
    """`rank` counts the batch dimensions, which come first."""
    lhs, rhs, *_ = form.operands
    batch = f" after {counted(rank - 2, 'batch dimension')}" if rank > 2 else ""
    for role, typed, ranks, wanted in (
        ("A", lhs, (rank,), "MxK"),
        ("B", rhs, (rank, rank + 1), "KxN or packed"),
        ("the result", form.result, (rank,), "MxN"),
    ):
        if len(shape_of(typed.type)) not in ranks:
            message = f"{role} is {typed.type}, but must be {wanted}{batch}"
            return Finding(
                "rank-mismatch", type_span(typed), f"{message}, unless all three are 1-D"
            )
    return None


def _size_fault(form: Form) -> Finding | None:
    lhs, rhs, *_ = form.operands
    a, b = shape_of(lhs.type), shape_of(rhs.type)
    batch = a[:-2]
    rows, columns, *packing = b[len(batch) :]
    depth = rows * prod(packing)
    if b[: len(batch)] != batch:
        message = f"B is {dims(b)}, but must start with A's batch, {dims(batch)}"
        return Finding("shape-mismatch", type_span(rhs), message)
    if depth != a[-1]:
        message = f"B is {dims(b)}, so its K is {depth}, but A is {dims(a)}, with K = {a[-1]}"
        return Finding("shape-mismatch", type_span(rhs), message)
    if shape_of(form.result.type) != (expected := (*a[:-1], columns)):
        return wrong_shape(form.result, expected, f"the product of {dims(a)} and {dims(b)} is")
    return None


def _accumulator_fault(form: Form) -> Finding | None:
    acc, result = form.optional_operand("acc"), form.result
    if acc is None or may_equal(acc.type, result.type):
        return None
    message = f"the accumulator is {acc.type}, but the result is {result.type}"
    return Finding("type-mismatch", type_span(acc), message)


def _lane_fault(rhs: Operand) -> Finding | None:
    element, (count,) = element_of(rhs.type), shape_of(rhs.type)
    if (bit_width(element) or 0) > WORD_BITS:
        message = f"a lane packs B into {WORD_BITS}-bit words, which cannot hold {element}"
        return Finding("invalid-type", type_span(rhs), message)
    if count % per_word(element):
        message = (
            f"a lane's part of B must fill whole {WORD_BITS}-bit words, so it needs a multiple"
            f" of {per_word(element)} {element} elements, not {count}"
        )
        return Finding("shape-mismatch", type_span(rhs), message)
    return None
