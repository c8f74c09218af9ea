"""Where the thing under the cursor is defined."""

from mlir_analyzer.features.lookup.names import declaration, name_at
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.places import locate
from mlir_ir.findings import Span
from mlir_ir.model.definitions import Source
from mlir_ir.model.operation import Operation


def definition(document: Document, offset: int) -> Span | Source | None:
    """A place in the document or, for the name of an imported op, in its TableGen file."""
    if name := name_at(document, offset):
        return declaration(document.source, name.target) if name.target else None
    op = document.owner_at(offset)
    if isinstance(op, Operation) and op.form.definition and op.form.definition.source:
        start, end = locate(document.source, op)
        if start <= offset <= end:
            return op.form.definition.source if op.form.definition.source.file else None
    return None
