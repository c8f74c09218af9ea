"""The outline: the passes of a dump, and modules, symbols and aliases."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from mlir_analyzer.features.dumps.history import PassRun, pass_runs
from mlir_analyzer.features.lookup.extents import section_extent
from mlir_analyzer.features.lookup.functions import is_function
from mlir_analyzer.features.lookup.marks import defining_mark
from mlir_analyzer.features.lookup.names import declaration
from mlir_analyzer.features.lookup.symbol_lookup import symbol_named
from mlir_analyzer.features.steps import Steps
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.places import extent, locate
from mlir_ir.findings import Span
from mlir_ir.model.attributes import bare_or_quoted
from mlir_ir.model.operation import Operation, Region
from mlir_ir.model.section import Alias, Section
from mlir_ir.syntax.source import Source

Kind = Literal["pass", "module", "function", "global", "type", "attribute"]

_LOCATION = re.compile(r"[^=]*=\s*loc\s*\(")
_DETAIL_LENGTH = 80


class OutlineEntry(NamedTuple):
    """`span` is all of it, and `name_span` is the part to go to."""

    name: str
    detail: str
    kind: Kind
    span: Span
    name_span: Span
    children: Sequence["OutlineEntry"] = ()


def outline(document: Document) -> Steps[list[OutlineEntry]]:
    """Of a dump's passes, those that changed nothing are left out."""
    runs = {run.marker: run for run in (yield from pass_runs(document))}
    entries: list[OutlineEntry] = []
    for section in document.sections:
        run = runs.get(section.marker) if section.marker else None
        if run is None or run.is_notable:
            found = yield from _section(document.source, section)
            entries += [_pass(document, section, run, found)] if run else found
        yield
    return entries


def flattened(
    entries: Sequence[OutlineEntry], container: str = ""
) -> Iterator[tuple[OutlineEntry, str]]:
    """Each entry, with the name of the one around it."""
    for entry in entries:
        yield entry, container
        yield from flattened(entry.children, entry.name)


def _section(source: Source, section: Section) -> Steps[list[OutlineEntry]]:
    aliases = (alias for namesakes in section.aliases.values() for alias in namesakes)
    # Debug output has a location alias for every op, and they would bury all else.
    entries = []
    for alias in aliases:
        if not _LOCATION.match(alias.segment.text):
            entries.append(_alias(source, alias))
        yield
    entries += yield from _regions(source, [section.region])
    return sorted(entries, key=lambda entry: entry.span)


def _pass(
    document: Document, section: Section, run: PassRun, children: list[OutlineEntry]
) -> OutlineEntry:
    span, banner = section_extent(document, section), document.source.span(run.marker)
    return OutlineEntry(run.banner.title, run.target, "pass", span, banner, children)


def _alias(source: Source, alias: Alias) -> OutlineEntry:
    written = alias.segment.text.partition("=")[2]
    detail = " ".join(written[:_DETAIL_LENGTH].split()) + "…" * (len(written) > _DETAIL_LENGTH)
    kind: Kind = "type" if alias.name[0] == "!" else "attribute"
    return OutlineEntry(alias.name, detail, kind, source.span(alias.segment), locate(source, alias))


def _regions(source: Source, regions: Sequence[Region]) -> Steps[list[OutlineEntry]]:
    entries = []
    for block in (block for region in regions for block in region.blocks):
        for op in block.operations:
            if op.bodies or op.plan.symbol is not None:
                entries += yield from _operation(source, op)
                yield
    return entries


def _operation(source: Source, op: Operation) -> Steps[list[OutlineEntry]]:
    function, table = is_function(op), op.form.has_trait("SymbolTable")
    # The body of a function is most of the text, and seldom defines a symbol.
    bodies = [body for body in op.bodies if not function or body.scope.symbols]
    children = yield from _regions(source, bodies)
    mark, symbol = defining_mark(op), op.plan.symbol or ""
    sure = op.bodies or op.form.understood
    if mark and (sure or symbol_named(mark.path, op.block.region.scope, None) is op):
        kind: Kind = "function" if function else "module" if table or children else "global"
        name, at = f"@{bare_or_quoted(symbol)}", declaration(source, op)
        return [OutlineEntry(name, op.name, kind, extent(source, op), at, children)]
    if table:
        name = op.name.removeprefix("builtin.")
        return [OutlineEntry(name, "", "module", extent(source, op), locate(source, op), children)]
    return children
