"""Marks an error as one that a test expects."""

from collections.abc import Iterator

from mlir_analyzer.features.fixes import QuickFix
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.places import locate
from mlir_ir.model.operation import Operation
from mlir_ir.syntax.edits import TextEdit

# MLIR words its errors in its own way, and the empty pattern matches any of them.
_PATTERN = "{{}}"


def expectation(document: Document, diagnostic: Diagnostic) -> Iterator[QuickFix]:
    if diagnostic.severity != "error" or diagnostic.subject is None:
        return
    source, op, at = document.source, diagnostic.subject, diagnostic.start
    # MLIR blames an op's name for all that it finds after reading the text.
    if isinstance(op, Operation) and op.form.understood and not diagnostic.related:
        at = at if diagnostic.code.startswith("undefined-") else locate(source, op)[0]
    line = source.line_of(at)
    start, text = source.line_start(line), source.line(line)
    if line and "expected-" in source.line(line - 1):
        # A new line would come between that directive and its target.
        edit = TextEdit(start + len(text), start + len(text), f" // expected-error {_PATTERN}")
    else:
        start += text.startswith("\ufeff")
        directive = f"{source.indentation(at)}// expected-error @+1 {_PATTERN}{source.newline}"
        edit = TextEdit(start, start, directive)
    yield QuickFix("Add an expected-error comment", [edit])
