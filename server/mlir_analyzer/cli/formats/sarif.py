"""SARIF 2.1.0, for code scanning services."""

import json
import os
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from mlir_analyzer.cli.paths import from_root
from mlir_analyzer.cli.reports import Place, Report
from mlir_analyzer.cli.terminal import Paint
from mlir_analyzer.features.diagnostics.explanations import explanation, headline

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_LEVELS = {"error": "error", "warning": "warning", "info": "note", "hint": "note"}


def render(reports: Sequence[Report], paint: Paint) -> str:
    # GitHub would make an alert of an expected error even if it were marked as suppressed.
    reports = [each for each in reports if not each.expected]
    codes = sorted({each.code for each in reports})
    driver = {
        "name": "mlir-analyzer",
        "version": version("mlir-analyzer"),
        "rules": [_rule(code) for code in codes],
    }
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "results": [_result(each, codes.index(each.code)) for each in reports],
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _rule(code: str) -> dict[str, Any]:
    return {
        "id": code,
        "shortDescription": {"text": headline(code)},
        "help": {"text": explanation(code), "markdown": explanation(code)},
    }


def _result(report: Report, rule: int) -> dict[str, Any]:
    result: dict[str, Any] = {
        "ruleId": report.code,
        "ruleIndex": rule,
        "level": _LEVELS[report.severity],
        "message": _message(report.message),
        "locations": [_location(report.path, report.place)],
    }
    if report.related:
        place, note = report.related
        result["relatedLocations"] = [_location(report.path, place) | {"message": _message(note)}]
    return result


def _message(text: str) -> dict[str, str]:
    """Viewers take `[text](target)` in a message for a link."""
    return {"text": text.replace("](", "\\](")}


def _location(path: str, place: Place) -> dict[str, Any]:
    path = from_root(path)
    uri = Path(path).as_uri() if os.path.isabs(path) else quote(os.fsencode(path))
    region = {
        "startLine": place.line,
        "startColumn": place.column,
        "endLine": place.end_line,
        "endColumn": place.end_column,
    }
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}
