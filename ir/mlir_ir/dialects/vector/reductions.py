"""Ops that combine elements with a kind such as `add`: reductions, scan and outerproduct."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.dialects.vector.types import vector_of, with_dimensions
from mlir_ir.findings import Finding, UnreadableError
from mlir_ir.model.form import Form
from mlir_ir.model.term import differ
from mlir_ir.model.types import (
    UNKNOWN,
    FloatType,
    IndexType,
    IntegerType,
    OpaqueType,
    VectorType,
    dims,
    element_of,
)
from mlir_ir.ods.enums import case
from mlir_ir.ods.hooks import parses, verifies
from mlir_ir.ods.parser.op import OpParser

_FOR_ANY_NUMBER = frozenset(("add", "mul"))
_FOR_FLOATS = frozenset(
    ("minnumf", "maxnumf", "minimumf", "maximumf", "minimumnumf", "maximumnumf")
)


@verifies("vector.reduction", "vector.scan", "vector.outerproduct", "vector.contract")
def kind_suits_the_element_type(form: Form) -> Iterator[Finding]:
    kind, element = case(form, "kind") or "add", element_of(form.result.type)
    if isinstance(element, FloatType):
        suits = kind in _FOR_ANY_NUMBER or kind in _FOR_FLOATS
    else:
        suits = isinstance(element, (IntegerType, IndexType)) and kind not in _FOR_FLOATS
    if not suits and not isinstance(element, OpaqueType):
        message = f"the kind {kind} cannot combine {element} values"
        yield Finding("invalid-attribute", form.at("kind"), message)


@verifies("vector.reduction")
def reduction_takes_one_dimension_to_a_scalar(form: Form) -> Iterator[Finding]:
    operand, result = form.operand("vector"), form.result.type
    if (rank := vector_of(operand).rank) > 1:
        message = f"{operand.type} has rank {rank}; use vector.multi_reduction above rank 1"
        yield Finding("rank-mismatch", operand, message)
    if differ(result, element_of(result)):
        yield Finding("invalid-type", form.result, f"the result must be a scalar, not {result}")


@verifies("vector.multi_reduction")
def result_keeps_the_unreduced_dimensions(form: Form) -> Iterator[Finding]:
    source, reduced = vector_of(form.operand("source")), static_list(form, "reduction_dims")
    kept = [dimension for dimension in range(source.rank) if dimension not in reduced]
    expected = with_dimensions(source, kept) if kept else source.element
    if differ(form.result.type, expected):
        message = (
            f"the result is {form.result.type}, but reducing {list(reduced)} of {source} gives"
        )
        yield Finding("shape-mismatch", form.result, f"{message} {expected}")


@verifies("vector.scan")
def initial_value_lacks_the_scanned_dimension(form: Form) -> Iterator[Finding]:
    source, initial = vector_of(form.operand("source")), form.operand("initial_value")
    scanned = number(form, "reduction_dim")
    if not 0 <= scanned < source.rank:
        message = f"{source} has no dimension {scanned}"
        yield Finding("out-of-bounds", form.at("reduction_dim"), message)
        return
    expected = source.shape[:scanned] + source.shape[scanned + 1 :]
    if vector_of(initial).shape != expected:
        message = f"the initial value is {initial.type}, but scanning dimension {scanned} of"
        yield Finding("shape-mismatch", initial, f"{message} {source} needs [{dims(expected)}]")


def _outer_product(vectors: list[VectorType]) -> VectorType:
    shape, scalable = [it.shape[0] for it in vectors], [it.scalable[0] for it in vectors]
    return VectorType(shape, vectors[0].element, scalable)


@parses("vector.outerproduct")
def parse_outerproduct(parser: OpParser) -> None:
    operands = parser.operand_list()
    parser.attr_dict()
    parser.expect(":")
    lhs = parser.typed()
    parser.expect(",")
    rhs = parser.typed()
    if len(operands) < 2:
        parser.fail("count-mismatch", None, f"this needs 2 or 3 operands, but has {len(operands)}")
    factors = [lhs, rhs] if isinstance(rhs.type, VectorType) else [lhs]
    for factor in factors:
        if not isinstance(factor.type, VectorType) or factor.type.rank != 1:
            if factor.type is UNKNOWN:
                raise UnreadableError
            parser.fail("invalid-type", factor.span, f"expected a 1-D vector, not {factor.type}")
    result = _outer_product([vector_of(factor) for factor in factors])
    parser.add_operands("lhs", operands[:1], [lhs])
    parser.add_operands("rhs", operands[1:2], [rhs])
    parser.add_operands("acc", operands[2:3], result)
    parser.add_results("#r0", [result])


@verifies("vector.outerproduct")
def result_is_the_outer_product(form: Form) -> Iterator[Finding]:
    lhs, rhs, acc = form.operand("lhs"), form.operand("rhs"), form.optional_operand("acc")
    factors = [lhs, rhs] if isinstance(rhs.type, VectorType) else [lhs]
    for factor in factors:
        if vector_of(factor).rank != 1:
            yield Finding("rank-mismatch", factor, f"expected a 1-D vector, not {factor.type}")
            return
    expected, result = _outer_product([vector_of(it) for it in factors]), vector_of(form.result)
    if result.shape != expected.shape:
        message = f"the result is {result}, but the product is {expected}"
        yield Finding("shape-mismatch", form.result, message)
    elif expected.scalable == (True, False):
        message = f"{lhs.type} is scalable, so {rhs.type} must be too"
        yield Finding("invalid-type", rhs, message)
    elif acc and differ(acc.type, result):
        message = f"the accumulator is {acc.type}, but the result is {result}"
        yield Finding("type-mismatch", acc, message)
