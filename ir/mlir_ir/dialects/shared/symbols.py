"""Finds the op that a symbol reference names, and names it in a finding."""

from __future__ import annotations

from collections.abc import Collection

from mlir_ir.findings import Finding, Related, Span
from mlir_ir.model.attributes import StringAttr, SymbolRefAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context


def name_of(symbol: Form) -> str:
    """How a message names an op that may define a symbol."""
    name = symbol.attr("sym_name", StringAttr)
    return SymbolRefAttr(name.value).text if name else symbol.name


def declared_here(symbol: Operation) -> Related:
    return Related(symbol, f"{name_of(symbol.form)} is declared here", symbol.form.at("sym_name"))


def referent(
    op: Operation, context: Context, attribute: str, kinds: Collection[str]
) -> Operation | Finding | None:
    """The op that a symbol attribute names, if it is one of `kinds` (op or trait names).

    Otherwise it is the finding that says why not, or None when that cannot be known.
    """
    reference, at = op.form.attr(attribute, SymbolRefAttr), op.form.at(attribute)
    return resolved(op, context, reference, at, kinds)


def resolved(
    op: Operation,
    context: Context,
    reference: SymbolRefAttr | None,
    at: Span | None,
    kinds: Collection[str],
) -> Operation | Finding | None:
    """`referent` for a reference that is not a whole attribute, such as one in a list."""
    if reference is None:
        return None
    target = context.symbol(reference, op)
    if target is None:
        known = context.undefined(reference, op)
        return Finding("undefined-symbol", at, f"{reference} is not defined") if known else None
    if target.name in kinds or any(map(target.form.has_trait, kinds)):
        return target if target.form.understood else None
    if target.form.definition is None:
        return None
    message = f"{reference} is a {target.name}, but {op.name} needs a {' or '.join(kinds)}"
    return Finding("invalid-symbol", at, message, related=declared_here(target))
