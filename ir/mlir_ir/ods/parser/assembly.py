"""Fills a form from the groups that a parser has read, with the types that the text leaves out."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from mlir_ir.findings import counted
from mlir_ir.model.attributes import DenseArrayAttr
from mlir_ir.model.definitions import Field, OpDef
from mlir_ir.model.form import Operand, RegionHeader, Typed
from mlir_ir.model.types import I32, UNKNOWN
from mlir_ir.ods.groups import ALL, ALL_RESULTS, OPERAND_SEGMENTS, RESULT_SEGMENTS
from mlir_ir.ods.hooks import infers
from mlir_ir.ods.inference import infer_types
from mlir_ir.ods.parser.op import OpParser
from mlir_ir.ods.parser.segments import divided, required_sizes, take_sizes
from mlir_ir.releases import SPARE_TYPES

T = TypeVar("T")


def assemble(parser: OpParser) -> None:
    form, definition = parser.form, parser.form.definition
    if definition is None:
        _without_definition(parser)
    else:
        untyped = _place_operands(parser, definition)
        untyped += _place_results(parser, definition)
        if definition.regions or parser.regions:
            form.regions = _regions(parser, definition)
        if definition.successors or parser.successors:
            if ALL in parser.successors:
                divided(parser, "successor", definition.successors, parser.successors[ALL])
            form.successors = _flat(definition.successors, parser.successors)
        if untyped:
            _infer(parser, definition, untyped)
        for group in form.result_groups.values():
            form.results = [*form.results, *group] if form.results else group
        if "AttrSizedResultSegments" in definition.traits:
            sizes = [len(group) for group in form.result_groups.values()]
            form.attributes[RESULT_SEGMENTS] = DenseArrayAttr(I32, sizes)
    names = form.result_names
    if names and (names[0].count if len(names) == 1 else parser.result_count) != len(form.results):
        has, named = counted(len(form.results), "result"), parser.result_count
        message = f"{form.name} has {has}, but {named} {'is' if named == 1 else 'are'} named"
        parser.fail("count-mismatch", (names[0].span[0], names[-1].span[1]), message)


def _without_definition(parser: OpParser) -> None:
    form = parser.form
    form.operands = form.operand_groups[ALL] = parser.operands[ALL]
    form.results = form.result_groups[ALL] = parser.types[ALL_RESULTS]
    form.regions, form.successors = parser.regions[ALL], parser.successors[ALL]


def _place_operands(parser: OpParser, definition: OpDef) -> list[Field]:
    """Returns the groups whose types are still to be found."""
    form, groups, types = parser.form, parser.operands, parser.types
    segmented = "AttrSizedOperandSegments" in definition.traits
    if ALL in groups:
        every = groups[ALL]
        if ALL in types:
            _resolve(parser, every, types.pop(ALL))
        sizes = required_sizes(parser, OPERAND_SEGMENTS, len(every)) if segmented else None
        groups = divided(parser, "operand", definition.operands, every, sizes)
    # Syntax that spells out a nested op has already put that op's operands here.
    flat = list(form.operands)
    untyped = []
    for field in definition.operands:
        name = field.name
        group, written = groups.get(name, ()), types.get(name)
        if field.arity == "nested" and not form.generic:
            group, written = _unnested(parser, field, group, written)
        form.operand_groups[name] = group
        if not group:
            if field.arity == "one":
                parser.fail("count-mismatch", None, f"{form.name} needs its operand {name}")
            if written and (field.arity != "optional" or parser.predates(SPARE_TYPES)):
                _resolve(parser, group, written)
            continue
        flat += group
        if written and len(group) == 1 == len(written):
            group[0].type, group[0].type_span = written[0].type, written[0].span
        elif written or (written is not None and group[0].type is UNKNOWN):
            _resolve(parser, group, written)
        elif group[0].type is UNKNOWN and group[0].type_span is None:
            untyped.append(field)
    form.operands = flat
    if segmented and (sizes := take_sizes(parser, OPERAND_SEGMENTS, len(flat))):
        form.operand_groups = divided(parser, "operand", definition.operands, flat, sizes)
    if ALL in types:
        _resolve(parser, flat, types[ALL])
        return []
    return untyped


def _unnested(
    parser: OpParser, field: Field, group: Sequence[Any], written: Sequence[Any] | None
) -> tuple[Sequence[Operand], Sequence[Typed] | None]:
    """A directive may give a list of lists, or a flat list and the sizes."""
    if not group or isinstance(group[0], Sequence):
        parser.offer_attribute(field.sizes, DenseArrayAttr(I32, [len(each) for each in group]))
        group = [operand for each in group for operand in each]
    if written and isinstance(written[0], Sequence):
        written = [typed for each in written for typed in each]
    return group, written


def _resolve(parser: OpParser, operands: Sequence[Operand], types: Sequence[Typed]) -> None:
    if len(operands) != len(types):
        spare = max(operands, types, key=len)[min(len(operands), len(types))]
        given, typed = counted(len(operands), "operand"), counted(len(types), "type")
        parser.fail("count-mismatch", spare.span, f"{given} cannot have {typed}")
    parser.resolve(operands, types)


def _place_results(parser: OpParser, definition: OpDef) -> list[Field]:
    """Returns the groups whose types are still to be found."""
    form, types = parser.form, parser.types
    if ALL_RESULTS in types:
        every, sizes = types[ALL_RESULTS], None
        if "AttrSizedResultSegments" in definition.traits:
            sizes = required_sizes(parser, RESULT_SEGMENTS, len(every))
        form.result_groups = divided(parser, "result", definition.results, every, sizes)
        return []
    untyped = []
    for field in definition.results:
        group = types.get(field.name)
        if group is None or (field.arity == "one" and not group):
            untyped.append(field)
        elif len(group) > 1 and field.arity in ("one", "optional"):
            divided(parser, "result", [field], group, [len(group)])
        form.result_groups[field.name] = group or ()
    return untyped


def _regions(parser: OpParser, definition: OpDef) -> Sequence[RegionHeader]:
    if ALL in parser.regions:
        divided(parser, "region", definition.regions, parser.regions[ALL])
    for field in definition.regions:
        if field.arity == "one" and not parser.regions.get(field.name):
            parser.regions[field.name] = [RegionHeader(None, parser.form.span)]
    return _flat(definition.regions, parser.regions)


def _flat(fields: Sequence[Field], groups: Mapping[str, Sequence[T]]) -> Sequence[T]:
    if ALL in groups:
        return groups[ALL]
    return [item for field in fields for item in groups.get(field.name, ())]


def _infer(parser: OpParser, definition: OpDef, untyped: Sequence[Field]) -> None:
    form = parser.form
    # By group name. One type stands for a whole operand group; an unknown group is left out.
    inferred = infer_types(form, untyped)
    results = []
    for field in untyped:
        types = inferred.get(field.name)
        if field.name not in form.operand_groups:
            results.append(field)
            form.result_groups[field.name] = [Typed(each, form.span) for each in types or ()]
        elif types is not None:
            group = form.operand_groups[field.name]
            parser.resolve(group, types[0] if len(types) == 1 else types)
    if not results:
        return
    hook = infers.one(definition)
    every = hook(form) if hook and len(results) == len(definition.results) else None
    if every is not None:
        typed = [Typed(each, form.span) for each in every]
        form.result_groups = divided(parser, "result", definition.results, typed)
    elif unknown := [field for field in results if field.name not in inferred]:
        _leave_unknown(parser, unknown, counted_by_names=bool(hook) or not definition.hand_written)


def _leave_unknown(parser: OpParser, fields: Sequence[Field], counted_by_names: bool) -> None:
    """The first group of any size takes the results that are named and that no other has."""
    form = parser.form
    for field in fields:
        if field.arity == "one":
            form.result_groups[field.name] = [Typed(UNKNOWN, form.span)]
    varying = next((field for field in fields if field.arity != "one"), None)
    if varying and counted_by_names:
        spare = parser.result_count - sum(map(len, form.result_groups.values()))
        form.result_groups[varying.name] = [Typed(UNKNOWN, form.span) for _ in range(spare)]
