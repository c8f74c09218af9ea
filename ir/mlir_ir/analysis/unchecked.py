"""Keeps track of the first op of each dialect that has no table."""

from collections.abc import Iterator

from mlir_ir.findings import Finding
from mlir_ir.model.operation import Operation


class UncheckedDialects:
    def __init__(self) -> None:
        self._ops: dict[str, set[Operation]] = {}
        # A dialect is missing here when its first op was removed.
        self._first: dict[str, Operation] = {}

    def add(self, op: Operation) -> None:
        dialect = op.plan.unchecked
        self._ops.setdefault(dialect, set()).add(op)
        first = self._first.get(dialect)
        if first and op.segment.order < first.segment.order:
            self._first[dialect] = op

    def remove(self, op: Operation) -> None:
        dialect = op.plan.unchecked
        self._ops[dialect].remove(op)
        if not self._ops[dialect]:
            del self._ops[dialect]
        if self._first.get(dialect) is op:
            del self._first[dialect]

    def hints(self) -> Iterator[tuple[Operation, Finding]]:
        for dialect, ops in self._ops.items():
            if dialect not in self._first:
                self._first[dialect] = min(ops, key=lambda op: op.segment.order)
            message = (
                f"the ops of the {dialect} dialect are not checked; to check them, import its"
                " .td files with `mlir-analyzer init` or `import-dialect`"
            )
            yield self._first[dialect], Finding("unchecked-dialect", None, message, "hint")
