"""What a symbol reference names. The analysis only says what is certain; this also guesses."""

from collections.abc import Iterator, Sequence

from mlir_analyzer.features.lookup.marks import defining_mark
from mlir_ir.model.operation import Operation
from mlir_ir.model.scope import Scope


def symbol_named(path: Sequence[str], scope: Scope, user: Operation | None) -> Operation | None:
    """`scope` is the one that holds the reference."""
    own = user.bodies[0].scope if user and user.bodies else None
    found = definer(own, path[0]) if own and own.manner.symbol_table else None
    found = found or _visible(scope, path[0])
    for name in path[1:]:
        inner = (definer(body.scope, name) for body in (found.bodies if found else ()))
        found = next(filter(None, inner), None)
    return found


def definer(scope: Scope, name: str) -> Operation | None:
    """The op that is likeliest to define a name directly in a scope."""
    scope.section.require_symbols()
    ops = scope.symbols.get(name, ())
    sure = [op for op in ops if _is_sure(op)] or [op for op in ops if defining_mark(op)]
    return min(sure, key=lambda op: op.segment.order, default=None)


def tables_around(scope: Scope | None) -> Iterator[Scope]:
    """Outwards to the nearest symbol table, with the regions of unknown ops, which may be one."""
    while scope:
        owner = scope.region.parent
        if scope.manner.symbol_table or (owner and owner.form.definition is None):
            yield scope
        scope = None if scope.manner.symbol_table else scope.outer


def _visible(scope: Scope, name: str) -> Operation | None:
    found = None
    for table in tables_around(scope):
        # `foo.call @f` looks like `foo.declare @f`, but a declaration stands further out.
        found = definer(table, name) or found
        if found and _is_sure(found):
            break
    return found


def _is_sure(op: Operation) -> bool:
    return "sym_name" in op.form.attributes or bool(op.bodies and defining_mark(op))
