"""The lowerings that are offered at a place in a document."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from mlir_analyzer.features.lookup.extents import op_at
from mlir_analyzer.features.lookup.functions import function_around
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.places import extent
from mlir_ir.findings import Span
from mlir_ir.model.attributes import SymbolRefAttr
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import dims
from mlir_passes.lowering import Lowering, Options, Outcome, Tile, candidates, foreseen_refusal
from mlir_passes.registry import NAMES, lowering_named

# After this many ops with nothing to do, a scope is offered unseen, which keeps listing quick.
_OPS_ASKED = 100


class Offer(NamedTuple):
    """`scope` is "op", "selection", "function", "module" or "file".

    One with a `refusal` would change nothing, and is there only to say why.
    """

    title: str
    lowering: str
    scope: str
    span: Span
    tile: Tile | None = None
    refusal: Outcome | None = None


def offers(document: Document, start: int, end: int) -> Iterator[Offer]:
    """For each lowering, from the narrowest scope to the widest. No edit is worked out."""
    op = op_at(document, start)
    for lowering in map(lowering_named, NAMES):
        for scope, what, span in _scopes(document, lowering, op, start, end):
            first = _first_due(document, lowering, span)
            if first is None:
                continue
            tiles = lowering.tiles(op if op and lowering.handles(op) else first)
            choices = [None, *(tiles if scope != "file" else ())]
            found = [_offer(document, lowering, scope, what, span, tile) for tile in choices]
            usable = [offer for offer in found if not offer.refusal]
            telling = [it for it in found if it.refusal and (it.refusal.failure or it.refusal.left)]
            yield from usable or telling[:1]


def _offer(
    document: Document, lowering: Lowering, scope: str, what: str, span: Span, tile: Tile | None
) -> Offer:
    memo, key = document.source.memo, (lowering.name, span, tile)
    if key not in memo:
        memo[key] = foreseen_refusal(document, lowering, span, Options(tile))
    name = f"{lowering.name} to {dims(tile)}" if tile else lowering.name
    return Offer(f"{name}: {what}", lowering.name, scope, span, tile, memo[key])


def _first_due(document: Document, lowering: Lowering, span: Span) -> Operation | None:
    ops = enumerate(candidates(document, lowering, span))
    return next((op for seen, op in ops if seen == _OPS_ASKED or lowering.due(op)), None)


def _scopes(
    document: Document, lowering: Lowering, op: Operation | None, start: int, end: int
) -> Iterator[tuple[str, str, Span]]:
    source = document.source
    if unit := op and lowering.unit(op):
        yield "module", f"the whole {unit.name}", extent(source, unit)
    elif op:
        head = source.span(op.segment)
        selection = (min(head[0], start) if head[1] > start else start), end
        selected = list(islice(candidates(document, lowering, selection), 2))
        if end > start and selected and selected != [op]:
            yield "selection", "the selection", selection
        elif lowering.handles(op):
            yield "op", f"this {op.name}", (head[0], head[0] + 1)
        if function := function_around(op):
            name = SymbolRefAttr(function.plan.symbol) if function.plan.symbol else function.name
            yield "function", f"function {name}", extent(source, function)
    elif end > start:
        yield "selection", "the selection", (start, end)
    yield "file", "the whole file", (0, len(source))
