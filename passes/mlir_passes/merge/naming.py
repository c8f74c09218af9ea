"""Names the values after the passes: as before where that is legal, or else after their origin."""

import re
from bisect import bisect_left, insort
from collections import defaultdict
from typing import NamedTuple

from mlir_passes.merge.lineage import CAST, Lineage
from mlir_passes.merge.outline import Op, references
from mlir_passes.merge.reading import Reading
from mlir_passes.merge.values import Value

_COUNTED = re.compile(r"(%|%arg|\^bb)\d+")


class _Claim(NamedTuple):
    start: int
    end: int
    value: Value


def _start(claim: _Claim) -> int:
    return claim.start


def _base(name: str) -> str:
    return name.partition("#")[0]


class Naming:
    """A group is the values that share a name: one, or the results of `%name:2`."""

    def __init__(self, reading: Reading, lineage: Lineage) -> None:
        self._reading, self._lineage, self._after = reading, lineage, lineage.after
        self._claims: dict[str, list[_Claim]] = defaultdict(list)
        self._counters: dict[tuple[Op, str], int] = {}
        self._written: dict[Op, set[str]] = {}

    def name_all(self) -> None:
        groups = self._groups()
        # Where two names now clash, the op that stayed keeps its own.
        for group in sorted(groups, key=lambda group: (self._has_moved(group[0]), group[0].start)):
            if (name := self._inherited(group)) and self._may_keep(name, group[0]):
                self._give(group, name)
        for group in groups:
            if not group[0].name:
                self._give(group, self._free(self._hint(group), group[0]))

    def _groups(self) -> list[list[Value]]:
        after = self._after
        groups: list[list[Value]] = []
        for op, results in after.results.items():
            source = self._lineage.sources.get(op)
            old = self._lineage.before.results[source] if source else []
            if (
                len(results) > 1
                and len({_base(it.name or it.printed) for it in old or results}) == 1
            ):
                groups.append(results)
            elif len(results) == len(old) and all(it.name for it in old):
                packs = defaultdict(list)
                for was, value in zip(old, results, strict=True):
                    packs[_base(was.name or "")].append(value)
                groups += packs.values()
            else:
                groups += [[value] for value in results]
        declared = (*after.arguments.values(), *after.labels.values())
        groups += [[it] for it in dict.fromkeys(it for values in declared for it in values)]
        return sorted(groups, key=lambda group: group[0].start)

    def _inherited(self, group: list[Value]) -> str | None:
        source = next((value.source for value in group if value.source), None)
        if source is None or source.name is None:
            return None
        if "#" in source.name and self._lineage.heirs.get(source.op) is not group[0].op:
            return None
        return _base(source.name)

    def _has_moved(self, value: Value) -> bool:
        op, source = value.op, value.source
        if source is None or self._lineage.heirs.get(source.op) is not op:
            return True
        return (
            op.parent is not None and self._lineage.sources.get(op.parent) is not source.op.parent
        )

    def _rivals(self, name: str, start: int, end: int) -> list[Value]:
        claims = self._claims.get(name, [])
        index = bisect_left(claims, start, key=_start)
        near = claims[max(index - 1, 0) : index + 1]
        return [it.value for it in near if it.start <= end and start <= it.end]

    def _may_keep(self, name: str, value: Value) -> bool:
        """Two names that overlapped before are in regions that let one hide the other."""
        return all(
            rival.source and value.source and rival.source.overlaps(value.source)
            for rival in self._rivals(name, value.start, value.end)
        )

    def _give(self, group: list[Value], name: str) -> None:
        start, end = min(value.start for value in group), group[0].end
        if not self._rivals(name, start, end):
            insort(self._claims[name], _Claim(start, end, group[0]), key=_start)
        for number, value in enumerate(group):
            value.name = f"{name}#{number}" if len(group) > 1 else name

    def _hint(self, group: list[Value]) -> str:
        value, op = group[0], group[0].op
        printed = re.sub(r"(?<=\D)_\d+$", "", _base(value.printed))
        if value.source and value.source.name:
            return self._joined(value.source.name, None)
        source = self._lineage.sources.get(op)
        before = self._lineage.before
        if value not in self._after.results.get(op, ()):
            name = self._reading.written.name_at(value.origin)
            if not name and source and before.shape(source) == self._after.shape(op):
                pairs = zip(self._after.arguments[op], before.arguments[source], strict=False)
                name = next((old.name for new, old in pairs if new is value), None)
            return name or ("%arg0" if printed[1].isdigit() else printed)
        word = None if printed[1].isdigit() else printed[1:]
        operands = self._after.operands(op)
        if word and not operands and op.name.lower().endswith("constant"):
            is_copy = source and before.shape(source) == self._after.shape(op)
            if not is_copy:
                return printed
        if op.name.endswith(CAST) and operands and operands[0].name:
            return self._joined(operands[0].name, "cast")
        old = before.results[source] if source else []
        index = self._after.results[op].index(value) if len(old) > 1 and len(group) == 1 else 0
        if old and (name := old[min(index, len(old) - 1)].name):
            is_copy = source and source.name == op.name
            return self._joined(_base(name), None if is_copy else word or _mnemonic(op))
        return f"%{word or _mnemonic(op)}"

    @staticmethod
    def _joined(name: str, word: str | None) -> str:
        """A number has no meaning to pass on, and can take no suffix."""
        if name[1].isdigit():
            return _base(name)
        return name.replace("#", "_") + (f"_{word}" if word else "")

    def _free(self, hint: str, value: Value) -> str:
        """A new name is the only one of its kind in its function."""
        op = value.op
        is_home = value not in self._after.results.get(op, ()) and op.symbol()
        home = op if is_home or op is self._after.root else self._after.homes[op]
        written, counted = self._names_written(home), _COUNTED.fullmatch(hint)
        stem = counted[1] if counted else f"{hint}_"
        name = hint
        while name in written or self._rivals(name, *self._after.extents[home]):
            number = self._counters[home, stem] = self._counters.get((home, stem), 0) + 1
            name = f"{stem}{number}"
        return name

    def _names_written(self, home: Op) -> set[str]:
        """Some are in text that the tool does not print, and the rest would mislead."""
        if home not in self._written:
            source = self._lineage.sources.get(home)
            own = self._reading.ops.get(source) if source else None
            text = self._reading.written.text if own else ""
            if own and own.parts:
                text = text[own.parts[0].start : own.parts[-1].end]
            self._written[home] = set(map(_base, references(text)))
        return self._written[home]


def _mnemonic(op: Op) -> str:
    return re.sub(r"^(?=\d|$)|\W", "_", op.name.rpartition(".")[2].lower())
