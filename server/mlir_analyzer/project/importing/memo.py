"""Runs the steps of an import on every core, and remembers their results for the next run."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import mlir_ir

# Gives a task's result for each name, in order. Its last argument words the progress.
Spread = Callable[[Callable[[str], Any], Sequence[str], str], list[Any]]


class Memo:
    """Results are JSON. One holds while its job's inputs, and the importer itself, are the same."""

    def __init__(self, spread: Spread, file: Path | None = None) -> None:
        self.spread = spread
        self._earlier = _load(file) if file else {}
        self._used: dict[str, Any] = {}
        ods = Path(mlir_ir.__path__[0], "ods")
        code = [*ods.glob("importer/*.py"), *Path(__file__).parent.glob("*.py")]
        self._code = _digest([_digest(each.read_text("utf-8")) for each in sorted(code)])

    def results(
        self,
        task: Callable[[str], Any],
        inputs: Mapping[str, object],
        wording: str,
        holds: Callable[[str, Any], bool] = lambda name, result: True,
    ) -> dict[str, Any]:
        """`task` of each name in `inputs`. `holds` may refuse a remembered result."""
        keys = {name: _digest([self._code, wording, name, it]) for name, it in inputs.items()}
        results = {
            name: self._earlier[key]
            for name, key in keys.items()
            if key in self._earlier and holds(name, self._earlier[key])
        }
        due = [name for name in inputs if name not in results]
        results.update(zip(due, self.spread(task, due, wording), strict=True))
        self._used |= {keys[name]: result for name, result in results.items()}
        return {name: results[name] for name in inputs}

    def result(self, compute: Callable[[], Any], inputs: object) -> Any:
        key = _digest([self._code, inputs])
        self._used[key] = self._earlier[key] if key in self._earlier else compute()
        return self._used[key]

    def text(self) -> str:
        return json.dumps([_digest(self._used), self._used])


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, default=str).encode()).hexdigest()[:24]


def _load(file: Path) -> dict[str, Any]:
    """Nothing, if the file is missing or damaged."""
    try:
        digest, results = json.loads(file.read_bytes())
    except (OSError, ValueError, TypeError, RecursionError):
        return {}
    return results if isinstance(results, dict) and digest == _digest(results) else {}
