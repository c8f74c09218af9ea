"""Where the thing under the cursor is defined."""

from collections.abc import Sequence
from pathlib import Path

from mlir_analyzer.features.lookup.locations import find_file, location_at
from mlir_analyzer.features.lookup.names import declaration, name_at
from mlir_analyzer.features.navigation.links import FileLink
from mlir_analyzer.lit.captures import capture_at, definition_of
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.places import locate
from mlir_ir.findings import Span
from mlir_ir.model.definitions import TableGenSource
from mlir_ir.model.operation import Operation


def origin(document: Document, offset: int, folders: Sequence[Path]) -> FileLink | None:
    """For a location, its innermost place whose file is there."""
    location = location_at(document, offset)
    for frame in location.frames if location else ():
        if location and frame.file and (path := find_file(frame.file, folders)):
            return FileLink(location.span, str(path), max(frame.line, 1), max(frame.column, 1))
    return None


def definition(document: Document, offset: int) -> Span | TableGenSource | None:
    """A place in the document or, for the name of an imported op, in its TableGen file."""
    if capture := capture_at(document.source, offset):
        found = definition_of(document.source, capture)
        return found.span if found else None
    if name := name_at(document, offset):
        return declaration(document.source, name.target) if name.target else None
    op = document.owner_at(offset)
    if isinstance(op, Operation) and op.form.definition and op.form.definition.source:
        start, end = locate(document.source, op)
        if start <= offset <= end:
            return op.form.definition.source if op.form.definition.source.file else None
    return None
