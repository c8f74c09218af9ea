"""One line for each finding."""

from collections.abc import Sequence

from mlir_analyzer.cli.reports import Report
from mlir_analyzer.cli.terminal import Paint, visible


def render(reports: Sequence[Report], paint: Paint) -> str:
    return "".join(f"{heading(each, paint)}\n" for each in reports)


def heading(report: Report, paint: Paint) -> str:
    where = paint("bold", f"{visible(report.path)}:{report.place.line}:{report.place.column}")
    kind = paint(report.severity, f"{report.severity}[{report.code}]")
    return f"{where}: {kind}: {visible(report.message)}"
