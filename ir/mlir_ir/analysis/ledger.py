"""What each op or block was found to have, and what must be checked again."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mlir_ir.analysis.nesting import Unit
from mlir_ir.findings import Finding, shortened
from mlir_ir.model.operation import Operation, Region, Value


class Symbol(NamedTuple):
    name: str


# What an op's checks can depend on. It is checked again when there is a change to: an op's or a
# block's own text, the ops in a region, a value's users, or what a `%name` or a symbol stands for.
Watched = Unit | Region | Value | str | Symbol


class Ledger:
    __slots__ = ("_watching", "findings", "stale", "unread", "unused", "watchers")

    def __init__(self) -> None:
        self.findings: dict[Unit, list[Finding]] = {}
        self.stale: set[Unit] = set()
        # The functions whose bodies have not been read.
        self.unread: set[Operation] = set()
        # The pure ops whose results have no users.
        self.unused: set[Operation] = set()
        self.watchers: dict[Watched, set[Operation]] = {}
        self._watching: dict[Operation, set[Watched]] = {}

    def watch(self, op: Operation, subject: Watched) -> None:
        self.watchers.setdefault(subject, set()).add(op)
        self._watching.setdefault(op, set()).add(subject)

    def notify(self, subjects: Iterable[Watched]) -> None:
        for subject in subjects:
            self.stale.update(self.watchers.get(subject, ()))

    def reset(self, unit: Unit) -> None:
        """Drops what was found and watched, before a unit is checked again or removed."""
        self.findings.pop(unit, None)
        if isinstance(unit, Operation):
            for subject in self._watching.pop(unit, ()):
                watchers = self.watchers[subject]
                watchers.remove(unit)
                if not watchers:
                    del self.watchers[subject]

    def note_use(self, op: Operation) -> None:
        """Brings `unused` up to date for an op."""
        if op.plan.pure and op.results and not any(value.users for value in op.results):
            self.unused.add(op)
        else:
            self.unused.discard(op)

    def report(self, unit: Unit, findings: Sequence[Finding]) -> None:
        if findings:
            short = [each._replace(message=shortened(each.message)) for each in findings]
            self.findings.setdefault(unit, []).extend(short)
