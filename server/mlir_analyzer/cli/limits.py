"""Stops a command that would otherwise pass over what is past a limit, and say nothing."""

from mlir_analyzer.cli.errors import CommandError
from mlir_ir.analysis.document import Document


def require_within_limits(path: str, document: Document) -> None:
    for each in document.diagnostics():
        if each.code == "limit-exceeded" and not each.expected:
            raise CommandError(f"{path}:{document.source.line_of(each.start) + 1}: {each.message}")
