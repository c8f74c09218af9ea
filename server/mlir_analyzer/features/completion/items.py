"""One thing that may be typed."""

from typing import Literal, NamedTuple

Kind = Literal[
    "op", "dialect", "value", "block", "symbol", "alias", "type", "attribute", "field", "case",
    "keyword",
]  # fmt: skip


class Item(NamedTuple):
    """`text` and `snippet` are what is inserted, if that is more than the label.

    `detail` is plain text, and `about` is our own words in Markdown.
    """

    label: str
    kind: Kind
    detail: str = ""
    about: str = ""
    text: str = ""
    snippet: str = ""
