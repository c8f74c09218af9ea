"""The fixes of a test's directives that take more than the faulty line to work out."""

import re
from collections.abc import Iterator
from itertools import islice

from mlir_analyzer.features.fixes import QuickFix
from mlir_analyzer.lit.captures import capture_at, visible_captures
from mlir_analyzer.lit.checks import stem_of
from mlir_analyzer.lit.invocations import DEFAULT_PREFIX, script_of
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.document import Document
from mlir_ir.findings import nearest
from mlir_ir.syntax.edits import TextEdit

_MOST_COMPARED = 500
_FILECHECK = re.compile(r"FileCheck(?:-\d+)?(?= )")


def known_capture(document: Document, diagnostic: Diagnostic) -> Iterator[QuickFix]:
    """A defined capture of like name, or else a definition in place of the use."""
    source, start, end = document.source, diagnostic.start, diagnostic.end
    if not (use := capture_at(source, start)):
        return
    visible = islice(visible_captures(source, start, use.prefix), _MOST_COMPARED)
    if match := nearest(use.name, {each.name for each in visible} - {use.name}):
        yield QuickFix(f"Change to {match}", [TextEdit(start, end, match)])
    if source.slice(start - 2, end + 2) == f"[[{use.name}]]":
        yield QuickFix(f"Define {use.name} here", [TextEdit(end, end, ":.+")])


def active_prefix(document: Document, diagnostic: Diagnostic) -> Iterator[QuickFix]:
    """Gives the directives a prefix that runs, or gives their prefix to the only FileCheck."""
    source = document.source
    stray, script = source.slice(diagnostic.start, diagnostic.end), script_of(source)
    if match := script.invocations and nearest(stray, script.prefixes.checks):
        edits = [
            TextEdit(offset, offset + len(stray), match)
            for offset, each in source.directives("check")
            if stem_of(each.keyword) == stray and each.rest.startswith((":", "{"))
        ]
        yield QuickFix(f"Change each {stray} to {match}", edits)
    calls = [
        (offset + len(each.keyword) + found.end(), each.rest[found.end() :])
        for offset, each in source.directives("lit")
        for found in _FILECHECK.finditer(each.rest)
    ]
    if len(calls) == 1 and len(script.invocations) == 1:
        at, options = calls[0]
        # Naming any prefix takes the default away.
        implicit = script.prefixes.checks == (DEFAULT_PREFIX,) and "check-prefix" not in options
        option = f"prefixes={DEFAULT_PREFIX},{stray}" if implicit else f"prefix={stray}"
        yield QuickFix(
            f"Give FileCheck the prefix {stray}", [TextEdit(at, at, f" --check-{option}")]
        )
