"""Names the values after the passes: as before where that is legal, or else after their origin."""

import re
from bisect import bisect_left, insort
from collections import defaultdict
from itertools import groupby
from operator import itemgetter
from typing import Final, NamedTuple

from mlir_passes.merge.lineage import CAST, Lineage
from mlir_passes.merge.outline import Op, references
from mlir_passes.merge.reading import Reading
from mlir_passes.merge.values import Definition, base_name

_COUNTED: Final = re.compile(r"(%|%arg|\^bb)\d+")


class _Claim(NamedTuple):
    start: int
    end: int
    value: Definition


def _start(claim: _Claim) -> int:
    return claim.start


def _scoped(name: str, value: Definition) -> tuple[str, int]:
    """A block's name can clash only within its region, which is known by its end."""
    return name, value.end if name[0] == "^" else 0


class Naming:
    """A group is the values that share a name: one, or the results of `%name:2`."""

    def __init__(self, reading: Reading, lineage: Lineage) -> None:
        self._reading, self._lineage, self._after = reading, lineage, lineage.after
        self._claims: dict[tuple[str, int], list[_Claim]] = defaultdict(list)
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
                self._give(group, self._free(self._hint(group[0]), group[0]))

    def _groups(self) -> list[list[Definition]]:
        groups = [[value] for value in self._after.declared()]
        for op, results in self._after.results.items():
            old = self._old_results(op)
            packs = [base_name(value.name or value.printed) for value in old or results]
            if len(set(packs)) == 1 and len(packs) > 1 and results:
                groups.append(results)
            elif len(packs) == len(results):
                pairs = groupby(zip(packs, results, strict=True), key=itemgetter(0))
                groups += [[value for _, value in pack] for _, pack in pairs]
            else:
                groups += [[value] for value in results]
        return sorted(groups, key=lambda group: group[0].start)

    def _old_results(self, op: Op) -> list[Definition]:
        source = self._lineage.sources.get(op)
        return self._lineage.before.results.get(source, []) if source else []

    def _inherited(self, group: list[Definition]) -> str | None:
        source = next((value.source for value in group if value.source), None)
        if source is None or source.name is None:
            return None
        if "#" in source.name and self._lineage.heirs.get(source.op) is not group[0].op:
            return None
        return base_name(source.name)

    def _has_moved(self, value: Definition) -> bool:
        op, source = value.op, value.source
        if source is None or self._lineage.heirs.get(source.op) is not op:
            return True
        return (
            op.parent is not None and self._lineage.sources.get(op.parent) is not source.op.parent
        )

    def _rivals(self, name: str, value: Definition, start: int, end: int) -> list[Definition]:
        claims = self._claims.get(_scoped(name, value), [])
        index = bisect_left(claims, start, key=_start)
        near = claims[max(index - 1, 0) : index + 1]
        return [it.value for it in near if it.start <= end and start <= it.end]

    def _may_keep(self, name: str, value: Definition) -> bool:
        """Two names that overlapped before are in regions that let one hide the other."""
        return all(
            rival.source and value.source and rival.source.overlaps(value.source)
            for rival in self._rivals(name, value, value.start, value.end)
        )

    def _give(self, group: list[Definition], name: str) -> None:
        start, end = min(value.start for value in group), group[0].end
        if not self._rivals(name, group[0], start, end):
            insort(self._claims[_scoped(name, group[0])], _Claim(start, end, group[0]), key=_start)
        for number, value in enumerate(group):
            value.name = f"{name}#{number}" if len(group) > 1 else name

    def _hint(self, value: Definition) -> str:
        # The tool adds a number to tell its own names apart.
        printed = re.sub(r"(?<=\D)_\d+$", "", base_name(value.printed))
        if value.source and value.source.name:
            return _derived(value.source.name)
        if value in self._after.results.get(value.op, ()):
            return self._result_hint(value, None if printed[1].isdigit() else printed[1:])
        name = self._reading.written.name_at(value.origin)
        if not name and self._is_copy(value.op):
            old = self._lineage.before.arguments[self._lineage.sources[value.op]]
            pairs = zip(self._after.arguments[value.op], old, strict=False)
            name = next((was.name for new, was in pairs if new is value), None)
        return name or ("%arg0" if printed[1].isdigit() else printed)

    def _is_copy(self, op: Op) -> bool:
        source, before = self._lineage.sources.get(op), self._lineage.before
        return source in before.homes and before.shape(source) == self._after.shape(op)

    def _result_hint(self, value: Definition, word: str | None) -> str:
        """`word` is the tool's name for it, unless that is a number."""
        op, old = value.op, self._old_results(value.op)
        if word and op.name.lower().endswith("constant") and not self._is_copy(op):
            return f"%{word}"
        operands = self._after.operands(op)
        if op.name == CAST and operands and operands[0].name:
            return _derived(operands[0].name, "cast")
        word = word or mnemonic(op)
        if old and (name := old[min(self._after.results[op].index(value), len(old) - 1)].name):
            return _derived(base_name(name), None if op.name == old[0].op.name else word)
        argument = self._argument_behind(op)
        return _derived(argument, word) if argument else f"%{word}"

    def _argument_behind(self, op: Op) -> str | None:
        """The argument that an op came from, or the variable of the loop that it came from."""
        names = [self._reading.written.name_at(origin) for origin in self._after.origins[op]]
        source = self._lineage.sources.get(op)
        if source and not source.symbol():
            names += [value.name for value in self._lineage.before.arguments.get(source, [])]
        return next((name for name in names if name and name[0] == "%"), None)

    def _free(self, hint: str, value: Definition) -> str:
        """A new name is the only one of its kind in its function."""
        op = value.op
        is_home = op is self._after.root or (not self._after.results[op] and op.symbol())
        home = op if is_home else self._after.homes[op]
        written, counted = self._names_written(home), _COUNTED.fullmatch(hint)
        if hint[0] == "^" and not value.users:
            written = set()
        stem = counted[1] if counted else f"{hint}_"
        name = hint
        while name in written or self._rivals(name, value, *self._after.extents[home]):
            number = self._counters[home, stem] = self._counters.get((home, stem), 0) + 1
            name = f"{stem}{number}"
        return name

    def _names_written(self, home: Op) -> set[str]:
        """Some are in text that the tool does not print, and the rest would mislead."""
        if home not in self._written:
            source = self._lineage.sources.get(home)
            own = self._reading.ops.get(source) if source else None
            text = self._reading.written.text if own and own.regions else ""
            if own and own.parts:
                text = text[own.parts[0].start : own.parts[-1].end]
            self._written[home] = set(map(base_name, references(text)))
        return self._written[home]


def _derived(name: str, word: str | None = None) -> str:
    """A number has no meaning to pass on, and can take no suffix."""
    if name[1].isdigit():
        return base_name(name)
    return name.replace("#", "_") + (f"_{word}" if word else "")


def mnemonic(op: Op) -> str:
    return re.sub(r"^(?=\d|$)|\W", "_", op.name.rpartition(".")[2].lower())
