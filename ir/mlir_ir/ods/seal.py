"""The first line of an imported table, which says what it is without the rest being parsed.

It names the dialect and the `.td` files that the table was made from, and has a checksum of the
rest. A table whose checksum holds is as the importer wrote it, and so needs no validation.
"""

import json
import zlib
from collections.abc import Mapping
from typing import Final, NamedTuple

_START: Final = '{"seal":'


class Seal(NamedTuple):
    """`inputs` has the `fingerprint` of each `.td` file, by its path from the table's folder."""

    format: int
    dialect: str
    inputs: dict[str, str]


def fingerprint(data: bytes) -> str:
    """The same in every checkout, whatever git does to times and line ends."""
    return format(zlib.crc32(data.replace(b"\r\n", b"\n")), "08x")


def sealed(text: str, version: int, dialect: str, inputs: Mapping[str, str]) -> str:
    """`text` is a JSON object whose first line is its opening brace."""
    rest = text.partition("\n")[2]
    fields = [version, dialect, dict(sorted(inputs.items())), fingerprint(rest.encode())]
    return f"{_START}{json.dumps(fields, separators=(',', ':'))},\n{rest}"


def seal_of(data: bytes) -> Seal | None:
    """None for a table that has no seal, or was edited."""
    first, _, rest = data.partition(b"\n")
    if not first.startswith(_START.encode()):
        return None
    try:
        fields = json.loads(first[len(_START) :].rstrip(b",\r"))
    except (ValueError, RecursionError):
        return None
    match fields:
        case [int(version), str(dialect), dict(inputs), check] if check == fingerprint(rest):
            return Seal(version, dialect, inputs)
    return None
