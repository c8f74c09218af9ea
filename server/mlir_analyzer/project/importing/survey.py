"""Works out which dialects a set of `.td` files define, and which runs of TableGen show each."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mlir_analyzer.project.importing.memo import Memo
from mlir_analyzer.project.importing.sources import Sources, Unit, nearness
from mlir_ir.ods.importer.records import Omission, Records, TableGenError, read_records


@dataclass
class Dialect:
    """`home` is the file with its `Dialect` record. `lost` has the files that TableGen refused."""

    name: str
    home: Path
    units: list[Unit] = field(default_factory=list)
    # The files that hold its records, with how many of those are ops.
    ops: dict[Path, int] = field(default_factory=dict)
    gaps: list[Omission] = field(default_factory=list)
    lost: dict[Path, str] = field(default_factory=dict)

    @property
    def complete(self) -> bool:
        return not self.lost and not any(gap.forgets_ops for gap in self.gaps)


class Survey:
    """`lost` has the refused files that belong to no dialect that was found, with the causes."""

    def __init__(self, sources: Sources, tblgen: str, memo: Memo, tolerant: bool) -> None:
        self._sources, self._tblgen, self._memo, self._tolerant = sources, tblgen, memo, tolerant
        self._found: dict[Unit, Any] = {}
        self.lost: dict[Path, str] = {}

    def read(self, unit: Unit) -> Records:
        return read_records(unit.file, unit.includes, self._tblgen, self._tolerant, unit.macros)

    def inputs(self, unit: Unit) -> object:
        """All that decides what `read` gives."""
        return self._tblgen, unit.includes, self._sources.fingerprints(unit)

    def dialects(self, files: Collection[Path]) -> list[Dialect]:
        """Every dialect that these files, or those that they include, add anything to."""
        self._read_all(files)
        dialects: dict[tuple[str, str], dict[Unit, dict[str, list[int]]]] = {}
        for unit, found in self._found.items():
            for name, (home, counts) in found["dialects"].items():
                dialects.setdefault((name, home), {})[unit] = counts
        gathered = [self._gather(*key, units) for key, units in sorted(dialects.items())]
        for file in list(self.lost):
            if owner := self._owner(file, gathered):
                owner.lost[file] = self.lost.pop(file)
        return gathered

    def _read_all(self, files: Collection[Path]) -> None:
        """Many files make sense only where they are included, so the outermost are tried first."""
        sources = self._sources
        holding = {unit: sources.defining(unit) for unit in map(sources.unit, sorted(files))}
        pending = {file for each in holding.values() for file in each if file in files}
        untried = [it for it in holding if it.file in pending or sources.only_includes(it.file)]
        while useful := [unit for unit in untried if not pending.isdisjoint(unit.files)]:
            units = {str(unit.file): unit for unit in _outermost(useful)}
            inputs = {name: self.inputs(unit) for name, unit in units.items()}
            wording = "Read {} of {} TableGen files"
            for name, found in self._memo.results(self._look, inputs, wording).items():
                unit = units[name]
                untried.remove(unit)
                if isinstance(found, str):
                    for file in pending & unit.files:
                        self.lost.setdefault(file, found)
                else:
                    self._found[unit] = found
                    pending -= set(map(Path, found["files"]))
        self.lost = {file: cause for file, cause in self.lost.items() if file in pending}

    def _look(self, file: str) -> Any:
        """Why TableGen fails, or else what it finds."""
        try:
            records = self.read(self._sources.unit(Path(file)))
        except TableGenError as error:
            return str(error)
        dialects = records_by_dialect(records)
        gaps = [[str(gap.file), *gap[1:]] for gap in records.gaps]
        return {"dialects": dialects, "files": list(map(str, records.files)), "gaps": gaps}

    def _gather(self, name: str, home: str, units: dict[Unit, dict[str, list[int]]]) -> Dialect:
        """Chooses few and small units that between them have every record."""
        dialect = Dialect(name, Path(home))
        seen: dict[str, int] = {}

        def worth(unit: Unit) -> tuple[int, int, int]:
            new = sum(max(0, it[0] - seen.get(file, 0)) for file, it in units[unit].items())
            return new, -len(self._found[unit]["gaps"]), -len(unit.files)

        while worth(best := max(units, key=worth))[0]:
            dialect.units.append(best)
            for file, (count, ops) in units[best].items():
                seen[file] = max(count, seen.get(file, 0))
                dialect.ops[Path(file)] = max(ops, dialect.ops.get(Path(file), 0))
            gaps = (Omission(Path(file), *rest) for file, *rest in self._found[best]["gaps"])
            dialect.gaps += [gap for gap in gaps if gap not in dialect.gaps]
        return dialect

    def _owner(self, file: Path, dialects: list[Dialect]) -> Dialect | None:
        """The dialect that a refused file most likely adds to: one defined in a folder close by."""
        close = [it for it in dialects if nearness(it.home, file) >= len(file.parts) - 2]
        included = [it for it in close if it.home in self._sources.unit(file).files]
        beside = [it for it in close if it.home.parent == file.parent]
        return max(included or beside, key=lambda it: nearness(it.home, file), default=None)


def records_by_dialect(records: Records) -> dict[str, tuple[str, dict[str, list[int]]]]:
    """Each dialect's own file, and its numbers of records and of ops in each file."""
    dialects: dict[str, tuple[str, dict[str, list[int]]]] = {}
    for base, owner in ("Dialect", ""), ("Op", "opDialect"), ("AttrOrTypeDef", "dialect"):
        for record in records.of_class(base):
            if (dialect := record[owner] if owner else record) and dialect["name"]:
                if dialect["name"] not in dialects:
                    dialects[dialect["name"]] = dialect.place()[0], {}
                counts = dialects[dialect["name"]][1].setdefault(record.place()[0], [0, 0])
                counts[0] += 1
                counts[1] += base == "Op"
    return dialects


def _outermost(units: list[Unit]) -> Iterator[Unit]:
    for unit in units:
        if not any(unit.file in other.files and other.file not in unit.files for other in units):
            yield unit
