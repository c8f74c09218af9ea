"""Workflow commands, which GitHub Actions shows as annotations."""

from collections.abc import Sequence

from mlir_analyzer.cli.paths import from_root
from mlir_analyzer.cli.reports import Report
from mlir_analyzer.cli.terminal import Paint, visible

_LEVELS = {"error": "error", "warning": "warning", "info": "notice", "hint": "notice"}
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def render(reports: Sequence[Report], paint: Paint) -> str:
    # An annotation for each expected error would bury the real ones.
    return "".join(visible(_command(each)) + "\n" for each in reports if not each.expected)


def _command(report: Report) -> str:
    place, path = report.place, from_root(report.path)
    properties = {
        "title": f"mlir-analyzer ({report.code})",
        "file": path,
        "line": place.line,
        "endLine": place.end_line,
    }
    # GitHub takes columns only for an annotation of one line.
    if place.line == place.end_line:
        properties |= {"col": place.column, "endColumn": place.end_column}
    listed = ",".join(f"{key}={str(it).translate(_IN_PROPERTY)}" for key, it in properties.items())
    # The log shows only the message, so that has the place too.
    message = f"{path}:{place.line}:{place.column}: {report.message}"
    return f"::{_LEVELS[report.severity]} {listed}::{message.translate(_IN_MESSAGE)}"
