"""Each finding with its source line and carets."""

from collections.abc import Sequence

from mlir_analyzer.cli.formats.concise import heading
from mlir_analyzer.cli.reports import Place, Report
from mlir_analyzer.cli.terminal import Paint, visible, width


def render(reports: Sequence[Report], paint: Paint) -> str:
    return "".join(_rendered(each, paint) for each in reports)


def _rendered(report: Report, paint: Paint) -> str:
    margin = len(str(max(report.place.line, report.related[0].line if report.related else 0)))

    def excerpt(place: Place, mark: str, style: str, note: str) -> list[str]:
        before, through = (width(_shown(place.excerpt[:stop])) for stop in place.marked)
        marks = f"{mark * max(through - before, 1)} {visible(note)}".rstrip()
        return [
            f" {place.line:{margin}} | {_shown(place.excerpt)}",
            f" {'':{margin}} | {' ' * before}{paint(style, marks)}",
        ]

    lines = [heading(report, paint), *excerpt(report.place, "^", report.severity, "")]
    if report.related:
        lines += excerpt(report.related[0], "-", "info", report.related[1])
    return "\n".join(lines) + "\n\n"


def _shown(text: str) -> str:
    return visible(text).expandtabs(4)
