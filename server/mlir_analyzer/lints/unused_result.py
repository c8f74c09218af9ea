"""An op without effects whose results nothing uses. It is faded in the editor."""

from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.document import Document


def unused_results(document: Document) -> list[Diagnostic]:
    hints = []
    for op in document.unused():
        name, start = op.names[0], document.source.span(op.segment)[0]
        message = f"{name} is never used, and {op.name} has no other effect"
        end = start + len(name)
        hints.append(Diagnostic(start, end, "hint", "unused-result", message, subject=op, cause=op))
    return hints
