"""Works out the operand and result types that an op's custom syntax leaves out."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from mlir_ir.model.definitions import OpDef
from mlir_ir.model.elements import type_of
from mlir_ir.model.form import Form, Operand, Typed
from mlir_ir.model.types import UNKNOWN, Type
from mlir_ir.ods.constraints.evaluate import Evaluator, Expression, values_named
from mlir_ir.ods.groups import grouped
from mlir_ir.ods.hooks import infers
from mlir_ir.ods.spelling import type_from

_Types = Type | tuple[Type, ...]


class _Ways(NamedTuple):
    """How a group's types can be found: its one `fixed` type, or from another field's."""

    fixed: Type | None
    sources: list[tuple[str, Expression]]


def infer_types(definition: OpDef, form: Form) -> None:
    """Types the operands in `form.operand_groups` that have no type, and adds to
    `form.result_groups` the groups that it lacks.

    A single result that cannot be inferred is UNKNOWN; any other such group stays absent.
    `form.operands` and `form.attributes` must be set, and `form.results` is left to the caller.
    """
    if definition.inference is None:
        definition.inference = _ways(definition)
    ways: dict[str, _Ways] = definition.inference
    pending = [name for name, group in form.operand_groups.items() if _untyped(group)]
    hook = infers.one(definition.name) if definition.hooked and not form.result_groups else None
    results = [field for field in definition.results if field.name not in form.result_groups]
    if hook:
        _resolve(definition, form, ways, pending)
        types = hook(form)
        typed = [Typed(type_, form.span) for type_ in types or ()]
        if types is not None and (groups := grouped(definition.results, typed)):
            form.result_groups.update(groups)
            results = []
    _resolve(definition, form, ways, pending + [field.name for field in results])
    for field in results:
        if field.arity == "one" and field.name not in form.result_groups:
            form.result_groups[field.name] = [Typed(UNKNOWN, form.span)]


def _untyped(operands: Sequence[Operand]) -> bool:
    return bool(operands) and operands[0].type is UNKNOWN and operands[0].type_span is None


def _resolve(definition: OpDef, form: Form, ways: dict[str, _Ways], pending: list[str]) -> None:
    while pending:
        left = [name for name in pending if not _settle(definition, form, name, ways[name])]
        if len(left) == len(pending):
            return
        pending = left


def _settle(definition: OpDef, form: Form, name: str, ways: _Ways) -> bool:
    types = ways.fixed or _derived(definition, form, ways.sources)
    if types is None:
        return False
    operands = form.operand_groups.get(name)
    if operands is None:
        is_single = any(each.name == name and each.arity == "one" for each in definition.results)
        if is_single == isinstance(types, tuple):
            return False
        listed = types if isinstance(types, tuple) else (types,)
        form.result_groups[name] = [Typed(type_, form.span) for type_ in listed]
    elif isinstance(types, tuple):
        # A wrong count is for the relation to report.
        for operand, type_ in zip(operands, types, strict=False):
            operand.type = type_
    else:
        for operand in operands:
            operand.type = types
    return True


def _derived(definition: OpDef, form: Form, sources: list[tuple[str, Expression]]) -> _Types | None:
    for source, expression in sources:
        values = values_named(form, source)
        given: _Types | None
        if values is None:
            given = type_of(form.attributes.get(source))
        elif expression == "each":
            given, expression = tuple(value.type for value in values), "self"
        else:
            given = values[0].type if values else None
        if given is not None and given is not UNKNOWN:
            types: _Types | None = Evaluator(definition.dialects).value(expression, given)
            if isinstance(types, Type | tuple):
                return types
    return None


def _ways(op: OpDef) -> dict[str, _Ways]:
    fields = (*op.operands, *op.results)
    ways = {
        field.name: _Ways(type_from(field.buildable, op.dialects) if field.buildable else None, [])
        for field in fields
    }
    lists = {field.name for field in fields if field.arity in ("variadic", "nested")}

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
