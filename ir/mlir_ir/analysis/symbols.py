"""Symbol tables: what a reference names, and names that are defined twice."""

from collections.abc import Iterator, Sequence

from mlir_ir.findings import Finding, Related
from mlir_ir.model.attributes import SymbolRefAttr
from mlir_ir.model.operation import Operation
from mlir_ir.model.scope import Scope


def lookup(path: tuple[str, ...], start: Operation) -> tuple[Operation | None, bool]:
    """The op that a path names from `start`, if any, and whether that answer is certain."""
    start.block.region.scope.section.require_symbols()
    scope: Scope | None = _own_table(start) or start.block.region.scope
    certain = True
    while scope and not scope.manner.symbol_table:
        owner = scope.region.parent
        # An unknown op may be a symbol table.
        if owner and owner.form.definition is None:
            certain = False
            if _definers(scope, path[0]):
                break
        scope = scope.outer
    if scope and not scope.outer and scope.section.partial:
        certain = False

    found = None
    for name in path:
        if found:
            scope = found.bodies[0].scope if found.bodies else None
            certain &= found.form.understood and found.form.definition is not None
            if certain and not _own_table(found):
                return None, True
        found = next(iter(_definers(scope, name)), None) if scope else None
        if not found:
            break
    return found, certain


def resolve(reference: SymbolRefAttr, start: Operation) -> Operation | None:
    """The op that a reference names, as far as can be told."""
    return lookup(reference.path, start)[0]


def symbol_clash(op: Operation) -> Iterator[Finding]:
    scope, name = op.block.region.scope, op.plan.symbol
    shared = name is not None and len(scope.symbols[name]) > 1
    # The tool's own output follows the last dump with no banner between them.
    shared = shared and not (scope.outer is None and scope.section.partial)
    if name is not None and shared and scope.manner.symbol_table and op.form.understood:
        original = _definers(scope, name)[0]
        if original is not op:
            related = Related(original, "first defined here", original.form.at("sym_name"))
            message = f"{SymbolRefAttr(name)} is already defined in this symbol table"
            yield Finding("redefined-symbol", op.form.at("sym_name"), message, related=related)


def _own_table(op: Operation) -> Scope | None:
    return op.regions[0].scope if op.regions and op.form.has_trait("SymbolTable") else None


def _definers(scope: Scope, name: str) -> Sequence[Operation]:
    return scope.symbols.get(name, ())
