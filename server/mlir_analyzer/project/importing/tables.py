"""Makes the tables of the dialects that a survey found."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from mlir_analyzer.project.importing.memo import Memo
from mlir_analyzer.project.importing.plan import ImportPlan
from mlir_analyzer.project.importing.survey import Dialect, Survey
from mlir_ir.faults import InternalError, guarded
from mlir_ir.ods.importer.records import TableGenError
from mlir_ir.ods.importer.tables import Home, imported
from mlir_ir.ods.seal import fingerprint

FOLDER = ".mlir-analyzer/dialects"
# A dialect's name becomes a file's.
_NAME = re.compile(r"[A-Za-z_][\w$]*", re.ASCII)


class ImportOutcome(NamedTuple):
    """`failure` is why there is no new table. `changed` is whether its file was written."""

    dialect: Dialect
    upstream: bool
    failure: str = ""
    ops: int = 0
    understood: int = 0
    changed: bool = False


def table_path(root: Path, dialect: str) -> Path:
    return root / FOLDER / f"{dialect}.json"


def import_all(
    plan: ImportPlan, survey: Survey, memo: Memo, write: Callable[[Path, str], bool]
) -> list[ImportOutcome]:
    """`write` replaces a file's text, and says whether that changed it."""
    chosen, outcomes = _choose(plan, survey.dialects(plan.files))

    def make(name: str) -> Any:
        dialect, home = chosen[name], Home(plan.root / FOLDER, plan.root)
        try:
            runs = [survey.read(unit) for unit in dialect.units]
            table = guarded(imported, runs, name, home, dialect.complete)
        except TableGenError as error:
            return str(error)
        except InternalError:
            return "it led to an internal error; please report it"
        changed = write(table_path(plan.root, name), table.text)
        return [table.ops, table.understood, fingerprint(table.text.encode()), changed]

    def intact(name: str, result: Any) -> bool:
        path = table_path(plan.root, name)
        if isinstance(result, str) or not path.is_file():
            return False
        result[3] = False
        return bool(fingerprint(path.read_bytes()) == result[2])

    inputs = {name: [it.complete, *map(survey.inputs, it.units)] for name, it in chosen.items()}
    for name, result in memo.results(make, inputs, "Imported {} of {} dialects", intact).items():
        outcome = ImportOutcome(chosen[name], _is_upstream(plan, chosen[name]))
        if isinstance(result, str):
            outcomes.append(outcome._replace(failure=result))
        else:
            ops, understood, _, changed = result
            outcomes.append(outcome._replace(ops=ops, understood=understood, changed=changed))
    return sorted(outcomes, key=lambda outcome: outcome.dialect.name)


def _choose(
    plan: ImportPlan, dialects: list[Dialect]
) -> tuple[dict[str, Dialect], list[ImportOutcome]]:
    """The dialects to import by their names, and the outcomes of those that cannot be."""
    chosen: dict[str, Dialect] = {}
    refused = []
    # Of two with one name, the project's own wins, and then the larger.
    for dialect in sorted(dialects, key=lambda it: (_is_upstream(plan, it), -sum(it.ops.values()))):
        name, upstream = dialect.name, _is_upstream(plan, dialect)
        if name == "builtin" or plan.files.isdisjoint([*dialect.ops, *dialect.lost]):
            continue
        if upstream and not plan.upstream:
            failure = "the ops that the project adds to this dialect of MLIR stay unchecked"
        elif name == "test" and _is_among_tests(plan.root, dialect.home):
            failure = "tests use this name for any op that they make up"
        elif name in chosen:
            failure = f"{chosen[name].home} has a dialect of the same name"
        elif not _NAME.fullmatch(name):
            failure = "MLIR does not allow this name"
        elif upstream and not dialect.complete:
            causes = [*dialect.lost.values(), *(gap.cause for gap in dialect.gaps)]
            failure = f"its bundled table stays in use, since {causes[0]}"
        elif dialect.lost and not any(dialect.ops.values()):
            failure = next(iter(dialect.lost.values()))
        else:
            chosen[name] = dialect
            continue
        refused.append(ImportOutcome(dialect, upstream, failure))
    return chosen, refused


def _is_among_tests(root: Path, file: Path) -> bool:
    return not {"test", "tests", "unittests"}.isdisjoint(file.parts[len(root.parts) :])


def _is_upstream(plan: ImportPlan, dialect: Dialect) -> bool:
    return dialect.home.is_relative_to(plan.mlir.include / "mlir")
