"""`mlir-analyzer import-dialect`."""

import argparse
import sys
from pathlib import Path

from mlir_analyzer.cli import files, terminal
from mlir_analyzer.cli.errors import CommandError
from mlir_ir.findings import counted
from mlir_ir.ods.importer.records import TableGenError
from mlir_ir.ods.importer.tables import import_dialect
from mlir_ir.ods.registry import bundled


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", type=Path, metavar="OPS.td", help="the files of one dialect")
    add(
        "-I",
        dest="includes",
        action="append",
        type=Path,
        default=[],
        metavar="DIR",
        help="a folder of included files, such as `llvm-config --includedir`",
    )
    add("-o", "--output", type=Path, required=True, metavar="TABLE.json", help="the table to write")
    add("--dialect", metavar="NAME", help="which dialect, if the files define several")
    add("--tblgen", metavar="PATH", help="the llvm-tblgen to run, if not the one on PATH")


def run(options: argparse.Namespace) -> int:
    output: Path = options.output
    if output.suffix == ".td":
        raise CommandError(f"{output} is a TableGen file; give -o the path of a .json table")
    try:
        table = import_dialect(
            options.files,
            options.includes,
            options.dialect,
            options.tblgen,
            output.resolve().parent,
        )
        output.parent.mkdir(parents=True, exist_ok=True)
    except TableGenError as error:
        raise CommandError(str(error)) from error
    except OSError as error:
        raise CommandError(f"cannot write {output}: {error.strerror}") from error
    files.replace(files.File(str(output), "", ""), table.text)

    lines = [
        f"Imported {table.dialect} to {output}:"
        f" {table.understood} of {counted(table.ops, 'op')} fully understood."
    ]
    if table.understood < table.ops:
        lines.append("The others have syntax or constraints in C++, which stay unchecked.")
    if bundled().knows(table.dialect):
        lines.append(f"It takes the place of the bundled {table.dialect} table.")
    lines.append("To use it, list it under `dialects` in mlir-analyzer.toml.")
    terminal.write(sys.stdout, "".join(f"{terminal.visible(line)}\n" for line in lines))
    return 0
