"""affine.parallel."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mlir_ir.dialects.affine.maps import InlineMap
from mlir_ir.dialects.shared.index_lists import entry_span, static_list
from mlir_ir.dialects.shared.region_syntax import parse_induction_variables
from mlir_ir.dialects.shared.regions import entry_block
from mlir_ir.findings import Finding, ParseError, UnreadableError, counted, misspelt
from mlir_ir.model.affine import AffineMapAttr
from mlir_ir.model.attributes import ArrayAttr, IntegerAttr
from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import listed
from mlir_ir.model.types import I32, FloatType, IntegerType, OpaqueType, TensorType, Type
from mlir_ir.ods.hooks import Context, parses, verifies, verifies_in_context

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser

_FLOAT, _INTEGER = "a float", "an integer"
_SIGNED, _UNSIGNED = "a signed integer such as si32", "an unsigned integer such as ui32"
_ANY = "any type"
# The reduction kinds in the order of their values, and the results that each may have.
_REDUCTIONS = {
    "addf": _FLOAT, "addi": _INTEGER, "andi": _INTEGER, "assign": _ANY,
    "maximumf": _FLOAT, "maxnumf": _FLOAT, "maxs": _SIGNED, "maxu": _UNSIGNED,
    "minimumf": _FLOAT, "minnumf": _FLOAT, "mins": _SIGNED, "minu": _UNSIGNED,
    "mulf": _FLOAT, "muli": _INTEGER, "ori": _INTEGER, "xori": _INTEGER,
}  # fmt: skip
_KINDS = list(_REDUCTIONS)


def _parse_bounds(parser: OpParser, side: str, combiner: str) -> list[Operand]:
    """`(0, max(%a, %b))`: one map of all the expressions, and how many each loop has."""

    def group() -> int:
        if parser.accept(combiner):
            return inline.expressions("()")
        inline.expression()
        return 1

    start, inline = parser.start, InlineMap(parser)
    sizes = parser.delimited("()", group)
    groups = DenseElementsAttr(TensorType([len(sizes)], I32), f"[{listed(sizes)}]" if sizes else "")
    parser.set_attribute(f"{side}BoundsMap", inline.map, parser.since(start))
    parser.set_attribute(f"{side}BoundsGroups", groups, parser.since(start))
    return inline.operands


def _parse_step(parser: OpParser) -> IntegerAttr:
    start, inline = parser.start, InlineMap(parser)
    inline.expression()
    step = inline.map.results[0].as_constant
    if step is None:
        parser.fail("invalid-attribute", parser.since(start), "a step must be a constant integer")
    if inline.operands:
        raise UnreadableError
    return IntegerAttr(step)


def _parse_reduction(parser: OpParser) -> IntegerAttr:
    span, kind = parser.span, parser.string()
    if kind not in _REDUCTIONS:
        message = f'"{kind}" is not a kind of reduction'
        raise ParseError(
            misspelt("unknown-keyword", (span[0] + 1, span[1] - 1), message, kind, _KINDS)
        )
    return IntegerAttr(_KINDS.index(kind))


@parses("affine.parallel")
def parse_parallel(parser: OpParser) -> None:
    variables = parse_induction_variables(parser)
    parser.expect("=")
    lower = _parse_bounds(parser, "lower", "max")
    parser.expect("to")
    parser.operands["mapOperands"] = lower + _parse_bounds(parser, "upper", "min")
    steps, at = [IntegerAttr(1)] * len(variables), None
    if parser.accept("step"):
        start = parser.start
        steps, at = parser.delimited("()", lambda: _parse_step(parser)), parser.since(start)
    parser.set_attribute("steps", ArrayAttr(steps), at)
    reductions, at = [], None
    if parser.accept("reduce"):
        start = parser.start
        parser.expect("(")
        reductions = parser.separated(lambda: _parse_reduction(parser))
        parser.expect(")")
        at = parser.since(start)
    parser.set_attribute("reductions", ArrayAttr(reductions), at)
    parser.add_results("results", parser.optional_arrow_types())
    parser.regions["region"] = [parser.region(variables)]
    parser.attr_dict()


def _groups(form: Form, side: str) -> Sequence[int] | None:
    groups = form.attr(f"{side}BoundsGroups", DenseElementsAttr)
    return groups.expanded() if groups and groups.type.size <= len(form.text) else None


@verifies("affine.parallel")
def groups_divide_the_results_of_the_bounds(form: Form) -> Iterator[Finding]:
    for side in ("lower", "upper"):
        map_, groups = form.attr(f"{side}BoundsMap", AffineMapAttr), _groups(form, side)
        if map_ is None or groups is None:
            continue
        if 0 in groups:
            at = entry_span(form, f"{side}BoundsGroups", groups.index(0))
            yield Finding("count-mismatch", at, f"each {side} bound needs at least one expression")
        elif sum(groups) != len(map_.results):
            message = (
                f"the {side} bounds have {counted(len(map_.results), 'result')}, but their groups"
            )
            at = form.at(f"{side}BoundsGroups")
            yield Finding("count-mismatch", at, f"{message} add up to {sum(groups)}")


@verifies("affine.parallel", until="23")
def each_result_has_a_reduction_of_its_type(form: Form) -> Iterator[Finding]:
    return _reduction_faults(form, signless=())


@verifies("affine.parallel", since="main")
def each_result_has_a_reduction_of_its_type_or_is_signless(form: Form) -> Iterator[Finding]:
    return _reduction_faults(form, signless=(_SIGNED, _UNSIGNED))


def _reduction_faults(form: Form, signless: Sequence[str]) -> Iterator[Finding]:
    """`signless` has the classes that a signless integer also counts as."""
    kinds = static_list(form, "reductions")
    if len(kinds) != len(form.results):
        results = counted(len(form.results), "result")
        message = f"this has {results}, but {counted(len(kinds), 'reduction')}"
        yield Finding("count-mismatch", form.at("reductions"), message)
        return
    for number, result in zip(kinds, form.results, strict=True):
        kind = _KINDS[number % len(_KINDS)]
        needed = _REDUCTIONS[kind]
        if not isinstance(result.type, OpaqueType) and needed not in _classes(
            result.type, signless
        ):
            message = f"{kind} needs {needed}, but the result is {result.type}"
            yield Finding("invalid-type", result, message)


@verifies("affine.parallel", until="22")
def reductions_are_supported(form: Form) -> Iterator[Finding]:
    for index, number in enumerate(static_list(form, "reductions")):
        if (kind := _KINDS[number % len(_KINDS)]) in ("maxnumf", "minnumf", "xori"):
            at = entry_span(form, "reductions", index)
            yield Finding("invalid-attribute", at, f"affine.parallel cannot reduce with {kind}")


def _classes(type_: Type, signless: Sequence[str]) -> Sequence[str]:
    if isinstance(type_, IntegerType):
        signs = {"si": [_SIGNED], "ui": [_UNSIGNED]}.get(type_.signedness, signless)
        return _ANY, _INTEGER, *signs
    return (_ANY, _FLOAT) if isinstance(type_, FloatType) else (_ANY,)


@verifies_in_context("affine.parallel")
def each_loop_has_bounds_and_a_step(op: Operation, _: Context) -> Iterator[Finding]:
    if not (body := entry_block(op.regions[0])):
        return
    lists = (
        ("lowerBoundsGroups", "lower bound", _groups(op.form, "lower")),
        ("upperBoundsGroups", "upper bound", _groups(op.form, "upper")),
        ("steps", "step", static_list(op.form, "steps")),
    )
    for attribute, noun, given in lists:
        if given is not None and len(given) != len(body.arguments):
            loops = counted(len(body.arguments), "induction variable")
            message = f"this has {loops}, but {counted(len(given), noun)}"
            yield Finding("count-mismatch", op.form.at(attribute), message)
            return
