"""Puts a constraint into words, such as "a float, or a vector or tensor of floats"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mlir_ir.model.types import dims
from mlir_ir.ods.constraints.evaluate import Expression
from mlir_ir.ods.constraints.kinds import KINDS

COMPARISONS = {
    "==": "", "!=": "other than ", "<": "less than ", "<=": "at most ", ">": "more than ",
    ">=": "at least ",
}  # fmt: skip
MEASURES = {
    "rank": "rank", "size": "element count", "shape": "shape", "length": "length",
    "value": "value", "unsigned": "value", "width": "width", "type": "type",
    "element": "element type", "scalar": "element type", "class": "kind",
}  # fmt: skip
_SIGNS = {"": "", "i": "signless ", "si": "signed ", "ui": "unsigned "}
_PROPERTIES = {
    "static": "a static shape",
    "strided": "a strided layout",
    "power_of_two": "a value that is a power of two",
    "sorted": "values in ascending order",
    "distinct": "no repeated value",
    "within_bits": "only the bits of known flags",
}


class _Phrase(NamedTuple):
    """A noun and what follows it. A `spelling` such as i32 takes no article and has no plural."""

    noun: str
    tail: str = ""
    spelling: bool = False


def either(words: Sequence[object]) -> str:
    *most, last = map(str, words)
    involved = any(re.search(" (or|of|with|holding) ", word) for word in (*most, last))
    separator = ", or " if involved else " or "
    return f"{', '.join(most)}{separator}{last}" if most else last


def words_of(name: str) -> str:
    """`addressSpace` as "address space"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()


def described(predicate: Expression, sigil: str = "!", plural: bool = False) -> str:
    """`sigil` is "!" for a type and "#" for an attribute."""
    merged: list[_Phrase] = []
    for phrase in _phrases(predicate, sigil):
        if merged and phrase.tail and phrase[1:] == merged[-1][1:] and not plural:
            merged[-1] = phrase._replace(noun=f"{merged[-1].noun} or {phrase.noun}")
        elif phrase not in merged:
            merged.append(phrase)
    default = _Phrase("type" if sigil == "!" else "attribute")
    return either([_inflected(phrase, plural) for phrase in merged or [default]])


def _inflected(phrase: _Phrase, plural: bool) -> str:
    if phrase.spelling:
        return phrase.noun + phrase.tail
    if plural:
        return f"{phrase.noun}s{phrase.tail}"
    article = "an" if re.match(r"[aeio]|un(?!it)", phrase.noun) else "a"
    return f"{article} {phrase.noun}{phrase.tail}"


def _phrases(predicate: Expression, sigil: str) -> list[_Phrase]:
    """One phrase for each alternative; none if the predicate only qualifies a noun."""
    match predicate:
        case ["or", *parts]:
            return [phrase for part in parts for phrase in _phrases(part, sigil)]
        case ["and", *parts]:
            return _conjunction(parts, sigil)
        case ["is", "self", *spellings]:
            return [_Phrase(spelling, spelling=True) for spelling in spellings]
        case ["named", "self", *names]:
            return [_Phrase(sigil + name, spelling=True) for name in names]
        case ["isa", "self", kind]:
            return [_Phrase(KINDS[kind][0])]
        case ["integer", "self", sign, *widths]:
            return [
                _Phrase(f"{_SIGNS[sign]}integer", f" of {either(widths)} bits" if widths else "")
            ]
        case ["dense_array", "self", element]:
            return [_Phrase(f"array<{element}>")]
        case ["implements", "self", name]:
            noun = "type" if sigil == "!" else "attribute"
            return [_Phrase(noun, f" that implements {name.partition('.')[2]}")]
        case ["call", "self", name]:
            dialect, _, test = name.partition(".")
            noun = words_of(test.removeprefix("is")).replace("outer ", "").removesuffix(" type")
            return [_Phrase(f"{noun} type", f" for {dialect}")]
        case ["not", inner] if _phrases(inner, sigil):
            return [_Phrase("type", f" other than {described(inner, sigil)}")]
    return []


def _conjunction(parts: Sequence[Expression], sigil: str) -> list[_Phrase]:
    heads: list[_Phrase] = []
    tail = elements = ""
    # An exact measure says more than a bound on it.
    exact = [part[1] for part in parts if isinstance(part, list) and part[0] in ("==", "in")]
    for part in parts:
        if isinstance(part, list) and part[0] in (">", ">=") and part[1] in exact:
            continue
        phrases = _phrases(part, sigil)
        if not phrases and _qualifier(part).startswith(" of "):
            elements = _qualifier(part)
        elif not phrases:
            more = _qualifier(part)
            tail += more.replace(" with ", " and ", 1) if " with " in tail else more
        elif not heads or [head.noun for head in heads] in (["shaped type"], ["vector"]):
            heads = phrases
        elif any(phrase.tail for phrase in phrases):
            tail += f" that is also {described(part, sigil)}"
        elif len(heads) == len(phrases) == 1 and heads[0].noun in phrases[0].noun:
            heads = [heads[0]._replace(noun=phrases[0].noun)]
    if tail and elements:
        elements = f" and holding{elements.removeprefix(' of')}"
    return [head._replace(tail=head.tail + tail + elements) for head in heads]


def _qualifier(predicate: Expression) -> str:
    match predicate:
        case ["of", ["element", _], inner]:
            return f" of {described(inner, plural=True)}"
        case ["all", "self", inner] if _phrases(inner, "#"):
            return f" of {described(inner, '#', plural=True)}"
        case ["of", ["value", "self"], inner] if _phrases(inner, "!"):
            return f" that is {described(inner)}"
        case ["isa", ["value", "self"], kind]:
            return f" that is {described(['isa', 'self', kind])}"
        case ["named", ["encoding", _], name]:
            return f" with a #{name}"
        case ["of", ["type", "self"], ["is", "self", *spellings]]:
            return f" with type {either(spellings)}"
        case ["of", subject, inner] if _phrases(inner, "!"):
            return f" whose {_measure(subject)} is {described(inner)}"
        case ["is" | "isa" | "integer" | "named" as test, subject, *constants]:
            return _qualifier(["of", subject, [test, "self", *constants]])
        case ["and", *parts]:
            return "".join(map(_qualifier, parts))
        case ["or", *parts]:
            return " or".join(filter(None, map(_qualifier, parts)))
        case ["in", subject, ["list", *values]]:
            return f" with {_measure(subject)} {either([constant(each) for each in values])}"
        case [">", subject, int(bound)]:
            return _qualifier([">=", subject, bound + 1])
        case ["not", ["<", subject, bound]]:
            return _qualifier([">=", subject, bound])
        case [comparison, subject, bound] if comparison in COMPARISONS:
            return f" with {_measure(subject)} {COMPARISONS[comparison]}{constant(bound)}"
        case ["all", ["shape", _], [comparison, "self", int(bound)]] if comparison in COMPARISONS:
            return f" with every size {COMPARISONS[comparison]}{bound}"
        case ["all", ["value", _], [comparison, "self", int(bound)]] if comparison in COMPARISONS:
            return f" with every value {COMPARISONS[comparison]}{bound}"
        case ["all", ["scalable", _], "self"]:
            return " with every dimension scalable"
        case ["at", ["scalable", _], _]:
            return " with only its last dimension scalable"
        case [name, *_] if name in _PROPERTIES:
            return f" with {_PROPERTIES[name]}"
    return ""


def _measure(subject: Expression) -> str:
    match subject:
        case ["parameter", _, name]:
            return words_of(name)
        case ["at", ["shape", _], int(index)]:
            return f"size #{index}"
        case ["at", ["shape", _], _]:
            return "last size"
        case ["at", items, index]:
            return f"{_measure(items)} #{index}"
        case [name, *_] if name in MEASURES:
            return MEASURES[name]
    return "value"


def constant(expression: Expression) -> str:
    match expression:
        case ["list", *sizes]:
            return dims(sizes)
        case ["case" | "spelled", spelling]:
            return str(spelling)
    return str(expression)
