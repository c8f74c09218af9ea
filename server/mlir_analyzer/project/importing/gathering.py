"""Finds the rest of a dialect's files, when some of them are given."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mlir_analyzer.project.discovery import files_in
from mlir_analyzer.project.importing.memo import Memo, Spread
from mlir_analyzer.project.importing.sources import SUFFIXES, Sources
from mlir_analyzer.project.importing.survey import Survey, records_by_dialect
from mlir_ir.ods.importer.records import Records


class Rest(NamedTuple):
    """`lost` has the files that may belong to the dialect but that TableGen refused, and why."""

    runs: list[Records]
    lost: dict[Path, str]


def gather_rest(
    runs: Sequence[Records], name: str, includes: Sequence[Path], tblgen: str, spread: Spread
) -> Rest:
    """Looks in the dialect's repository, or else beneath the folders of its known files."""
    given = [found[name] for found in map(records_by_dialect, runs) if name in found]
    if not given:
        return Rest([], {})
    home = Path(given[0][0])
    repository = next((each for each in home.parents if (each / ".git").exists()), None)
    folders = {repository or home.parent, *(records.files[0].parent for records in runs)}
    tree = {Path(file).resolve() for folder in folders for file in files_in(str(folder), SUFFIXES)}
    sources = Sources(tree, [folder.resolve() for folder in includes], {})
    related = {it for it in tree if it.parent == home.parent or home in sources.unit(it).files}
    survey = Survey(sources, tblgen, Memo(spread), tolerant=False)
    dialect = next(
        (it for it in survey.dialects(related) if (it.name, it.home) == (name, home)), None
    )
    if dialect is None:
        return Rest([], {})

    def adds(records: Records) -> bool:
        counts = records_by_dialect(records)[name][1]
        return any(all(it.get(file, [0]) < counts[file] for _, it in given) for file in counts)

    read = {file for records in runs for file in records.files}
    lost = {file: cause for file, cause in dialect.lost.items() if file not in read}
    return Rest(list(filter(adds, map(survey.read, dialect.units))), lost)
