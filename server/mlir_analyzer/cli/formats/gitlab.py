"""GitLab's code quality report."""

import json
from collections import Counter
from collections.abc import Sequence

from mlir_analyzer.cli.paths import from_root
from mlir_analyzer.cli.reports import Report, digest
from mlir_analyzer.cli.terminal import Paint

_SEVERITIES = {"error": "major", "warning": "minor", "info": "info", "hint": "info"}


def render(reports: Sequence[Report], paint: Paint) -> str:
    seen: Counter[tuple[str, ...]] = Counter()
    rows = []
    for report in reports:
        if report.expected:
            continue
        path, place = from_root(report.path), report.place
        # GitLab compares branches by fingerprint, so it must be unique and have no line number.
        key = path, report.code, report.text
        seen[key] += 1
        rows.append(
            {
                "description": report.message,
                "check_name": report.code,
                "fingerprint": digest(*key, str(seen[key])),
                "severity": _SEVERITIES[report.severity],
                "location": {"path": path, "lines": {"begin": place.line, "end": place.end_line}},
            }
        )
    return json.dumps(rows, indent=2) + "\n"
