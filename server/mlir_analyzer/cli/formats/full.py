from collections.abc import Sequence

from mlir_analyzer.cli.reports import Place, Report


def render(reports: Sequence[Report]) -> str:
    return "".join(map(_rendered, reports))


def _rendered(report: Report) -> str:
    place = report.place
    width = len(str(max(place.line, report.related[0].line if report.related else 0)))
    lines = [
        f"{report.path}:{place.line}:{place.column}: {report.severity}[{report.code}]:"
        f" {report.message}",
        *_excerpt(place, width, "^", ""),
    ]
    if report.related:
        lines += _excerpt(report.related[0], width, "-", report.related[1])
    return "\n".join(lines) + "\n\n"


def _excerpt(place: Place, width: int, mark: str, note: str) -> list[str]:
    start, end = place.marked
    before, through = (len(place.excerpt[:stop].expandtabs(4)) for stop in (start, end))
    marks = " " * before + mark * max(through - before, 1)
    return [
        f" {place.line:{width}} | {place.excerpt.expandtabs(4)}",
        f" {'':{width}} | {marks} {note}".rstrip(),
    ]
