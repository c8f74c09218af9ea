"""Ever wider stretches of text around the cursor."""

from collections.abc import Iterator

from mlir_analyzer.features.lookup.extents import block_extent, region_extent
from mlir_analyzer.features.lookup.lexing import CLOSERS, LONGEST_LISTED, OPENERS, source_tokens
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.places import extent
from mlir_ir.findings import Span
from mlir_ir.model.operation import Operation


def selections(document: Document, offset: int) -> list[Span]:
    """From the narrowest to the whole text, each strictly around the one before."""
    chain: list[Span] = []
    for start, end in (*_candidates(document, offset), (0, len(document.source))):
        low, high = chain[-1] if chain else (offset, offset)
        if start <= low and high <= end and (start, end) not in chain[-1:]:
            chain.append((start, end))
    return chain


def _candidates(document: Document, offset: int) -> Iterator[Span]:
    source, owner = document.source, document.owner_at(offset)
    if segment := source.segment_at(offset):
        base, end = source.span(segment)
        # The text of a large constant is selected whole.
        if offset <= end <= base + LONGEST_LISTED:
            inner = sorted(_within(segment.text, offset - base), key=lambda it: it[1] - it[0])
            yield from ((base + start, base + stop) for start, stop in inner)
        yield extent(source, owner) if isinstance(owner, Operation) else (base, end)
    block = owner.block if isinstance(owner, Operation) else document.block_at(offset)
    while block:
        if span := block_extent(source, block):
            yield span
        yield region_extent(document, block.region)
        if op := block.region.parent:
            yield extent(source, op)
        block = op.block if op else None


def _within(text: str, at: int) -> Iterator[Span]:
    """The token, and for each bracket the item in it, its contents, itself, and its named whole."""
    # For each open bracket: where its name starts, where it is, and where its current item starts.
    opened: list[list[int]] = []
    atom = 0, 0
    for match in source_tokens(text):
        start, end = match.span()
        spans: list[Span] = []
        if match.lastgroup:
            # Sizes and their element type are selected together.
            atom = atom[0] if atom[1] == start else start, end
            spans += [] if match.lastgroup == "sizes" and text[end : end + 1].isalnum() else [atom]
        elif match[0] in OPENERS:
            opened.append([atom[0] if atom[1] == start else start, start, end])
        elif (match[0] in CLOSERS or match[0] == ",") and opened:
            name, bracket, item = opened[-1]
            spans.append(_stripped(text, item, start))
            opened[-1][2] = end
            if match[0] != ",":
                opened.pop()
                spans += _stripped(text, bracket + 1, start), (bracket, end), (name, end)
        yield from (span for span in spans if span[0] <= at <= span[1] and span[0] < span[1])


def _stripped(text: str, start: int, end: int) -> Span:
    part = text[start:end]
    return end - len(part.lstrip()), start + len(part.rstrip())
