"""Works out the operand and result types that an op's custom syntax leaves out."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from mlir_ir.model.definitions import Field, OpDef
from mlir_ir.model.elements import type_of
from mlir_ir.model.form import Form
from mlir_ir.model.types import UNKNOWN, Type
from mlir_ir.ods.constraints.evaluate import Evaluator, Expression, values_named
from mlir_ir.ods.spelling import type_from

_Types = Type | tuple[Type, ...]


class _Ways(NamedTuple):
    """How a group's types can be found: its one `fixed` type, or from another field's.

    A source's expression is "each" when two lists match one for one.
    """

    fixed: Type | None
    sources: list[tuple[str, Expression]]


def infer_types(form: Form, untyped: Sequence[Field]) -> dict[str, Sequence[Type]]:
    """The types of those groups that the op's table determines, from its other types.

    One type stands for every operand of a group.
    """
    op = form.definition
    assert op
    if op.inference is None:
        op.inference = _ways(op)
    found: dict[str, Sequence[Type]] = {}
    while untyped:
        left = []
        for field in untyped:
            fixed, sources = op.inference[field.name]
            types = fixed or _derived(form, op, sources, found)
            if isinstance(types, tuple):
                found[field.name] = types
            elif types and (field.arity == "one" or field.name in form.operand_groups):
                found[field.name] = (types,)
            else:
                left.append(field)
        if len(left) == len(untyped):
            break
        untyped = left
    return found


def _derived(
    form: Form, op: OpDef, sources: list[tuple[str, Expression]], found: dict[str, Sequence[Type]]
) -> _Types | None:
    for source, expression in sources:
        values = values_named(form, source)
        if values is None:
            types: Sequence[Type] = [type_of(form.attributes.get(source)) or UNKNOWN]
        else:
            types = found.get(source) or [value.type for value in values]
        if types and types[0] is UNKNOWN:
            continue
        if expression == "each":
            return tuple(types)
        if types and expression == "self":
            return types[0]
        subject = tuple(types) if _is_list(op, source) else next(iter(types), None)
        derived = Evaluator(op.dialects).value(expression, subject)
        if isinstance(derived, (Type, tuple)):
            return derived
    return None


def _is_list(op: OpDef, name: str) -> bool:
    fields = (*op.operands, *op.results)
    return any(field.name == name and field.arity in ("variadic", "nested") for field in fields)


def _ways(op: OpDef) -> dict[str, _Ways]:
    fields = (*op.operands, *op.results)
    ways = {
        field.name: _Ways(type_from(field.buildable, op.dialects) if field.buildable else None, [])
        for field in fields
    }
    lists = {field.name for field in fields if _is_list(op, field.name)}

    def equate(names: Sequence[str], each: bool = False) -> None:
        for source, target in permutations(names, 2):
            if target in ways:
                both_lists = each and source in lists and target in lists
                ways[target].sources.append((source, "each" if both_lists else "self"))

    for relation in op.relations:
        match relation:
            case ["same", "type", *names]:
                equate(names, each=True)
            case ["derived" | "suggested", source, target, expression] if target in ways:
                both_lists = expression == "self" and source in lists and target in lists
                ways[target].sources.append((source, "each" if both_lists else expression))
    if "SameOperandsAndResultType" in op.traits:
        equate(list(ways))
    elif "SameTypeOperands" in op.traits:
        equate([field.name for field in op.operands])
    return ways
