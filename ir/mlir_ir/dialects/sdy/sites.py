"""Where an op holds shardings, and which type each one is for."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mlir_ir.dialects.sdy.shardings import SHARDING, Sharding, held, shardings_in
from mlir_ir.dialects.shared.calls import signature_of
from mlir_ir.dialects.shared.type_lists import types_of
from mlir_ir.findings import Span
from mlir_ir.model.attributes import ArrayAttr, Attribute, DictionaryAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Value
from mlir_ir.model.types import TupleType, Type
from mlir_ir.syntax.cursor import STRING

# The attributes in which Shardy's own ops keep the shardings of their results.
_OF_RESULTS = ("sharding", "out_sharding", "out_shardings")
_INSIDE = rf'(?:{STRING}|[^<>"])*+'
_WRITTEN = re.compile(rf"<\s*(?:@|mesh\s*<{_INSIDE}>){_INSIDE}>")


class Site(NamedTuple):
    """`type` is None for a sharding that has no value to go with it."""

    at: Span | None
    sharding: Sharding
    type: Type | None


def _sites(
    form: Form, whole: Span | None, pairs: Sequence[tuple[Sharding, Type | None]]
) -> list[Site]:
    """Where an alias hides a sharding, each has the place of the whole."""
    spans = [match.span() for match in _WRITTEN.finditer(form.text, *(whole or (0, 0)))]
    places = spans if len(spans) == len(pairs) else [whole] * len(pairs)
    return [Site(at, *pair) for at, pair in zip(places, pairs, strict=True)]


def types_for(form: Form, attribute: str) -> list[Type]:
    """Those that an attribute's shardings are for. A lone tuple has one for each element."""
    types = types_of(form.operands if attribute == "in_shardings" else form.results)
    lone = types[0] if len(types) == 1 and attribute == SHARDING else None
    return list(lone.elements) if isinstance(lone, TupleType) else types


def sites_in(form: Form, attribute: str) -> list[Site]:
    types, shardings = types_for(form, attribute), shardings_in(form.attributes.get(attribute))
    pairs = [(it, types[at] if at < len(types) else None) for at, it in enumerate(shardings or ())]
    return _sites(form, form.at(attribute), pairs)


def parameter_shardings(function: Form, attribute: str) -> dict[int, tuple[Attribute, Type]]:
    """By the index of each argument ("arg_attrs") or result ("res_attrs") that has one."""
    signature, every = signature_of(function), function.attr(attribute, ArrayAttr)
    if not signature or not every:
        return {}
    types = signature.inputs if attribute == "arg_attrs" else signature.results
    return {
        index: (each.entries[SHARDING], type_)
        for index, (each, type_) in enumerate(zip(every.values, types, strict=False))
        if isinstance(each, DictionaryAttr) and SHARDING in each.entries
    }


def parameter_sites(function: Form) -> list[Site]:
    # In custom syntax, both attributes have the place of the whole signature.
    by_place: dict[Span | None, list[tuple[Sharding, Type | None]]] = {}
    for name in "arg_attrs", "res_attrs":
        for attribute, type_ in parameter_shardings(function, name).values():
            if sharding := held(attribute, "sharding"):
                by_place.setdefault(function.at(name), []).append((sharding, type_))
    return [site for whole, pairs in by_place.items() for site in _sites(function, whole, pairs)]


def result_attribute(form: Form) -> str:
    """The attribute that would hold the shardings of an op's results."""
    own = (name for name in _OF_RESULTS if form.definition and form.definition.attribute(name))
    return next(own, SHARDING) if form.name.startswith("sdy.") else SHARDING


def all_sites(form: Form) -> list[Site]:
    own = (*sites_in(form, "in_shardings"), *sites_in(form, result_attribute(form)))
    return [*own, *parameter_sites(form)]


def sharding_of(value: Value) -> Sharding | None:
    """The sharding that is written where a value is defined."""
    parent, index = value.block.region.parent, value.index
    if value.op:
        attribute = value.op.form.attributes.get(result_attribute(value.op.form))
    elif not parent or value.block is not value.block.region.blocks[0]:
        return None
    # In a manual computation, an argument is only a part of what its sharding describes.
    elif parent.name == "sdy.named_computation":
        attribute = parent.form.attributes.get("in_shardings")
    else:
        found = parameter_shardings(parent.form, "arg_attrs").get(index)
        attribute, index = found[0] if found else None, 0
    shardings = shardings_in(attribute) or ()
    return shardings[index] if index < len(shardings) else None
