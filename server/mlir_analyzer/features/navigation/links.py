"""The places in other files that `loc("file":line:column)` names."""

import re
from typing import NamedTuple

from mlir_analyzer.features.steps import Steps, searched
from mlir_ir.analysis.document import Document
from mlir_ir.findings import ParseError, Span
from mlir_ir.syntax.cursor import COMMENT, STRING, Cursor

# Comments and other strings are matched too, so that nothing is found inside them.
_PLACES = re.compile(
    rf"{COMMENT}|(?P<file>{STRING})(?: *: *(?P<line>\d{{1,10}})(?: *: *(?P<column>\d{{1,10}}))?)?",
    re.ASCII,
)


class FileLink(NamedTuple):
    """The line and the column count from 1."""

    span: Span
    file: str
    line: int
    column: int


def links(document: Document) -> Steps[list[FileLink]]:
    found = []
    for start, match in (yield from searched(document.source, _PLACES)):
        yield
        if match["line"]:
            try:
                file = Cursor(match["file"]).string()
            except ParseError:
                continue
            line, column = max(int(match["line"]), 1), max(int(match["column"] or 1), 1)
            found.append(FileLink((start, start + len(match[0])), file, line, column))
    return found
