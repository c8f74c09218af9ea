"""The captures that may follow `[[` in a directive."""

import re
from itertools import islice

from mlir_analyzer.features.completion.items import Item
from mlir_analyzer.lit.captures import visible_captures
from mlir_analyzer.lit.checks import checks
from mlir_analyzer.lit.invocations import script_of
from mlir_ir.findings import Span
from mlir_ir.syntax.source import Source

_TYPED = re.compile(r"\[\[(?:#[^\[\]]*?)?([\w$]*)$", re.ASCII).search
_LOOKED_BACK = 200
_MOST_LOOKED_AT = 500
_MOST_OFFERED = 100


def capture_items(source: Source, offset: int) -> tuple[Span, list[Item]] | None:
    """What to replace, and with what. None unless a capture's name is being typed."""
    for base, check in checks(source, script_of(source).prefixes, (offset, offset)):
        start = max(base + check.keyword[1], offset - _LOOKED_BACK)
        typed = _TYPED(source.slice(start, offset)) if start <= offset else None
        if not typed or check.literal:
            continue
        closed = "#" in typed[0] or re.match(
            r"[\w$]*[\]:]", source.slice(offset, offset + _LOOKED_BACK)
        )
        visible = islice(visible_captures(source, offset, check.prefix), _MOST_LOOKED_AT)
        matching = (each for each in visible if typed[1].lower() in each.name.lower())
        items = [
            Item(it.name, "value", _line(source, it.span[0]), text="" if closed else f"{it.name}]]")
            for it in islice(matching, _MOST_OFFERED)
        ]
        return (offset - len(typed[1]), offset), items
    return None


def _line(source: Source, offset: int) -> str:
    """What follows a capture's definition tells what it stands for."""
    return f"[[{source.slice(offset, offset + 80).splitlines()[0]}"
