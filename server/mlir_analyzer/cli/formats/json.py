"""An array with one object for each finding."""

import json
from collections.abc import Sequence

from mlir_analyzer.cli.reports import Report
from mlir_analyzer.cli.terminal import Paint


def render(reports: Sequence[Report], paint: Paint) -> str:
    rows = [
        {
            "path": each.path,
            "line": each.place.line,
            "column": each.place.column,
            "end_line": each.place.end_line,
            "end_column": each.place.end_column,
            "severity": each.severity,
            "code": each.code,
            "message": each.message,
        }
        for each in reports
    ]
    return "[" + ",".join(f"\n  {json.dumps(row)}" for row in rows) + ("\n]\n" if rows else "]\n")
