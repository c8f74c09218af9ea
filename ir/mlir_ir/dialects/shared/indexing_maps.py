"""Loop nests in which an affine map gives the element of each operand that an iteration uses."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.index_lists import entry_span
from mlir_ir.findings import Finding, ParseError, UnreadableError, counted, misspelt
from mlir_ir.model.affine import AffineMapAttr
from mlir_ir.model.attributes import ArrayAttr, DialectAttr, DictionaryAttr, StringAttr
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.types import DYNAMIC, Shape
from mlir_ir.ods.term_format import make_attribute

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser

Maps = Sequence[AffineMapAttr]
_ITERATORS = ("parallel", "reduction")


def parse_loop_dictionary(parser: OpParser) -> None:
    """The leading dictionary, or its alias, in which iterator types are written as strings."""
    form, start = parser.form, parser.start
    if parser.token == "{":
        parser.attr_dict()
    else:
        if parser.token[:1] != "#":
            parser.expected("a dictionary with indexing_maps and iterator_types")
        dictionary, span = parser.attribute(), parser.since(start)
        if not isinstance(dictionary, DictionaryAttr):
            if not dictionary.exact:
                raise UnreadableError
            parser.fail("invalid-attribute", span, f"expected a dictionary, not {dictionary}")
        for name, value in dictionary.entries.items():
            parser.set_attribute(name, value, span)
    written = form.attributes.get("iterator_types")
    if written is not None and not written.exact:
        raise UnreadableError
    if not isinstance(written, ArrayAttr):
        parser.fail("missing-attribute", parser.since(start), "this needs a list of iterator_types")
    enum = f"{form.name.partition('.')[0]}.iterator_type"
    iterators = []
    for index, each in enumerate(written.values):
        if not isinstance(each, StringAttr) or each.value not in _ITERATORS:
            at = entry_span(form, "iterator_types", index) or form.span
            message = f'an iterator type is "parallel" or "reduction", not {each}'
            choices = [f'"{name}"' for name in _ITERATORS]
            finding = misspelt("unknown-keyword", at, message, each.text, choices)
            # Under an alias, the text to replace is not in this op.
            raise ParseError(finding if form.text[at[0]] == '"' else finding._replace(fix=None))
        iterators.append(make_attribute(parser.environment.dialects, enum, value=each.value))
    form.attributes["iterator_types"] = ArrayAttr(iterators)


def iterator_types(form: Form) -> list[str] | None:
    """None if one of them is not known."""
    listed = form.attr("iterator_types", ArrayAttr)
    if listed is None:
        return None
    known = [each.params["value"] for each in listed.values if isinstance(each, DialectAttr)]
    return known if len(known) == len(listed.values) else None


def written_maps(form: Form, attribute: str = "indexing_maps") -> Maps | None:
    """None if the attribute is absent, or is not known to be a list of maps."""
    listed = form.attr(attribute, ArrayAttr)
    if listed is None:
        return None
    maps = [each for each in listed.values if isinstance(each, AffineMapAttr)]
    return maps if len(maps) == len(listed.values) else None


def maps_fault(form: Form, maps: Maps, loops: int, shapes: Sequence[Shape]) -> Finding | None:
    """Why the maps do not lead from `loops` loops to operands of those shapes' ranks."""
    if len(maps) != len(shapes):
        message = f"this has {counted(len(shapes), 'operand')}, but"
        at = form.at("indexing_maps")
        return Finding("count-mismatch", at, f"{message} {counted(len(maps), 'indexing map')}")
    for index, (operand, map_, shape) in enumerate(zip(form.operands, maps, shapes, strict=True)):
        if len(map_.results) != len(shape):
            message = f"{operand.type} has rank {len(shape)}, but is indexed by {map_}"
            return Finding("rank-mismatch", operand, message)
        if map_.symbols or map_.dims != loops:
            message = f"{map_} must have no symbols, and a dimension for each of"
            at = entry_span(form, "indexing_maps", index)
            return Finding("invalid-attribute", at, f"{message} {counted(loops, 'loop')}")
    return None


def permutations_fault(form: Form, maps: Maps) -> Finding | None:
    for index, map_ in enumerate(maps):
        if not map_.is_projected_permutation():
            message = f"each result of {map_} must be a different dimension"
            return Finding("invalid-attribute", entry_span(form, "indexing_maps", index), message)
    return None


def extents_fault(form: Form, maps: Maps, loops: int, shapes: Sequence[Shape]) -> Finding | None:
    """Why the operands' sizes do not agree on each loop's extent. `maps_fault` must find nothing.

    The first operand dimension that a loop indexes directly sets that loop's extent.
    """
    extents: dict[int | None, int] = {}
    for map_, shape in zip(maps, shapes, strict=True):
        for loop, size in zip(map_.result_dims, shape, strict=True):
            extents.setdefault(loop, size)
    for loop in range(loops):
        if loop not in extents:
            message = f"no operand is indexed by d{loop} alone, so that loop has no extent"
            return Finding("invalid-attribute", form.at("indexing_maps"), message)
    if any(extents[loop] == DYNAMIC for loop in range(loops)):
        return None
    first, last = [0] * loops, [extents[loop] - 1 for loop in range(loops)]
    for operand, map_, shape in zip(form.operands, maps, shapes, strict=True):
        for dimension, (index, size) in enumerate(zip(map_.results, shape, strict=True)):
            if size in (DYNAMIC, 0):
                continue
            subject = f"dimension {dimension} of {operand.type} is {size}"
            if index.kind == "dim":
                if size != extents[index.value]:
                    message = f"{subject}, but its loop {index} has {extents[index.value]} steps"
                    return Finding("shape-mismatch", _unless_wrapped(form, operand), message)
                continue
            for reached in index.evaluate(first), index.evaluate(last):
                if reached is not None and not 0 <= reached < size:
                    message = f"{subject}, but its index {index} reaches {reached}"
                    return Finding("out-of-bounds", _unless_wrapped(form, operand), message)
    return None


def _unless_wrapped(form: Form, operand: Operand) -> Operand | None:
    """An op over several lines is blamed as a whole, since the slip may be on any of them."""
    before = form.text[form.span[1] : operand.span[0]]
    return None if "\n" in before or "\r" in before else operand
