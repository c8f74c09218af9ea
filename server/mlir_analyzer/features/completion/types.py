"""Types: first those that the op's own operands suggest, and then every kind."""

from collections.abc import Iterator

from mlir_analyzer.features.completion.items import Item
from mlir_analyzer.features.completion.names import alias_item, aliases_for, allows
from mlir_analyzer.features.completion.terms import dialect_term_items
from mlir_analyzer.features.lookup.likely_types import shown_types
from mlir_analyzer.features.lookup.visible import AliasSpeller, visible_values
from mlir_analyzer.features.syntax.half_typed import HalfTyped
from mlir_analyzer.features.syntax.matching import TemplatePlace
from mlir_ir.dialects.xegpu.block_ops import loaded_shape
from mlir_ir.dialects.xegpu.descriptors import TensorDesc, per_word
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import DYNAMIC, FLOAT_WIDTHS, UNKNOWN, Type, VectorType
from mlir_ir.ods.parser.builtin_types import BODIES
from mlir_ir.ods.registry import Dialects

SCALARS = ("index", "i1", "i8", "i16", "i32", "i64", "ui8", "ui32", "ui64", *FLOAT_WIDTHS)
# What the snippets of the builtin types without sizes hold.
_UNSHAPED = {"complex": "${1:f32}", "tuple": "$1"}
_MOST_NEARBY = 12
_LONGEST_OFFERED = 400


def type_items(typed: HalfTyped, dialects: Dialects) -> Iterator[Item]:
    if typed.op and not any(typed.tokens.at(it) == "<" for it in typed.tokens.unclosed):
        suggested = _suggested(typed, typed.op, dialects)
        yield from (it for it in suggested if len(it.label) <= _LONGEST_OFFERED)
    yield from map(alias_item, aliases_for(typed, "!"))
    if typed.word.startswith("!"):
        yield from dialect_term_items(typed.word, dialects)
        return
    yield from (Item(name, "type") for name in SCALARS)
    for name in sorted(BODIES, key=_UNSHAPED.__contains__):
        body = _UNSHAPED.get(name, "${1:4}x${2:f32}")
        yield Item(name, "type", snippet=f"{name}<{body}>")


def _suggested(typed: HalfTyped, op: Operation, dialects: Dialects) -> Iterator[Item]:
    names = [reference.partition("#")[0] for _, reference in typed.values]
    types = shown_types(visible_values(op, also=names), dialects)
    visible = {it.reference: it for it in types if types[it] is not UNKNOWN}
    values = [visible[reference] for _, reference in typed.values if reference in visible]
    place = next((it for it in typed.places if typed.template[it.piece].kind == "type"), None)
    field = typed.template[place.piece].field if place else None
    if typed.definition and field in typed.definition.results:
        if values and (loaded := _loaded(typed, types[values[0]])):
            yield Item(loaded.text, "type", "what this load gives")
        # A result is more often like the last operand, such as an accumulator, than the first.
        values.reverse()
    values += list({types[it].text: it for it in visible.values()}.values())[:_MOST_NEARBY]
    own = visible.get(_described(typed, place)) if place else None
    spelt = AliasSpeller(op)
    for value in [own, *values]:
        if value and (value is own or allows(typed, field, types[value])):
            kind = "likely type" if value.type is UNKNOWN else "type"
            label = spelt.type_of(value, types[value])
            yield Item(label, "type", f"the {kind} of {value.reference}")


def _described(typed: HalfTyped, place: TemplatePlace) -> str:
    """The value whose type a slot is for, if that is known."""
    values = typed.values_of(place, typed.template[place.piece].text)
    given = sum(index == place.piece for index, _ in place.filled)
    return values[given] if given < len(values) else ""


def _loaded(typed: HalfTyped, source: Type) -> Type | None:
    desc, texts = TensorDesc.of(source), typed.tokens.texts
    loads = typed.definition and typed.definition.name in ("xegpu.load_nd", "xegpu.load")
    if not loads or not desc or DYNAMIC in desc.shape:
        return None
    transpose = tuple(reversed(range(desc.rank))) if "transpose" in texts else None
    packing = per_word(desc.element) if "packed" in texts else 0
    return VectorType(loaded_shape(desc, transpose, packing), desc.element)
