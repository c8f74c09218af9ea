"""The tables made from our own `.td` files, for dialects whose files no package ships."""

from pathlib import Path

from mlir_ir.ods.bundle import DOWNSTREAM
from mlir_ir.ods.importer.records import read_records
from mlir_ir.ods.importer.tables import class_index, make_table, table_text

_DEFINITIONS = Path(__file__).parents[1] / "definitions"
# Each dialect, with what an op that its table lacks is. See `Table.unknown_ops`.
_UNKNOWN_OPS = {"chlo": "error", "mhlo": "open", "sdy": "error", "stablehlo": "error"}


def downstream_files(tblgen: str, include: Path) -> dict[str, str]:
    """The text of each table, by its path in the folder of tables."""
    files = {}
    for name, unknown_ops in _UNKNOWN_OPS.items():
        runs = [read_records(_DEFINITIONS / f"{name}.td", [include], tblgen)]
        table = make_table(runs, name, class_index(runs))
        files[f"{DOWNSTREAM}/{name}.json"] = table_text(
            table | {"unknown_ops": unknown_ops, "strict": False}
        )
    return files
