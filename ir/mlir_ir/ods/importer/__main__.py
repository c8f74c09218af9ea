"""`python -m mlir_ir.ods.importer` regenerates the bundled tables from each release's `.td` files.

It needs `llvm-tblgen-N` and `llvm-config-N` for each numbered release. The differences of LLVM's
main branch, which no package has the `.td` files of, are written by hand.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from mlir_ir.ods.bundle import BUNDLED
from mlir_ir.ods.importer import upstream
from mlir_ir.ods.importer.downstream import downstream_files
from mlir_ir.ods.importer.records import TableGenError, read_records
from mlir_ir.ods.importer.tables import CLASS_INDEX, class_index, make_table, table_text
from mlir_ir.ods.table import SECTIONS, empty_table
from mlir_ir.releases import CURRENT, RELEASES

NUMBERED = RELEASES[:-1]


def bundled_files() -> dict[str, str]:
    """The text of each generated file, by its path in the folder of tables."""
    tables: dict[str, dict[str, Any]] = {}
    classes: dict[str, str] = {}
    for release in NUMBERED:
        tables[release], declared = _tables(release)
        classes |= declared
    files = {f"{CURRENT}/{name}.json": table_text(it) for name, it in tables[CURRENT].items()}
    for release in NUMBERED[:-1]:
        for name in tables[release].keys() | tables[CURRENT].keys():
            base = tables[CURRENT].get(name) or empty_table(name)
            if name not in tables[release]:
                files[f"{release}/{name}.json"] = "null\n"
            elif patch := table_patch(base, tables[release][name]):
                files[f"{release}/{name}.json"] = table_text(patch)
    files |= downstream_files(f"llvm-tblgen-{CURRENT}", include_folder(CURRENT))
    return files | {CLASS_INDEX.name: json.dumps(classes, indent=0, sort_keys=True) + "\n"}


def include_folder(release: str) -> Path:
    try:
        printed = subprocess.check_output([f"llvm-config-{release}", "--includedir"], text=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise TableGenError(f"cannot find the headers of MLIR {release}: {error}") from error
    return Path(printed.strip())


def _tables(release: str) -> tuple[dict[str, Any], dict[str, str]]:
    """A release's tables by their dialects, and the classes that it declares."""
    include, tblgen = include_folder(release), f"llvm-tblgen-{release}"
    records = {
        name: [read_records(file, [include], tblgen) for file in files]
        for name in upstream.DIALECTS
        if (files := upstream.sources(name, include))
    }
    classes = class_index(run for runs in records.values() for run in runs)
    tables = {name: make_table(runs, name, classes) for name, runs in records.items()}
    for table in tables.values():
        upstream.amend_types(table["types"], release)
    return tables, classes


def table_patch(base: dict[str, Any], table: dict[str, Any]) -> dict[str, Any]:
    """What `Table.patched` needs to make one table of the other."""
    patch = {key: it for key, it in table.items() if key not in SECTIONS and it != base.get(key)}
    for section in SECTIONS:
        old, new = base[section], table[section]
        changes: dict[str, Any] = {
            name: _changed_keys(old.get(name, {}), entry)
            for name, entry in new.items()
            if json.dumps(old.get(name)) != json.dumps(entry)
        }
        # A constraint that no entry uses does no harm.
        changes |= dict.fromkeys(old.keys() - new.keys() if section != "constraints" else ())
        if changes:
            patch[section] = changes
    return patch


def _changed_keys(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """Texts are compared, since the order of an enum's cases matters."""
    changed = {key: it for key, it in new.items() if json.dumps(old.get(key)) != json.dumps(it)}
    return changed | dict.fromkeys(sorted(old.keys() - new.keys()))


def main() -> None:
    try:
        files = bundled_files()
    except TableGenError as error:
        sys.exit(str(error))
    for release in NUMBERED:
        Path(BUNDLED, release).mkdir(exist_ok=True)
        for stale in Path(BUNDLED, release).glob("*.json"):
            stale.unlink()
    for name, text in files.items():
        Path(BUNDLED, name).write_text(text)


if __name__ == "__main__":
    main()
