"""What hover adds for StableHLO, Shardy and Triton. Only a file that uses one loads its code."""

from collections.abc import Iterable

from mlir_analyzer.features.lookup.triton import laid_out_at
from mlir_analyzer.features.prose.glossary import term_meaning
from mlir_analyzer.features.prose.page import Fact, Page
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.places import Places
from mlir_ir.findings import Span
from mlir_ir.model.operation import Operation, Value


def _is_sharded(op: Operation | None) -> bool:
    attributes = op.form.attributes.values() if op and op.form.understood else ()
    return any("#sdy.sharding" in each.text for each in attributes)


def work_out(page: Page, op: Operation) -> None:
    if op.name.startswith(("stablehlo.", "mhlo.")) and op.form.definition:
        from mlir_analyzer.features.hover.stablehlo import dimension_facts

        page.facts(dimension_facts(op.form))
    if op.name == "ttg.convert_layout" and op.form.valid:
        from mlir_analyzer.features.hover.triton import conversion_facts

        page.facts(conversion_facts(op.form))
    if _is_sharded(op):
        from mlir_analyzer.features.hover.shardings import explain_shardings

        explain_shardings(page, op)


def explain_layout_at(page: Page, document: Document, offset: int) -> None:
    if laid_out := laid_out_at(document, offset):
        from mlir_analyzer.features.hover.triton import explain_layout

        explain_layout(page, laid_out)


def placement_facts(value: Value) -> Iterable[Fact]:
    if not _is_sharded(value.op or value.block.region.parent):
        return ()
    from mlir_analyzer.features.hover.shardings import value_facts

    return value_facts(value)


def explain_sharding_at(page: Page, document: Document, op: Operation, offset: int) -> Span | None:
    """Returns where the sharding is, if there is one at the offset."""
    if not _is_sharded(op):
        return None
    from mlir_analyzer.features.hover.shardings import sharding_facts, site_at

    places = Places(document.source, op)
    site = site_at(op, places.form_offset(offset))
    if not site or not site.at:
        return None
    page.listing(f"#sdy.sharding{site.sharding}")
    page.say(term_meaning("sdy.sharding"))
    page.facts(sharding_facts(op, site.sharding, site.type))
    return places.span(site.at)
