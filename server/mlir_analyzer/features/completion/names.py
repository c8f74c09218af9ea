"""The values, blocks, symbols and aliases that can be named at a place."""

from collections.abc import Iterator

from mlir_analyzer.features.completion.items import Item
from mlir_analyzer.features.lookup.likely_types import shown_types
from mlir_analyzer.features.lookup.names import scope_of
from mlir_analyzer.features.lookup.symbol_lookup import symbol_named
from mlir_analyzer.features.lookup.visible import (
    symbols_in,
    visible_aliases,
    visible_blocks,
    visible_symbols,
    visible_values,
)
from mlir_analyzer.features.prose.page import shortened
from mlir_analyzer.features.syntax.half_typed import HalfTyped
from mlir_analyzer.features.syntax.matching import TemplatePlace
from mlir_ir.model.attributes import SymbolRefAttr
from mlir_ir.model.definitions import Field
from mlir_ir.model.elements import ElementsAttr
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.section import Alias
from mlir_ir.model.term import Term, differ, listed
from mlir_ir.model.types import UNKNOWN, Type
from mlir_ir.ods.constraints.fields import constraint_of
from mlir_ir.ods.registry import Dialects

_LONGEST_DETAIL = 160
_UNIFORM = frozenset(("SameOperandsAndResultType", "SameTypeOperands"))


def value_items(typed: HalfTyped, dialects: Dialects) -> list[Item]:
    """Those of a fitting type first, and among equals the nearest."""
    op = typed.op
    if op is None:
        return []
    kinds = {typed.template[place.piece].kind: place for place in typed.places[::-1]}
    place = kinds.get("value") or kinds.get("index")
    if "new" in kinds and not place:
        return []
    values = visible_values(op, typed.word.partition("#")[0] or "%")
    field = typed.template[place.piece].field if place else None
    types = shown_types(values, dialects)
    needed = _needed_type(typed, op, place, types)

    def misfit(value: Value) -> tuple[bool, bool]:
        unknown = types[value] is UNKNOWN
        other = needed is not None and (unknown or differ(types[value], needed))
        return other, unknown or not allows(typed, field, types[value])

    def detail(value: Value) -> str:
        if types[value] is UNKNOWN:
            return ""
        return _detail(types[value]) + ("?" if value.type is UNKNOWN else "")

    return [Item(value.reference, "value", detail(value)) for value in sorted(values, key=misfit)]


def allows(typed: HalfTyped, field: Field | None, term: Term) -> bool:
    if field is None or typed.definition is None:
        return True
    constraint = constraint_of(field.facts, typed.definition.dialects)
    return constraint is None or constraint.allows(term) is not False


def block_items(typed: HalfTyped) -> Iterator[Item]:
    for block in visible_blocks(typed.op.block.region.scope, typed.word or "^") if typed.op else ():
        types = listed(argument.type for argument in block.arguments)
        yield Item(block.label, "block", shortened(types, _LONGEST_DETAIL))


def symbol_items(typed: HalfTyped) -> Iterator[Item]:
    if typed.op is None:
        return
    scope, texts, prefix = scope_of(typed.op), typed.tokens.texts, typed.word[1:]
    path: list[str] = []
    while len(texts) > 2 and texts[-2:] == [":", ":"] and texts[-3].startswith("@"):
        path, texts = [texts[-3][1:].strip('"'), *path], texts[:-3]
    if path:
        table = symbol_named(path, scope, typed.op)
        bodies = table.bodies if table else ()
        ops = [op for body in bodies for op in symbols_in(body.scope, prefix)]
    else:
        ops = visible_symbols(scope, prefix)
    for op in ops:
        if op is not typed.op:
            type_ = op.form.attributes.get("function_type") or op.form.attributes.get("type")
            label = SymbolRefAttr(op.plan.symbol or "").text
            yield Item(label, "symbol", _detail(type_) if type_ else op.name)


def aliases_for(typed: HalfTyped, sigil: str) -> list[Alias]:
    if typed.owner is None or typed.owner.segment is None:
        return []
    prefix = typed.word if typed.word.startswith(sigil) else sigil
    return visible_aliases(scope_of(typed.owner).section, typed.owner.segment, prefix)


def alias_item(alias: Alias) -> Item:
    value = alias.value.type if isinstance(alias.value, ElementsAttr) else alias.value
    return Item(alias.name, "alias", "" if value is UNKNOWN else _detail(value))


def _needed_type(
    typed: HalfTyped, op: Operation, place: TemplatePlace | None, types: dict[Value, Type]
) -> Type | None:
    """What the rest of the op says, if it is there; or else the type of a twin operand."""
    slot = len(op.form.result_names) + len(typed.values)
    for operand in op.form.operands if typed.word and op.form.understood else ():
        if operand.slot == slot and operand.type is not UNKNOWN:
            return operand.type
    if place and typed.definition and typed.values and _UNIFORM & typed.definition.traits:
        return next((types[it] for it in types if it.reference == typed.values[0][1]), None)
    return None


def _detail(term: Term) -> str:
    return shortened(term.text, _LONGEST_DETAIL)
