"""The types and the layouts of results, where an op's text does not show them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mlir_analyzer.features.lookup.extents import segments_in
from mlir_analyzer.features.lookup.functions import function_around
from mlir_analyzer.features.lookup.likely_types import likely_results
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.places import Places, extent
from mlir_ir.dialects.xegpu.distribution import Distribution, layout_of
from mlir_ir.model.elements import type_of
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import UNKNOWN, FunctionType, VectorType, dims
from mlir_ir.ods.registry import Dialects

_COUNT = re.compile(r"%(?:\s*:\s*\d+)?")
# The end of a line, or a region.
_BREAK = re.compile(r"[\r\n\0]")
# In characters. A longer function gets no hints of layouts.
_LONGEST_KERNEL = 100_000


class Hint(NamedTuple):
    """`types` is one type, or a list in parentheses for a pack. A guess ends with `?`.

    For an inferred layout, it is the tile.
    """

    offset: int
    types: str


def hints(document: Document, start: int, end: int) -> Iterator[Hint]:
    if not document.sections:
        return
    dialects = document.dialects
    for segment, _ in segments_in(document.source, start, end):
        op = segment.owner
        if isinstance(op, Operation):
            for at, types in (*_hidden(op.form, dialects), *_inferred(document, op)):
                offset = Places(document.source, op).offset(at)
                if start <= offset <= end:
                    yield Hint(offset, types)


def _inferred(document: Document, op: Operation) -> Iterator[tuple[int, str]]:
    form, first = op.form, 0
    if not any(isinstance(it.type, VectorType) for it in op.results):
        return
    if not _states_layouts(document, op):
        return
    for name in form.result_names:
        found = [
            layout_of(it, memo=document.source.memo) for it in op.results[first:][: name.count]
        ]
        first += name.count
        tiles = [_tile(it) if it and it.origin else "" for it in found]
        if any(tiles) and (declared := _COUNT.match(form.text, name.span[0])):
            yield declared.end(), f"{', '.join(dict.fromkeys(filter(None, tiles)))} (inferred)"


def _states_layouts(document: Document, op: Operation) -> bool:
    """Whether its function is worth reading whole. Hints are asked for after every edit."""
    function, source = function_around(op), document.source
    if function is None:
        return False
    key = _states_layouts, function
    if key not in source.memo:
        start, end = extent(source, function)
        source.memo[key] = end - start <= _LONGEST_KERNEL and "xegpu." in source.slice(start, end)
    return bool(source.memo[key])


def _tile(distribution: Distribution) -> str:
    layout, shape = distribution.layout, distribution.shape
    if layout.rank != len(shape) or layout.misfit(shape):
        return ""
    if layout.sg_layout:
        return f"{dims(layout.subgroup_tile(shape))} per subgroup"
    if layout.inst_data:
        return f"{dims(layout.inst_data)} per instruction"
    return f"{dims(layout.lane_fragment(shape))} per lane"


def _hidden(form: Form, dialects: Dialects) -> Iterator[tuple[int, str]]:
    every = form.results if form.understood else likely_results(form, dialects)
    is_shown = _is_shown if form.understood else _is_on_first_line
    first = 0
    for name in form.result_names:
        results = every[first : first + name.count]
        first += name.count
        if not all(is_shown(form, it) for it in results) and (
            declared := _COUNT.match(form.text, name.span[0])
        ):
            listed = ", ".join(result.type.text for result in results)
            types = listed if len(results) == 1 else f"({listed})"
            yield declared.end(), types if form.understood else f"{types}?"


def _is_on_first_line(form: Form, likely: Typed) -> bool:
    return likely.type is UNKNOWN or not _BREAK.search(form.text, 0, likely.span[0])


def _is_shown(form: Form, result: Typed) -> bool:
    """One written type may serve for operands or a constant as well as for the result."""
    if result.span != form.span or result.type is UNKNOWN:
        return True
    written = [it.type for it in form.operands if it.type_span]
    written += [each for it in written if isinstance(it, FunctionType) for each in it.results]
    written += [it.type for it in form.results if it.span != form.span]
    for name, (start, end) in form.attribute_spans.items():
        if name in form.attributes and form.text.rfind(":", start, end) >= 0:
            written.append(type_of(form.attributes[name]) or UNKNOWN)
    return any(each.text == result.type.text for each in written)
