"""`mlir-analyzer init`."""

import argparse
import os
import sys
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from mlir_analyzer.cli import files, terminal, workers
from mlir_analyzer.cli.errors import CommandError
from mlir_analyzer.cli.import_dialect import add_includes
from mlir_analyzer.cli.init_summary import InitReport, summary
from mlir_analyzer.project.configuration import FILE_NAMES, Configuration, configuration_in
from mlir_analyzer.project.importing.memo import Memo
from mlir_analyzer.project.importing.plan import ImportPlan, make_plan
from mlir_analyzer.project.importing.proposals import Proposal, Study, is_settled, study
from mlir_analyzer.project.importing.survey import Survey
from mlir_analyzer.project.importing.tables import FOLDER, ImportOutcome, import_all, table_path
from mlir_analyzer.project.projects import Project
from mlir_ir.ods.imported import ImportedTables
from mlir_ir.ods.importer.records import TableGenError
from mlir_ir.ods.seal import fingerprint

_CACHE = ".mlir-analyzer/cache"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--build", type=Path, metavar="DIR", help="the project's CMake build, if it is not found")
    add("--mlir-include", type=Path, metavar="DIR", help="the folder that holds mlir/IR/OpBase.td")
    add("--tblgen", metavar="PATH", help="the llvm-tblgen to run, if not the newest on PATH")
    add_includes(parser, "a folder of included files that is outside the project")
    add("--dry-run", action="store_true", help="only say which TableGen and files it would use")


def run(options: argparse.Namespace) -> int:
    root = Path.cwd().resolve()
    configuration = configuration_in(str(root)) or Configuration()
    try:
        plan = make_plan(
            root, options.build, options.mlir_include, options.includes, options.tblgen
        )
    except TableGenError as error:
        raise CommandError(str(error)) from error
    _say(*plan.description())
    if options.dry_run:
        return 0

    write = partial(_write, root)
    memo = Memo(workers.spread, root / _CACHE / "init.json")
    survey = Survey(plan.sources, plan.tblgen, memo, tolerant=True)
    outcomes = import_all(plan, survey, memo, write)
    report = InitReport(outcomes, survey.lost)
    if any(not outcome.failure for outcome in outcomes):
        found = _study(plan, Project(configuration), outcomes, memo)
        given = dict(configuration.formats)
        proposals = [each for each in found.proposals if not is_settled(each.pattern, given)]
        changed = _configure(root, configuration, {it.pattern: it.syntax for it in proposals})
        project = Project(configuration_in(str(root)) or configuration)
        report = InitReport(outcomes, survey.lost, project, changed, proposals, found.unknown)
        write(root / _CACHE / ".gitignore", "*\n")
        write(root / _CACHE / "init.json", memo.text())
    _say(*summary(plan, report))
    if report.project is None and (outcomes or survey.lost):
        raise CommandError("no dialect could be imported")
    return 0


def _say(*lines: str) -> None:
    terminal.write(sys.stdout, "".join(f"{terminal.visible(line)}\n" for line in lines))


def _study(plan: ImportPlan, project: Project, outcomes: list[ImportOutcome], memo: Memo) -> Study:
    own = (each for each in outcomes if not each.failure and not each.upstream)
    tables = [table_path(plan.root, each.dialect.name) for each in own]
    inputs = [fingerprint(table.read_bytes()) for table in tables]
    tests = [test for test in plan.tests if not project.excludes(str(test))]
    stamps = [(test, test.stat().st_mtime_ns) for test in tests]
    proposals, unknown = memo.result(
        lambda: study(ImportedTables(tables), tests, workers.spread), [inputs, stamps]
    )
    return Study([Proposal(*each) for each in proposals], unknown)


def _configure(root: Path, configuration: Configuration, formats: Mapping[str, str]) -> bool:
    """Whether the file had to change."""
    listed = set(configuration.tables_now()).issuperset(map(str, (root / FOLDER).glob("*.json")))
    if listed and not formats:
        return False
    from mlir_analyzer.project.importing.settings import extended  # Slow to import.

    path = configuration.path or str(root / FILE_NAMES[0])
    _insist_inside(root, Path(path))
    file = files.read(path) if configuration.path else files.File(path, "", "")
    shared = os.path.basename(path) != FILE_NAMES[0]
    files.replace(
        file, extended(file.text, shared, None if listed else f"{FOLDER}/*.json", formats)
    )
    return True


def _write(root: Path, path: Path, text: str) -> bool:
    """Whether the file had to change."""
    _insist_inside(root, path)
    if path.is_file() and path.read_bytes().replace(b"\r\n", b"\n") == text.encode():
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    files.replace(files.File(str(path), "", ""), text)
    return True


def _insist_inside(root: Path, path: Path) -> None:
    """A checkout's symbolic links must not choose which of the user's files is written."""
    if path.resolve() != path and (path.parent != root or not path.resolve().is_relative_to(root)):
        raise CommandError(f"cannot write {path}: a symbolic link leads it to {path.resolve()}")
