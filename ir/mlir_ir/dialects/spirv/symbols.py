"""Resolving lists of symbols, such as an entry point's interface."""

from collections.abc import Collection, Iterator

from mlir_ir.dialects.shared.symbols import resolved
from mlir_ir.findings import Finding, Span
from mlir_ir.model.attributes import ArrayAttr, SymbolRefAttr
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context


def listed_referents(
    op: Operation, context: Context, attribute: str, kinds: Collection[str]
) -> Iterator[tuple[Operation | Finding | None, Span | None]]:
    """What `referent` gives for each symbol in an attribute, and where the symbol is written."""
    written, whole = op.form.attributes[attribute], op.form.at(attribute)
    start, end = whole or (0, 0)
    for reference in written.values if isinstance(written, ArrayAttr) else (written,):
        at = whole
        if (offset := op.form.text.find(reference.text, start, end)) >= 0:
            start = offset + len(reference.text)
            at = offset, start
        known = reference if isinstance(reference, SymbolRefAttr) else None
        yield resolved(op, context, known, at, kinds), at
