"""The tables of dialects that are not LLVM's. Those that no package ships have `.td` files here."""

from pathlib import Path

from mlir_ir.ods.bundle import DOWNSTREAM
from mlir_ir.ods.importer.records import read_records
from mlir_ir.ods.importer.tables import class_index, make_table, table_text
from mlir_ir.ods.importer.triton import triton_tables

_DEFINITIONS = Path(__file__).parents[1] / "definitions"
# Each dialect, with what an op that its table lacks is. See `Table.unknown_ops`.
_UNKNOWN_OPS = {"chlo": "error", "mhlo": "open", "sdy": "error", "stablehlo": "error"}


def downstream_files(tblgen: str, include: Path) -> dict[str, str]:
    """The text of each table, by its path in the folder of tables."""
    tables = triton_tables(tblgen, include)
    for name, unknown_ops in _UNKNOWN_OPS.items():
        runs = [read_records(_DEFINITIONS / f"{name}.td", [include], tblgen)]
        tables[name] = make_table(runs, name, class_index(runs)) | {"unknown_ops": unknown_ops}
    return {
        f"{DOWNSTREAM}/{name}.json": table_text(table | {"strict": False})
        for name, table in tables.items()
    }
