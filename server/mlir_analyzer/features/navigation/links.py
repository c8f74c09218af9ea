"""The places in other files that `loc("file":line:column)` names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mlir_ir.analysis.document import Document
from mlir_ir.findings import ParseError, Span
from mlir_ir.syntax.cursor import COMMENT, STRING, Cursor

# Comments and other strings are matched too, so that nothing is found inside them.
_PLACES = re.compile(
    rf"{COMMENT}|(?P<file>{STRING})(?: *: *(?P<line>\d{{1,10}})(?: *: *(?P<column>\d{{1,10}}))?)?",
    re.ASCII,
)


class Link(NamedTuple):
    """The line and the column count from 1."""

    span: Span
    file: str
    line: int
    column: int


def links(document: Document) -> Iterator[Link]:
    for start, match in document.source.search(_PLACES):
        if match["line"]:
            try:
                file = Cursor(match["file"]).string()
            except ParseError:
                continue
            line, column = max(int(match["line"]), 1), max(int(match["column"] or 1), 1)
            yield Link((start, start + len(match[0])), file, line, column)
