"""The runs of lines that can be folded."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from mlir_analyzer.features.lookup.extents import (
    block_extent,
    region_extent,
    section_extent,
)
from mlir_analyzer.features.steps import Steps, searched
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.nesting import unit_of
from mlir_ir.findings import Span
from mlir_ir.model.operation import Block, Operation
from mlir_ir.syntax.segments import ALIAS, OPENING, REOPENING, Segment

_COMMENT_LINE = r"[ \t]*+//(?! -----)[^\r\n]*+"
_COMMENTS = re.compile(rf"(?<![^\r\n]){_COMMENT_LINE}(?:(?:\r\n?|\n){_COMMENT_LINE})*+")


class Fold(NamedTuple):
    """The lines after `first` are hidden, up to and with `last`."""

    first: int
    last: int
    kind: Literal["comment", "region"] | None = None


def folds(document: Document) -> Steps[list[Fold]]:
    """At most one for each first line, since editors show no more."""
    sections = document.sections
    structure = yield from _structure(document)
    comments = yield from _comments(document)
    found = [
        *comments,
        *(
            _fold(document, section_extent(document, section), "region")
            for section in sections
            if section.marker
        ),
        *structure,
    ]
    found.sort(key=lambda fold: fold[:2])
    return list({fold.first: fold for fold in found if fold.last > fold.first}.values())


def _fold(document: Document, span: Span, kind: Literal["comment", "region"] | None = None) -> Fold:
    return Fold(document.source.line_of(span[0]), document.source.line_of(span[1]), kind)


def _comments(document: Document) -> Steps[list[Fold]]:
    """A long run is found in parts, one for each piece."""
    found: list[Fold] = []
    for at, match in (yield from searched(document.source, _COMMENTS)):
        fold = _fold(document, (at, at + len(match[0])), "comment")
        if found and found[-1].last + 1 == fold.first:
            fold = fold._replace(first=found.pop().first)
        found.append(fold)
        yield
    return found


def _structure(document: Document) -> Steps[list[Fold]]:
    source = document.source
    found = []
    for kind, run in groupby(source.segments(), key=lambda segment: segment.kind):
        segments = list(run)
        if kind == ALIAS:
            span = source.span(segments[0])[0], source.span(segments[-1])[1]
            found.append(_fold(document, span))
        for segment in segments:
            found += _starting_at(document, segment)
            yield
    return found


def _starting_at(document: Document, segment: Segment) -> Iterator[Fold]:
    source, owner = document.source, segment.owner
    if segment.kind in (OPENING, REOPENING):
        op = unit_of(segment)
        for region in op.bodies if isinstance(op, Operation) else ():
            if region.opener is segment:
                first, last, _ = _fold(document, region_extent(document, region))
                # The line of the closing brace stays in sight, as it may open another region.
                yield Fold(first, last - bool(region.closer))
    elif isinstance(owner, Block):
        yield _fold(document, block_extent(source, owner) or source.span(segment))
    elif "\n" in (text := segment.text) or "\r" in text:
        yield _fold(document, source.span(segment))
