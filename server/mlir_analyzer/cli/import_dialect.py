"""`mlir-analyzer import-dialect`."""

import argparse
import sys
from pathlib import Path

from mlir_analyzer.cli import files, terminal, workers
from mlir_analyzer.cli.errors import CommandError
from mlir_analyzer.project.importing.gathering import gather_rest
from mlir_analyzer.project.importing.toolchain import find_tblgen
from mlir_analyzer.project.upkeep import shown
from mlir_ir.findings import counted
from mlir_ir.ods.importer.records import TableGenError, read_records
from mlir_ir.ods.importer.tables import Home, imported, main_dialect
from mlir_ir.ods.registry import bundled


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", type=Path, metavar="OPS.td", help="the files of one dialect")
    add_includes(parser, "a folder of included files, such as `llvm-config --includedir`")
    add("-o", "--output", type=Path, required=True, metavar="TABLE.json", help="the table to write")
    add("--dialect", metavar="NAME", help="which dialect, if the files define several")
    add("--tblgen", metavar="PATH", help="the llvm-tblgen to run, if not the one on PATH")


def add_includes(parser: argparse.ArgumentParser, text: str) -> None:
    parser.add_argument(
        "-I", dest="includes", action="append", type=Path, default=[], metavar="DIR", help=text
    )


def run(options: argparse.Namespace) -> int:
    output: Path = options.output
    if output.suffix == ".td":
        raise CommandError(f"{output} is a TableGen file; give -o the path of a .json table")
    try:
        tblgen = options.tblgen or find_tblgen()
        runs = [read_records(file, options.includes, tblgen) for file in options.files]
        name = options.dialect or main_dialect(runs)
        rest = gather_rest(runs, name, options.includes, tblgen, workers.spread)
        table = imported([*runs, *rest.runs], name, Home(output.resolve().parent), not rest.lost)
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
    lines += [f"Also read {shown(it.files[0])}, which has more of it." for it in rest.runs]
    lines += [f"Left out {shown(file)}, since {cause}." for file, cause in rest.lost.items()]
    if table.understood < table.ops:
        lines.append("The others have syntax or constraints in C++, which stay unchecked.")
    if bundled().knows(table.dialect):
        lines.append(f"It takes the place of the bundled {table.dialect} table.")
    lines.append("To use it, list it under `dialects` in mlir-analyzer.toml.")
    terminal.write(sys.stdout, "".join(f"{terminal.visible(line)}\n" for line in lines))
    return 0
