"""Iteration spaces, and the loops over them."""

from collections.abc import Callable, Sequence

from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.region_syntax import bind, parse_assignments
from mlir_ir.dialects.shared.regions import entry_block, initial_values_match, yields_match
from mlir_ir.dialects.shared.type_lists import types_match, types_of
from mlir_ir.dialects.sparse_tensor.encoding import encoding_of
from mlir_ir.dialects.sparse_tensor.regions import YIELD
from mlir_ir.dialects.sparse_tensor.syntax import ITERATOR, SPACE, over_levels, parse_level_range
from mlir_ir.findings import Finding, UnreadableError, counted
from mlir_ir.model.attributes import ArrayAttr, IntegerAttr, integers
from mlir_ir.model.form import Argument, Form, Operand, Typed
from mlir_ir.model.operation import Operation, Region
from mlir_ir.model.term import differ
from mlir_ir.model.types import INDEX, UNKNOWN, DialectType, TensorType, Type
from mlir_ir.ods.hooks import Context, parses, parses_directive, verifies, verifies_in_context
from mlir_ir.ods.parser.op import OpParser, Variable


def _levels(typed: Typed) -> tuple[int, int]:
    if not isinstance(typed.type, DialectType):
        raise UnreadableError
    return typed.type.params["loLvl"], typed.type.params["hiLvl"]


def _iterator(space: Type) -> Type:
    if not isinstance(space, DialectType) or space.name != SPACE:
        return UNKNOWN
    return over_levels(ITERATOR, *space.params.values())


@parses_directive("sparse_tensor.LevelRange")
def parse_levels(parser: OpParser, low: Variable, high: Variable) -> None:
    start, levels = parser.start, parse_level_range(parser)
    for variable, level in zip((low, high), levels, strict=True):
        parser.set(variable, IntegerAttr(level, INDEX), parser.since(start))


def _parse_place(parser: OpParser) -> Argument | None:
    return None if parser.accept("_") else parser.argument_name()


def _used(places: Sequence[Argument | None]) -> IntegerAttr:
    """One bit for each place that is not `_`."""
    return IntegerAttr(sum(1 << index for index, place in enumerate(places) if place))


def _parse_header(
    parser: OpParser, group: str, spaces: Sequence[Operand], types: Callable[[], list[Typed]]
) -> list[Argument]:
    """`at(...) iter_args(...) : types -> results`. Gives the arguments before the iterators."""
    start = parser.start
    places = parser.delimited("()", lambda: _parse_place(parser)) if parser.accept("at") else []
    parser.set_attribute("crdUsedLvls", _used(places), parser.since(start) if places else None)
    coordinates = [place for place in places if place]
    for coordinate in coordinates:
        coordinate.type = INDEX
    carries = parser.accept("iter_args")
    carried, initial = parse_assignments(parser) if carries else ([], [])
    parser.expect(":")
    parser.add_operands(group, spaces, types())
    results = []
    if carries:
        parser.expect("->")
        results = parser.result_types()
    bind(parser, carried, initial, results)
    parser.add_operands("initArgs", initial, None)
    parser.add_results("results", results)
    return [*carried, *coordinates]


@parses("sparse_tensor.iterate")
def parse_iterate(parser: OpParser) -> None:
    iterator = parser.argument_name()
    parser.expect("in")
    space = parser.operand()
    arguments = _parse_header(parser, "iterSpace", [space], parser.typed_list)
    iterator.type = _iterator(space.type)
    parser.regions["region"] = [parser.region([*arguments, iterator])]
    parser.attr_dict()


@parses("sparse_tensor.coiterate")
def parse_coiterate(parser: OpParser) -> None:
    spaces = parser.delimited("()", parser.operand)
    shared = _parse_header(
        parser, "iterSpaces", spaces, lambda: parser.delimited("()", parser.typed)
    )
    cases, regions = [], []
    while parser.accept("case"):
        start, places = parser.start, parser.separated(lambda: _parse_place(parser))
        if len(places) > len(spaces):
            message = f"this case has {len(places)} places, for {counted(len(spaces), 'space')}"
            parser.fail("count-mismatch", parser.since(start), message)
        for place, space in zip(places, spaces, strict=False):
            if place:
                place.type = _iterator(space.type)
        cases.append(_used(places))
        regions.append(parser.region([*shared, *filter(None, places)]))
    parser.set_attribute("cases", ArrayAttr(cases))
    parser.regions["caseRegions"] = regions
    parser.attr_dict()


def _iterates_over(iterator: Operand, tensor: Operand, end: int) -> Findings:
    if differ(encoding_of(iterator.type), encoding_of(tensor.type)):
        yield Finding("type-mismatch", iterator, "this iterator's encoding is not the tensor's")
    if (last := _levels(iterator)[1] - 1) != end - 1:
        message = f"this iterator ends at level {last}, but must end at level {end - 1}"
        yield Finding("type-mismatch", iterator, message)


@verifies("sparse_tensor.extract_iteration_space")
@first_fault
def space_continues_its_parent(form: Form) -> Findings:
    tensor, parent = form.operand("tensor"), form.optional_operand("parentIter")
    low, high, at = number(form, "loLvl"), number(form, "hiLvl"), form.at("loLvl")
    if 0 <= high <= low:
        yield Finding("invalid-attribute", at, f"{low} to {high} has no levels")
    if low and not parent:
        yield Finding("count-mismatch", at, f"level {low} needs an iterator over the one before it")
    if parent and not low:
        yield Finding("count-mismatch", parent, "level 0 has no parent iterator")
    if parent:
        yield from _iterates_over(parent, tensor, low)
    if isinstance(tensor.type, TensorType):
        space = over_levels(SPACE, tensor.type.encoding, low, high)
        yield from types_match(form.results, [space], "result", "these levels give")


@verifies("sparse_tensor.extract_value")
@first_fault
def values_are_at_the_last_level(form: Form) -> Findings:
    tensor = form.operand("tensor")
    levels = len(encoding_of(tensor.type).levels)
    yield from _iterates_over(form.operand("iterator"), tensor, levels)


def _carries_the_results(op: Operation, region: Region) -> Findings:
    results = types_of(op.form.results)
    if block := entry_block(region):
        carried = block.arguments[: len(results)]
        yield from types_match(carried, results, "carried argument", "the loop returns")
    yield from yields_match(region, YIELD, results, "the loop carries")


@verifies_in_context("sparse_tensor.iterate")
@first_fault
def loop_stays_in_its_space(op: Operation, _: Context) -> Findings:
    form, body, space = op.form, op.regions[0], op.form.operand("iterSpace")
    yield from initial_values_match(form, "initArgs")
    yield from _carries_the_results(op, body)
    if block := entry_block(body):
        iterator = [_iterator(space.type)]
        yield from types_match(block.arguments[-1:], iterator, "iterator", "the space gives")
    low, high = _levels(space)
    if (used := number(form, "crdUsedLvls").bit_length()) > high - low:
        message = f"this names coordinate #{used - 1} of a space of {counted(high - low, 'level')}"
        yield Finding("out-of-bounds", form.at("crdUsedLvls"), message)


@verifies_in_context("sparse_tensor.coiterate")
@first_fault
def cases_differ_and_carry_the_results(op: Operation, _: Context) -> Findings:
    if op.regions:
        yield from initial_values_match(op.form, "initArgs")
    for region in op.regions:
        yield from _carries_the_results(op, region)
    cases = integers(op.form.attributes.get("cases")) or ()
    for place, case in enumerate(cases):
        if case in cases[:place]:
            message = f"cases #{cases.index(case)} and #{place} are for the same iterators"
            yield Finding("invalid-region", None, message)
