"""Rebuilds an `scf` op or its terminator, so that it carries the parts of converted values."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.carried import Carried
from mlir_ir.model.operation import Operation, Value
from mlir_passes.patterns import operands
from mlir_passes.rewriter.drafts import AnyValue, NewRegion, NewValue, name_of

if TYPE_CHECKING:
    from mlir_passes.rewriter.conversion import Conversion, Part


def rebuild(conversion: Conversion, op: Operation, converted: Sequence[Carried]) -> None:
    parts = {it: conversion.parts(it.outputs[0]) for it in converted}
    taken = {at: parts[it] for it in converted for user, at in it.uses if user is op}
    given = {value: parts[it] for it in converted for value in it.outputs}
    build = conversion.at(op)
    passed = {
        use: conversion.converted(build, value, taken[at]) if at in taken else [value]
        for at, (use, value) in enumerate(zip(op.form.operands, operands(op), strict=True))
    }
    groups = {
        name: [value for use in uses for value in passed[use]]
        for name, uses in op.form.operand_groups.items()
    }

    def standing_for(old: Value, new: Sequence[AnyValue]) -> AnyValue | None:
        place = conversion.at(old.op or old.block)
        return conversion.replacement(place, old, new) if old in given else new[0]

    regions = []
    for region in op.regions:
        arguments = {value: _declared(value, given) for value in region.blocks[0].arguments}
        for old, new in arguments.items():
            conversion.rewriter.replace_value(old, standing_for(old, new))
        regions.append(NewRegion([value for new in arguments.values() for value in new], region))
    results = {value: _declared(value, given) for value in op.results}
    attributes = conversion.carrier_attributes(
        op,
        [len(taken.get(at, ())) for at in range(len(passed))],
        [len(given.get(value, ())) for value in results],
    )
    rebuilt = build.op(op.name, groups, (), attributes, regions=regions)
    rebuilt.results = [value for new in results.values() for value in new]
    for value in rebuilt.results:
        value.op = rebuilt
    build.replace(*(standing_for(old, new) for old, new in results.items()))


def _declared(old: Value, given: Mapping[Value, Sequence[Part]]) -> list[NewValue]:
    name, location = name_of(old), old.location
    if old not in given:
        return [NewValue(old.type, name, None, location)]
    return [NewValue(it.type, name + it.suffix, None, location) for it in given[old]]
