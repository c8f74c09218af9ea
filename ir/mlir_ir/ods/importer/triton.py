"""The tables of Triton's dialects, from the `.td` files in its wheel."""

import subprocess
import tempfile
from itertools import chain
from pathlib import Path
from typing import Any

from mlir_ir.ods.importer.records import TableGenError, read_records
from mlir_ir.ods.importer.tables import class_index, make_table

_SOURCES = {
    "tt": ["Triton/IR/TritonOps"],
    "ttg": ["TritonGPU/IR/TritonGPUOps"],
    "ttng": ["TritonNvidiaGPU/IR/TritonNvidiaGPUOps", "TritonNvidiaGPU/IR/TritonNvidiaGPUTypes"],
}
_EFFECTS = "mlir/Interfaces/SideEffectInterfaceBase.td"


def triton_tables(tblgen: str, include: Path) -> dict[str, dict[str, Any]]:
    """Each table by its dialect. `include` has MLIR's own files."""
    wheel = _wheel_includes()
    with tempfile.TemporaryDirectory() as scratch:
        # Triton's LLVM is newer, and its resources take parameters, which no table records.
        effects, declared = Path(scratch, _EFFECTS), "class Resource<string resourceName"
        effects.parent.mkdir(parents=True)
        text = (include / _EFFECTS).read_text()
        effects.write_text(text.replace(declared, f'{declared}, code parameters = ""'))
        folders = [Path(scratch), include, wheel]
        runs = {
            name: [read_records(wheel / f"triton/Dialect/{it}.td", folders, tblgen) for it in files]
            for name, files in _SOURCES.items()
        }
    builtin = read_records(include / "mlir/IR/BuiltinOps.td", [include], tblgen)
    classes = class_index(chain([builtin], *runs.values()))
    tables = {name: make_table(runs[name], name, classes) for name in runs}
    _take_any_descriptor(tables["ttng"])
    return tables


def _wheel_includes() -> Path:
    try:
        printed = subprocess.check_output(["triton-opt", "--includedir"], text=True, input="")
    except (OSError, subprocess.CalledProcessError) as error:
        raise TableGenError(f"cannot find the files of Triton's wheel: {error}") from error
    return Path(printed.strip())


def _take_any_descriptor(table: dict[str, Any]) -> None:
    """Older releases pass a descriptor as a pointer, so a rule judges it and not the table."""
    table["constraints"]["any"] = {}
    for operand in (it for op in table["ops"].values() for it in op.get("operands", ())):
        if operand[0] == "desc":
            operand[1] = "any"
