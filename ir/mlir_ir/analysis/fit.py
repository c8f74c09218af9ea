"""Keeps track of the releases that accept every op of a text."""

from collections.abc import Iterable, Iterator, Sequence

from mlir_ir.analysis.rereading import is_accepted_by
from mlir_ir.findings import Finding, Related
from mlir_ir.model.operation import Operation
from mlir_ir.releases import all_named


class Fit:
    """A text that the first release accepts needs no other reading until someone asks for one."""

    def __init__(self, accepted: Sequence[str]) -> None:
        self._accepted = accepted
        # For the first release, and for each that has been surveyed, the ops that it rejects.
        self.rejected: dict[str, set[Operation]] = {accepted[0]: set()}

    def add(self, op: Operation) -> None:
        for release, ops in self.rejected.items():
            if self._rejects(release, op):
                ops.add(op)

    def remove(self, op: Operation) -> None:
        for ops in self.rejected.values():
            ops.discard(op)

    def survey(self, release: str, ops: Iterable[Operation]) -> None:
        """Reads all of a text's ops as one more release does. Edits then keep that current."""
        if release not in self.rejected:
            self.rejected[release] = {op for op in ops if self._rejects(release, op)}

    def candidates(self) -> list[str]:
        """The releases that may accept the text, in the order in which they are tried."""
        first = next(iter(self.rejected[self._accepted[0]]), None)
        return [
            release
            for release in self._accepted
            if not self.rejected.get(release) and not (first and self._rejects(release, first))
        ]

    def disagreement(self) -> Iterator[tuple[Operation, Finding]]:
        """For a text that fits no release, and in which all have been surveyed."""
        first = _earliest(self.rejected[self._accepted[0]])
        fitting = self._fitting(first)
        rivals = [_earliest(self.rejected[release]) for release in fitting]
        apart = [op for op in rivals if set(fitting).isdisjoint(self._fitting(op))]
        one, other = sorted((first, (apart or rivals)[0]), key=lambda op: op.segment.order)
        message = (
            f"no release accepts this whole file: this {other.name} is valid only in"
            f" {all_named(self._fitting(other))}, and the {one.name} above it only in"
            f" {all_named(self._fitting(one))}"
        )
        related = Related(one, f"valid only in {all_named(self._fitting(one))}")
        yield other, Finding("mixed-releases", None, message, "warning", related)

    def _fitting(self, op: Operation) -> list[str]:
        return [release for release in self._accepted if not self._rejects(release, op)]

    def _rejects(self, release: str, op: Operation) -> bool:
        """An op with an error says nothing about the release that it was meant for."""
        if release == op.form.release or not op.plan.accepted:
            return False
        return release == self._accepted[0] or not is_accepted_by(op.plan, release)


def _earliest(ops: Iterable[Operation]) -> Operation:
    return min(ops, key=lambda op: op.segment.order)
