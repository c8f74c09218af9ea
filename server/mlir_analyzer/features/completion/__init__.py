"""What may be typed at the cursor."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mlir_analyzer.features.completion.attributes import attribute_items, name_items
from mlir_analyzer.features.completion.items import Item
from mlir_analyzer.features.completion.names import (
    alias_item,
    aliases_for,
    block_items,
    symbol_items,
    value_items,
)
from mlir_analyzer.features.completion.ops import op_items
from mlir_analyzer.features.completion.terms import case_items, parameter_items, term_item
from mlir_analyzer.features.completion.types import SCALARS, type_items
from mlir_analyzer.features.lit.completion import capture_items
from mlir_analyzer.features.syntax.half_typed import HalfTyped, half_typed
from mlir_analyzer.features.syntax.notation import TemplatePiece
from mlir_analyzer.features.syntax.templates import is_bracketed, stand_in
from mlir_ir.analysis.document import Document
from mlir_ir.dialects.xegpu import descriptors, layouts
from mlir_ir.findings import Span
from mlir_ir.model.section import Alias
from mlir_ir.ods.registry import Dialects

# The shaped types, and the attributes that may follow their element type.
_SHAPED = {
    "vector": (),
    "tensor": (),
    "memref": (),
    f"!{descriptors.TENSOR_DESC}": (layouts.LAYOUT, descriptors.BLOCK, descriptors.SCATTER),
    f"!{descriptors.MEM_DESC}": (descriptors.MEM_LAYOUT,),
}
_SIZES = re.compile(r"(?:\d*x)*").match


class Completions(NamedTuple):
    """The best come first, and each replaces `span`. More typing can bring others.

    `placeholder` is the text in `span`, if a snippet left it there: it is not the start of any.
    """

    span: Span
    items: list[Item]
    placeholder: str = ""


def complete(document: Document, offset: int, trigger: str | None = None) -> Completions:
    """`trigger` is the character that made the editor ask. A `[` asks only for captures."""
    if captures := capture_items(document.source, offset):
        return Completions(*captures)
    typed = None if trigger == "[" else half_typed(document, offset)
    if typed is None:
        return Completions((offset, offset), [])
    if _at_element(typed):
        sizes = _SIZES(typed.word)
        assert sizes
        typed = typed._replace(start=typed.start + sizes.end(), word=typed.word[sizes.end() :])
        if not sizes[0] and not typed.word:
            return Completions((offset, offset), [])
    unique: dict[str, Item] = {}
    for item in () if typed.word[:1].isdigit() else _items(document, typed):
        unique.setdefault(item.label, item)
    left_by_snippet = any(stand_in(it) == typed.word for it in typed.template if it.kind != "word")
    untouched = left_by_snippet and not any(label.startswith(typed.word) for label in unique)
    return Completions(
        (typed.start, offset), list(unique.values()), typed.word if untouched else ""
    )


def _items(document: Document, typed: HalfTyped) -> Iterable[Item]:
    sigil, tokens, dialects = typed.word[:1], typed.tokens, document.dialects
    if typed.names_op:
        declares = sigil in ("%", "^", "@", "#", "!")
        return () if declares else op_items(document, typed.start, typed.word)
    if sigil in ("%", "^", "@"):
        return _named(sigil, typed, dialects)
    if sigil == "!" or _at_element(typed):
        return type_items(typed, dialects)
    bracket = tokens.unclosed[-1] if tokens.unclosed else -1
    if tokens.at(bracket) == "{":
        return _in_dictionary(typed, bracket, dialects)
    if tokens.at(bracket) == "<" and (items := list(_in_term(typed, bracket, dialects))):
        return items
    if sigil == "#":
        return attribute_items(typed, None, dialects)
    if isinstance(typed.owner, Alias) and tokens.last == "=" and bracket < 0:
        is_type = typed.owner.name.startswith("!")
        return type_items(typed, dialects) if is_type else attribute_items(typed, None, dialects)
    return _from_template(typed, dialects)


def _at_element(typed: HalfTyped) -> bool:
    """Whether the cursor is in a shaped type's sizes or element type."""
    tokens = typed.tokens
    bracket = tokens.unclosed[-1] if tokens.unclosed else -1
    shaped = tokens.at(bracket) == "<" and tokens.at(bracket - 1) in _SHAPED
    return shaped and "," not in tokens.within(bracket)


def _in_dictionary(typed: HalfTyped, bracket: int, dialects: Dialects) -> Iterable[Item]:
    inside, definition = typed.tokens.within(bracket), typed.definition
    if not inside or inside[-1] == ",":
        nested = typed.tokens.at(bracket - 1) == "="
        return () if nested else name_items(typed)
    if inside[-1] == "=" and len(inside) > 1:
        field = definition.attribute(inside[-2]) if definition else None
        return attribute_items(typed, field, dialects)
    return type_items(typed, dialects) if inside[-1] == ":" else ()


def _in_term(typed: HalfTyped, bracket: int, dialects: Dialects) -> Iterator[Item]:
    head, inside = typed.tokens.at(bracket - 1), typed.tokens.within(bracket)
    if head in _SHAPED and inside[-1:] == [","]:
        if not _SHAPED[head]:
            yield from attribute_items(typed, None, dialects)
        aliases = aliases_for(typed, "#")
        yield from (
            alias_item(it) for it in aliases if getattr(it.value, "name", 0) in _SHAPED[head]
        )
        yield from (
            term_item(name, False, dialects) for name in _SHAPED[head] if dialects.attribute(name)
        )
    elif head == "array" and not inside:
        yield from (Item(name, "type") for name in SCALARS if name != "index")
    elif head[:1] in ("#", "!") and not typed.word.startswith("#"):
        name, is_type = head[1:], head[0] == "!"
        if "." not in name and not inside:
            names = (dialects.type_names if is_type else dialects.attribute_names)(name)
            yield from (Item(each.partition(".")[2], "keyword") for each in names)
        elif "." not in name:
            name, inside = f"{name}.{inside[0]}", inside[1:]
        if definition := dialects.term(name, is_type):
            yield from parameter_items(definition, inside)
    else:
        # A format lets an attribute's `#dialect.mnemonic` be left out.
        for place in typed.places:
            field = typed.template[place.piece].field
            if place.inside and field and field.term and (term := dialects.attribute(field.term)):
                yield from parameter_items(term, inside)


def _from_template(typed: HalfTyped, dialects: Dialects) -> Iterator[Item]:
    tokens = typed.tokens
    for place in typed.places:
        if not place.inside:
            yield from _for_piece(typed, typed.template[place.piece], dialects)
    vague = all(it.inside or typed.template[it.piece].kind == "any" for it in typed.places)
    in_types = tokens.last in (",", "(") and (":" in tokens.texts or "->" in tokens.texts)
    if vague and (tokens.last in (":", "->", "to") or in_types):
        yield from type_items(typed, dialects)


def _for_piece(typed: HalfTyped, piece: TemplatePiece, dialects: Dialects) -> Iterable[Item]:
    field, definition = piece.field, typed.definition
    if piece.kind == "word":
        return [Item(piece.text, "keyword")] if piece.text.isidentifier() else []
    if piece.kind == "type":
        return type_items(typed, dialects)
    if piece.kind == "attribute" and definition and field and field.enum:
        quoted = '"{}"' if definition.hand_written else "{}"
        shape = "<{}>" if is_bracketed(definition, field) else quoted
        return case_items(definition.name, field.enum, shape)
    if piece.kind == "attribute":
        return attribute_items(typed, field, dialects)
    sigil = {"value": "%", "index": "%", "block": "^", "symbol": "@"}.get(piece.kind)
    declares = field is not None and field.storage == "symbol_name"
    return _named(sigil, typed, dialects) if sigil and not declares else ()


def _named(sigil: str, typed: HalfTyped, dialects: Dialects) -> Iterable[Item]:
    if sigil == "%":
        return value_items(typed, dialects)
    return block_items(typed) if sigil == "^" else symbol_items(typed)
