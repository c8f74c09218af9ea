"""What is amiss with a project's tables and formats, though they can be used."""

import os
from collections.abc import Iterator

from mlir_analyzer.project.configuration import tables_of
from mlir_analyzer.project.projects import Project

_NAMED = 3
_REMEDY = "run `mlir-analyzer init`, or `import-dialect` again"


def warnings_about(project: Project) -> Iterator[str]:
    configuration = project.configuration
    for pattern in configuration.table_patterns:
        if not tables_of(os.path.dirname(configuration.path), pattern):
            yield f"no table matches {pattern} in {shown(configuration.path)}; {_REMEDY}"
    outdated = list(project.tables.outdated())
    for table, file in outdated[:_NAMED]:
        yield f"{shown(table)} is older than {shown(file)}; {_REMEDY}"
    if len(outdated) > _NAMED:
        yield f"in all, {len(outdated)} tables are older than their .td files"
    if configuration.formats and configuration.dialects:
        from mlir_ir.ods.given_formats import unused_formats

        for pattern in unused_formats(project.tables, dict(configuration.formats)):
            yield (
                f"the format of `{pattern}` in {shown(configuration.path)} is not used: it is"
                " malformed, or fits no imported op whose syntax is in C++"
            )


def shown(path: str | os.PathLike[str]) -> str:
    """From the working folder, if it is in there."""
    return os.fspath(path).removeprefix(os.path.join(os.getcwd(), ""))
