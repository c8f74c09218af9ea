"""The names and values in an op's dictionaries, and attributes anywhere."""

from collections.abc import Iterator

from mlir_analyzer.features.completion.items import Item
from mlir_analyzer.features.completion.names import alias_item, aliases_for, allows
from mlir_analyzer.features.completion.terms import (
    about,
    dialect_term_items,
    key_item,
    term_item,
    truth_items,
)
from mlir_analyzer.features.syntax.half_typed import HalfTyped
from mlir_ir.dialects.xegpu.layouts import LAYOUT, SLICE
from mlir_ir.model.definitions import Field
from mlir_ir.ods.enums import enum_attribute
from mlir_ir.ods.registry import Dialects

_BUILTIN = {
    "dense": "dense<$1>",
    "array": "array<${1:i64}: $2>",
    "affine_map": "affine_map<(${1:d0}) -> ($2)>",
    "affine_set": "affine_set<(${1:d0}) : ($2)>",
    "strided": "strided<[$1]>",
}


def name_items(typed: HalfTyped) -> Iterator[Item]:
    """The op's attributes, less those that are given or that its syntax spells in its own way."""
    definition = typed.definition
    if definition is None:
        return
    spelt = {piece.text for piece in typed.template}
    given = {*typed.tokens.texts, *(typed.op.form.attributes if typed.op else ())} - {typed.word}
    for field in definition.attributes:
        # The numbers of a list such as `[%i, 0]`.
        stem = field.name.removeprefix("const_").removeprefix("static_")
        listed = stem in spelt or f"dynamic_{stem}" in spelt
        if field.name in given or (not typed.generic and (listed or field.name in spelt)):
            continue
        if field.storage == "unit":
            yield Item(field.name, "field", about=about(definition.name, field.name))
        else:
            array = f"array<{field.value_type}: $1>" if field.storage == "dense_array" else "$1"
            yield key_item(definition.name, field.name, array)


def attribute_items(typed: HalfTyped, field: Field | None, dialects: Dialects) -> Iterator[Item]:
    """What may be the value of a field, or of any attribute."""
    definition = typed.definition
    if definition and field and field.enum:
        for case in field.enum.cases:
            text = enum_attribute(definition, field.name, [case]).text
            yield Item(text, "case", case, about(definition.name, case))
    aliases = aliases_for(typed, "#")
    fitting = [alias for alias in aliases if allows(typed, field, alias.value)]
    yield from map(alias_item, fitting if field and field.enum else [*fitting, *aliases])
    if field and (field.enum or field.storage == "bool"):
        yield from truth_items(field)
        return
    if field and field.term:
        yield term_item(field.term, False, dialects)
    elif field and definition and definition.name.startswith("xegpu.") and "layout" in field.name:
        yield from (term_item(name, False, dialects) for name in (LAYOUT, SLICE))
    if typed.word.startswith("#"):
        yield from dialect_term_items(typed.word, dialects)
    else:
        yield from (Item(name, "attribute", snippet=text) for name, text in _BUILTIN.items())
        yield from (Item(name, "keyword") for name in ("true", "false"))
