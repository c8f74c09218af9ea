"""Imports a project's dialects, and writes tables as text."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from mlir_ir.ods.bundle import BUNDLED
from mlir_ir.ods.importer.classes import declared_classes
from mlir_ir.ods.importer.dialect import DialectImporter
from mlir_ir.ods.importer.expressions import understood
from mlir_ir.ods.importer.records import Records, TableGenError
from mlir_ir.ods.seal import fingerprint, sealed
from mlir_ir.ods.table import FORMAT_VERSION

# The names of upstream's C++ classes, which a `.td` file may use without including their records.
CLASS_INDEX = Path(BUNDLED, "_classes.json")


class Imported(NamedTuple):
    """A table's text. `understood` counts the ops with no C++ in their syntax or constraints."""

    dialect: str
    text: str
    ops: int
    understood: int


class Home(NamedTuple):
    """The folder that a table is kept in, and the checkout outside which it names no file."""

    folder: Path
    checkout: Path | None = None

    def name_of(self, file: str) -> str:
        """A path from the folder, so that both can move. Empty if the file is out of reach."""
        if self.checkout and not Path(file).is_relative_to(self.checkout):
            return ""
        near = Path(file).parts[:2] == self.folder.parts[:2]
        return Path(os.path.relpath(file, self.folder)).as_posix() if near else file


def imported(
    runs: Sequence[Records], name: str, home: Home | None = None, complete: bool = True
) -> Imported:
    """A dialect's table, with descriptions. Unless it is `complete`, any op may be missing."""
    table = make_table(runs, name, _upstream_classes() | class_index(runs), documented=True)
    if not complete:
        table["unknown_ops"] = "open"
    if home:
        inputs = _settle(table, runs, home)
        text = sealed(table_text(table), FORMAT_VERSION, name, inputs)
    else:
        text = table_text(table)
    ops = table["ops"].values()
    count = sum(_fully_understood(op, table["constraints"]) for op in ops)
    return Imported(name, text, len(ops), count)


@cache
def _upstream_classes() -> dict[str, str]:
    classes: dict[str, str] = json.loads(CLASS_INDEX.read_bytes())
    return classes


def make_table(
    runs: Sequence[Records], name: str, known: Mapping[str, str], documented: bool = False
) -> dict[str, Any]:
    """One table from several files. Each has its own run, since few have include guards."""
    for records in runs:
        for dialect in records.of_class("Dialect"):
            if dialect["name"] == name:
                return DialectImporter(runs, dialect, known, documented).table()
    raise TableGenError(f"these files do not define the dialect {name}")


def class_index(runs: Iterable[Records]) -> dict[str, str]:
    return {key: name for records in runs for key, name in declared_classes(records).items()}


def table_text(table: Mapping[str, Any]) -> str:
    """JSON with one op, term or constraint on each line, so that changes are easy to review."""

    def compact(value: Any) -> str:
        return json.dumps(value, separators=(",", ":"))

    def section(value: Any) -> str:
        if not isinstance(value, dict) or not value:
            return compact(value)
        lines = (f"{compact(name)}:{compact(value[name])}" for name in sorted(value))
        return "{\n" + ",\n".join(lines) + "\n}"

    return "{\n" + ",\n".join(f'"{key}":{section(value)}' for key, value in table.items()) + "\n}\n"


def _settle(table: dict[str, Any], runs: Sequence[Records], home: Home) -> dict[str, str]:
    """Names each `.td` from the table's home, and gives the fingerprints of those that move too."""
    name_of = cache(home.name_of)
    for section in ("ops", "types", "attributes"):
        for source in (entry["source"] for entry in table[section].values() if "source" in entry):
            source[2] = name_of(source[2])
    names = {file: name_of(str(file)) for records in runs for file in records.files}
    return {
        name: fingerprint(file.read_bytes())
        for file, name in names.items()
        if name and not os.path.isabs(name)
    }


def main_dialect(runs: Sequence[Records]) -> str:
    """The dialect that the files define things in, as opposed to those that they include."""
    owners = [(run, op, op["opDialect"]["name"]) for run in runs for op in run.of_class("Op")] or [
        (run, term, term["dialect"]["name"])
        for run in runs
        for term in run.of_class("AttrOrTypeDef")
    ]
    names = {name for run, record, name in owners if record.place()[0] == str(run.files[0])}
    names = names or {name for _, _, name in owners} - {"builtin"}
    if not names:
        raise TableGenError("there are no ops here; give the file that defines the dialect's ops")
    if len(names) > 1:
        raise TableGenError(f"there are several dialects; choose one of {', '.join(sorted(names))}")
    return str(names.pop())


def _fully_understood(op: Mapping[str, Any], constraints: Mapping[str, Any]) -> bool:
    groups = ("operands", "results", "attributes", "regions")
    fields = [constraints[key] for group in groups for _, key in op.get(group, ())]
    predicates = [facts.get("is", True) for facts in fields] + op.get("relations", [])
    return (
        not op.get("hand_written")
        and "custom<" not in op.get("format", "")
        and all(facts.get("property") != "unknown" for facts in fields)
        and understood(predicates)
        and '["call",' not in json.dumps(predicates)
    )
