"""`python -m mlir_ir.ods.importer` regenerates the bundled tables from MLIR 22's `.td` files."""

import argparse
import json
import shutil
import sys
from pathlib import Path

from mlir_ir.ods.importer import upstream
from mlir_ir.ods.importer.downstream import downstream_files
from mlir_ir.ods.importer.records import TableGenError, read_records
from mlir_ir.ods.importer.tables import CLASS_INDEX, class_index, make_table, table_text
from mlir_ir.ods.table import BUNDLED


def bundled_files(tblgen: str, include: Path) -> dict[str, str]:
    """The text of each file in the folder of tables, by its name."""
    records = {
        name: [read_records(file, [include], tblgen) for file in upstream.sources(name, include)]
        for name in upstream.DIALECTS
    }
    classes = class_index(run for runs in records.values() for run in runs)
    files = {
        f"{name}.json": table_text(make_table(records[name], name, classes)) for name in records
    }
    files |= downstream_files(tblgen, include)
    return files | {CLASS_INDEX.name: json.dumps(classes, indent=0, sort_keys=True) + "\n"}


def include_folder(tblgen: str) -> Path:
    """The headers that were installed with a TableGen."""
    return Path(shutil.which(tblgen) or tblgen).resolve().parent.parent / "include"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tblgen", default="llvm-tblgen-22")
    parser.add_argument("--include", type=Path, help="the folder that holds mlir/IR/OpBase.td")
    options = parser.parse_args()
    include = options.include or include_folder(options.tblgen)
    if not (include / "mlir" / "IR" / "OpBase.td").is_file():
        sys.exit(f"MLIR's .td files are not in {include}; give their folder with --include")
    try:
        files = bundled_files(options.tblgen, include)
    except TableGenError as error:
        sys.exit(str(error))
    for name, text in files.items():
        Path(BUNDLED, name).write_text(text)


if __name__ == "__main__":
    main()
