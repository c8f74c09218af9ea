"""Writes JSON a part at a time, since a long answer takes as long to write as to work out."""

import json
from collections.abc import Iterator
from typing import Any

from mlir_analyzer.features.steps import Steps, collected

Json = dict[str, Any]
# A longer list is written this many items at a time.
_RUN = 200
# In a list with more items than this, no item is searched for long lists of its own.
_FEW = 4


class Encoded:
    """Stands for a value that is already written."""

    def __init__(self, text: str) -> None:
        self.text = text


_written = json.JSONEncoder(separators=(",", ":"), default=lambda it: json.loads(it.text)).encode


def encoded(value: object) -> Encoded:
    return Encoded("".join(_parts(value)))


def encoded_in_steps(value: object) -> Steps[Encoded]:
    return Encoded("".join((yield from collected(_parts(value)))))


def _parts(value: Any) -> Iterator[str]:
    if isinstance(value, Encoded):
        yield value.text
    elif not _has_parts(value):
        yield _written(value)
    elif isinstance(value, dict):
        for index, (key, item) in enumerate(value.items()):
            yield f"{',' if index else '{'}{_written(key)}:"
            yield from _parts(item)
        yield "}"
    else:
        is_long = len(value) > _RUN
        for index in range(0, len(value), _RUN if is_long else 1):
            yield "," if index else "["
            if is_long:
                yield _written(value[index : index + _RUN])[1:-1]
            else:
                yield from _parts(value[index])
        yield "]"


def _has_parts(value: object) -> bool:
    if isinstance(value, dict):
        return any(map(_has_parts, value.values()))
    if isinstance(value, list):
        return len(value) > _RUN or (len(value) <= _FEW and any(map(_has_parts, value)))
    return isinstance(value, Encoded)
