"""Finds functions, in any dialect."""

from mlir_ir.model.operation import Operation


def is_function(op: Operation) -> bool:
    """An unknown op counts if it has a body and a symbol's name, and holds no op that does."""
    if op.form.definition:
        return op.form.has_trait("FunctionOpInterface")
    if not op.bodies or op.plan.symbol is None:
        return False
    return not any(
        it.bodies for body in op.bodies for ops in body.scope.symbols.values() for it in ops
    )


def function_around(op: Operation) -> Operation | None:
    return next(filter(is_function, (op, *op.ancestors())), None)
