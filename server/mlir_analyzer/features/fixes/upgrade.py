"""Upgrades an op that the pinned release has removed, with whatever must change too."""

from collections.abc import Iterator

from mlir_analyzer.features.fixes import QuickFix
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.document import Document
from mlir_ir.model.operation import Operation
from mlir_ir.releases import named
from mlir_passes.lowering import lower
from mlir_passes.registry import lowering_named


def upgraded(document: Document, diagnostic: Diagnostic) -> Iterator[QuickFix]:
    op = diagnostic.subject
    if isinstance(op, Operation) and op.form.formerly and diagnostic.severity == "error":
        start = document.source.span(op.segment)[0]
        if edits := lower(document, lowering_named("upgrade"), [(start, start + 1)]).edits:
            yield QuickFix(f"Upgrade to {named(op.form.release)}", edits, safe=True)
