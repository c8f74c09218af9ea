"""The pieces of a template, and a notation for the syntax that has no format.

A slot is a sigil and a name, as listed in `_KINDS`, with a `*` if it is a list. `{name}` is a
region. `(?` to `?)` is optional, and so is `(+` to `?)`, which a snippet includes.
"""

import re
from typing import Literal, NamedTuple

from mlir_ir.model.definitions import Field, OpDef

Kind = Literal[
    "word",  # A keyword or a mark
    "open",  # The start of an optional group
    "close",
    "value",
    "index",  # A value or a number
    "new",  # A value's name that the op declares
    "type",
    "attribute",
    "symbol",
    "block",
    "region",
    "attributes",
    "properties",
    "any",  # Text of unknown syntax
]


class TemplatePiece(NamedTuple):
    """`text` is a word or a slot's name, and `gap` the space before it.

    A `usual` optional group is part of the snippet. A group that `repeats` may come again.
    """

    kind: Kind
    text: str = ""
    gap: str = ""
    field: Field | None = None
    many: bool = False
    usual: bool = False
    repeats: bool = False


_KINDS: dict[str, Kind] = {
    "%": "value",
    "&": "index",
    "$": "new",
    "!": "type",
    "#": "attribute",
    "@": "symbol",
    "~": "any",
}
_FIXED = {
    "(?": [TemplatePiece("open")],
    "(+": [TemplatePiece("open", usual=True)],
    "?)": [TemplatePiece("close")],
    "{attributes}": [
        TemplatePiece("open"),
        TemplatePiece("attributes", "attributes", " "),
        TemplatePiece("close"),
    ],
    "<{properties}>": [
        TemplatePiece("open"),
        TemplatePiece("properties", "properties", " "),
        TemplatePiece("close"),
    ],
}
_PARTS = re.compile(r"( ?)(\(\?|\(\+|\?\)|<\{\w+\}>|\{\w+\}|[%&$!#@~]\w+\*?|->|\w+|\S)").findall


def pieces_in(notation: str, definition: OpDef) -> list[TemplatePiece]:
    fields = (*definition.operands, *definition.results, *definition.attributes)
    named = {field.name: field for field in fields}
    pieces = []
    for gap, part in _PARTS(notation):
        name = part[1:].rstrip("*}")
        if part in _FIXED:
            pieces += _FIXED[part]
        elif name and part[0] == "{":
            pieces.append(TemplatePiece("region", name, gap))
        elif name and part[0] in _KINDS:
            pieces.append(
                TemplatePiece(_KINDS[part[0]], name, gap, named.get(name), part[-1] == "*")
            )
        else:
            pieces.append(TemplatePiece("word", part, gap))
    return pieces
