"""Where the names stand in the text of a form or an alias, whatever its syntax."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from mlir_analyzer.features.lookup.form_cache import per_form
from mlir_analyzer.features.lookup.lexing import tokens_in
from mlir_ir.findings import ParseError
from mlir_ir.limits import MAX_NESTING
from mlir_ir.model.attributes import StringAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.syntax.cursor import STRING, Cursor

Kind = Literal["value", "block", "symbol", "alias"]

_NESTS = re.compile(r"\s*:\s*:\s*").fullmatch
_PLAIN_WORDS = re.compile(rf"(?:[\w\s.]|{STRING})*+").fullmatch


class Mark(NamedTuple):
    """`reach` is past `end` for the `#1` of a use. `path` leads up to this part of a reference."""

    start: int
    end: int
    reach: int
    kind: Kind
    slot: int = -1
    path: tuple[str, ...] = ()


def marks_in(text: str) -> list[Mark]:
    marks: list[Mark] = []
    slot = 0
    for token in tokens_in(text):
        kind, (start, end) = token.lastgroup, token.span()
        if kind == "value":
            marks.append(Mark(start, start + 1, end, "value", slot))
            slot += 1
        elif kind == "block":
            marks.append(Mark(start, end, end, "block"))
        elif kind == "symbol":
            nests = marks and _NESTS(text, marks[-1].end, start)
            outer = marks[-1].path[:MAX_NESTING] if nests else ()
            marks.append(Mark(start, end, end, "symbol", path=(*outer, symbol_name(token[0]))))
        elif (
            kind in ("attribute", "type") and "." not in token[0] and not text.startswith("<", end)
        ):
            marks.append(Mark(start, end, end, "alias"))
    return marks


def defining_mark(op: Operation) -> Mark | None:
    """The name of the symbol that an op defines or, if its syntax is not known, seems to."""
    form, path = op.form, (op.plan.symbol,)
    if path[0] is None:
        return None
    symbols = [mark for mark in marks_of(form) if mark.path]
    if "sym_name" in form.attributes:
        start, end = form.at("sym_name") or (0, len(form.text))
        return next((it for it in symbols if it.path == path and start <= it.start < end), None)
    if not symbols or symbols[0].path != path or any(len(it.path) > 1 for it in symbols[1:2]):
        return None
    heads = _PLAIN_WORDS(form.text, form.span[1], symbols[0].start)
    return symbols[0] if heads and (op.bodies or not form.result_names) else None


@per_form
def marks_of(form: Form) -> Sequence[Mark]:
    """In order, with the string of a `sym_name = "..."` among them."""
    marks = marks_in(form.text)
    name, at = form.attr("sym_name", StringAttr), form.at("sym_name")
    if name and at and (literal := re.compile(STRING).match(form.text, at[0])):
        marks.append(Mark(at[0], literal.end(), literal.end(), "symbol", path=(name.value,)))
        marks.sort()
    return marks


def symbol_name(spelling: str) -> str:
    """The name in `@name` or `@"name"`, even with a bad escape."""
    if spelling[1] != '"':
        return spelling[1:]
    try:
        return Cursor(spelling).symbol()
    except ParseError:
        return spelling[2:-1]
