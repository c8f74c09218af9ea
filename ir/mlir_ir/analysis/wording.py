"""Makes the types and attributes in a message easy to read and to tell apart."""

import re
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import Final

from mlir_ir.model.term import Term
from mlir_ir.sequences import shared_start
from mlir_ir.syntax.cursor import STRING

_TOKENS: Final = re.compile(
    rf"{STRING}|->|[<>]=|(?:\d+|\?)(?=x)|(?<=[\d?])x|[#!]?[\w$.]+|."
).findall
# A reader takes in two terms of this length at a glance.
_SHORT: Final = 32
_DEPTHS: Final = {"<": 1, "(": 1, "[": 1, "{": 1, ">": -1, ")": -1, "]": -1, "}": -1}


def readable(message: str, aliases: Mapping[str, Term | None]) -> str:
    """With the author's aliases, and with what differs between two long terms of one kind."""
    if "<" not in message:
        return message
    terms = list(dict.fromkeys(_terms(message)))
    names = {term.text: name for name, term in aliases.items() if term and term.text[-1:] == ">"}
    for text in sorted(names, key=len, reverse=True):
        if text in message:
            message = re.sub(rf"(?<![\w#!.]){re.escape(text)}", names[text], message)
    if len(terms) == 2 and (difference := _difference(terms[0], terms[1])):
        aliased = any(term not in message for term in terms)
        if aliased or min(map(len, terms)) > _SHORT:
            return f"{message} ({difference})"
    hidden = [f"{names[it]} is {it}" for it in terms if it in names and len(it) <= 2 * _SHORT]
    return f"{message} ({'; '.join(hidden)})" if hidden else message


def _terms(message: str) -> Iterator[str]:
    """Each outermost `name<...>`."""
    tokens: list[str] = _TOKENS(message)
    start = depth = 0
    for at, token in enumerate(tokens):
        if token == "<" and (depth or (at and tokens[at - 1] != " ")):
            start = start if depth else at - 1
            depth += 1
        elif token == ">" and depth:
            depth -= 1
            if not depth:
                yield "".join(tokens[start : at + 1])


def _difference(first: str, second: str) -> str | None:
    """The stretch in which two terms differ, widened to whole brackets, if it is short."""
    left: list[str] = _TOKENS(first)
    right: list[str] = _TOKENS(second)
    same = shared_start(left, right)
    if not same:
        return None
    tail = shared_start(left[same:][::-1], right[same:][::-1])
    while True:
        stretches = [each[same : len(each) - tail] for each in (left, right)]
        if any(map(_starts_inside_brackets, stretches)) and same:
            same -= 1
        elif any(sum(_DEPTHS.get(token, 0) for token in each) for each in stretches) and tail:
            tail -= 1
        else:
            break
    one, other = ("".join(each).strip(", ") for each in stretches)
    if max(len(one), len(other)) > 2 * _SHORT or not (one or other):
        return None
    if one and other:
        return f"{one} against {other}"
    return f"only the {'first' if one else 'second'} has {one or other}"


def _starts_inside_brackets(tokens: list[str]) -> bool:
    """The name before a `<` counts as part of its brackets."""
    depths = accumulate(_DEPTHS.get(token, 0) for token in tokens)
    return tokens[:1] == ["<"] or any(depth < 0 for depth in depths)
