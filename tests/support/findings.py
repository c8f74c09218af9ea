"""A text's findings, in a form that a test can write out."""

from functools import cache

from mlir_analyzer.features.diagnostics.findings import plans_for
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.plans import Plans
from mlir_ir.ods.registry import bundled


def linted(text):
    """A document as the server and `check` make it, which runs the lints too."""
    return Document(text, plans_for(bundled()))


def pinned(text, release):
    return Document(text, _plans(release))


@cache
def _plans(release):
    return Plans(bundled(release))


def release_of(path):
    """A marked file is named as in `loops.23.mlir`, unless it is written in MLIR 22."""
    return path.suffixes[0][1:] if len(path.suffixes) > 1 else "22"


def found(text, *severities):
    """Each finding as (line from 1, code, the text it marks). By default only errors count."""
    document = Document(text)
    return [
        (document.source.line_of(each.start) + 1, each.code, text[each.start : each.end])
        for each in document.diagnostics()
        if each.severity in (severities or ("error",))
    ]
