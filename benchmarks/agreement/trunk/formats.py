"""Works out an op's assembly format from how its specimens are printed.

The printed tokens are first put in a format's words. Each element of the old format that still
matches them is kept, and the tokens between are added as they are.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache
from itertools import accumulate, groupby

from benchmarks.agreement.trunk import judge
from benchmarks.agreement.trunk.fields import MARKER, Op, type_of
from benchmarks.agreement.trunk.terms import Data

from mlir_ir.findings import UnreadableError
from mlir_ir.model.definitions import OpDef
from mlir_ir.ods.format import elements as it
from mlir_ir.ods.format.grammar import parse_format
from mlir_ir.ods.groups import ALL, ALL_RESULTS
from mlir_ir.ods.table import Table
from mlir_ir.sequences import shared_start

_TOKEN = re.compile(r'"[^"]*"|!t<\w+>|[\d.]+e[+-]\d+|[!#@%^]?[\w.$]+|->|\S')
# Stands for any tokens, such as those of a custom directive.
ANY = "*"
# Stands for a dialect's type, with or without its name.
TERM = "!"


@dataclass
class Word:
    """`owner` is the optional attribute without which it is not printed."""

    text: str
    printed: str
    glued: bool
    owner: str = ""
    spelling: str = ""


def after_name(op: Op, attributes: Mapping[str, str], without: str = "") -> str:
    return op.specimen(attributes, without).custom().partition(op.name)[2]


@cache
def _values(op: Op) -> dict[str, list[str]]:
    """As `Op.values`, but for a first value that turns out to be the default."""
    values, facts = op.values(), op.fields("attributes")
    least = {name: texts[0] for name, texts in values.items() if "arity" not in facts[name]}
    base = after_name(op, least)
    for name in values.keys() - least.keys():
        if after_name(op, least | {name: values[name][0]}) == base:
            values[name].reverse()
    return values


def specimens(op: Op) -> list[dict[str, str]]:
    """Attributes to print the op with: all, the required ones, and those with each other one."""
    every = {name: texts[0] for name, texts in _values(op).items()}
    facts = op.fields("attributes")
    least = {name: text for name, text in every.items() if "arity" not in facts[name]}
    return [every, least, *(least | {name: every[name]} for name in every if name not in least)]


def learn_format(op: Op) -> str | None:
    """None if the op is printed in generic form."""
    if f'"{op.name}"' in op.specimen(specimens(op)[0]).custom():
        return None
    old = op.entry.get("format", "")
    definition = Table("", op.table).op(op.name)
    assert definition
    words = _words(op, old)
    split = list(_pieces(definition))
    pieces, patterns = [piece for piece, _ in split], [pattern for _, pattern in split]
    result, position, kept = [], 0, _aligned(pieces, patterns, words)
    for index, (start, end) in kept.items():
        result += _added(op, words[position:start])
        result.append(_respelt(pieces[index], words[start:end]))
        position = end
    result += _added(op, words[position:])
    return old if result == pieces else _tidied(definition, " ".join(result))


def _pieces(definition: OpDef) -> Iterator[tuple[str, list[str]]]:
    """The text of each top-level element of a format, with the words that it prints in full."""
    format_, start = definition.format or "", 0
    for token in re.finditer(r'`[^`]*`|"[^"]*"|[$\w-]+|\S', format_):
        piece = format_[start : token.end()].strip()
        with suppress(UnreadableError):
            yield piece, list(_flattened(definition, parse_format(definition, piece)))
            start = token.end()


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(text)


def _words(op: Op, old: str) -> list[Word]:
    """What the op prints with everything set."""
    text = after_name(op, specimens(op)[0])
    words = [Word(f"`{m[0]}`", m[0], text[m.start() - 1] != " ") for m in _TOKEN.finditer(text)]
    printed = _tokens(text)
    spans = _dictionaries(words, [it for it in op.fields("attributes") if not _spells(old, it)])
    listed = {printed[index] for start, end, _ in spans for index in range(start, end)}
    _mark_operands(op, words)
    for name in (name for name in _values(op) if name not in listed):
        taken = {index for start, end, _ in spans for index in range(start, end)}
        if place := _mark_attribute(op, name, words, taken):
            spans.append((place.start, place.stop, f"${name}"))
    for start, end, element in sorted(spans, reverse=True):
        words[start].text, words[start].printed = element, " ".join(printed[start:end])
        del words[start + 1 : end]
    return words


def _mark_operands(op: Op, words: Sequence[Word]) -> None:
    printed, operands = [word.printed for word in words], op.fields("operands")
    names = {f"%arg{index}": f"${name}" for index, name in enumerate(operands)}
    for name, facts in (operands | op.fields("results")).items():
        names |= {} if "term" in facts else {type_of(name, facts): f"type(${name})"}
    for word in words:
        word.spelling = names.get(word.printed, "")
        word.text = word.spelling or word.text
    for name in (name for name, facts in operands.items() if facts.get("arity") == "optional"):
        rest = _tokens(after_name(op, specimens(op)[0], without=name))
        for _, start, end, _, _ in SequenceMatcher(None, printed, rest, False).get_opcodes():
            if any(word.text == f"${name}" for word in words[start:end]):
                for word in words[start:end]:
                    word.owner = name


def _mark_attribute(op: Op, name: str, words: Sequence[Word], taken: set[int]) -> range | None:
    """Marks the words that come and go with an attribute, and finds those of its value."""
    every, least, *_ = specimens(op)
    printed, texts = [word.printed for word in words], _values(op)[name]
    base, alone = (_tokens(after_name(op, it)) for it in (least, least | {name: texts[0]}))
    first = shared_start(alone, base)
    clause = alone[first : first + len(alone) - len(base)]
    found = [at for at in _occurrences(printed, clause, taken) if clause and not words[at].owner]
    window = range(len(words))
    if found:
        window = range(found[0], found[0] + len(clause))
        for index in window:
            words[index].owner = name
    elif texts[1:]:
        first = shared_start(printed, _tokens(after_name(op, every | {name: texts[1]})))
        window = range(first, first + 1)
    for value, spelling in _spellings(op, name, op.fields("attributes")[name], texts[0]):
        for at in _occurrences(printed, value, taken):
            if set(place := range(at, at + len(value))) & set(window):
                words[at].spelling = spelling
                return place
    return None


def _spells(format_: str, name: str) -> bool:
    return bool(re.search(rf"\${name}\b", format_))


def _occurrences(tokens: list[str], part: list[str], hidden: set[int]) -> list[int]:
    return [i for i in range(len(tokens)) if tokens[i : i + len(part)] == part and i not in hidden]


def _dictionaries(words: Sequence[Word], unspelt: Sequence[str]) -> list[tuple[int, int, str]]:
    tokens = [word.printed for word in words]
    spans: list[tuple[int, int, str]] = []
    for start, token in enumerate(tokens):
        if token not in ("<", "{") or (spans and start < spans[-1][1]):
            continue
        end = _past_brackets(words, start)
        inside = [each for each in tokens[start + 1 : end] if each != "{"]
        if token == "{" and MARKER in inside:
            keyword = tokens[start - 1] == "attributes"
            spans.append((start - keyword, end, "attr-dict" + "-with-keyword" * keyword))
        elif (
            token == "<"
            and not words[start].glued
            and tokens[start - 1] != "="
            and inside[0] in unspelt
        ):
            spans.append((start, end, "prop-dict"))
    return spans


def _spellings(op: Op, name: str, facts: Data, value: str) -> Iterator[tuple[list[str], str]]:
    """The ways in which a format can show a value, with the element that does so."""
    plain, tokens = f"${name}", _tokens(str(judge.attribute(value)))
    storage = facts.get("storage")
    if storage == "int_enum":
        cases = op.table["enums"][facts["enum"]]["cases"]
        case = next(case for case, number in cases.items() if number == int(value.split()[0]))
        yield from (([case], plain), ([f'"{case}"'], plain))
    elif storage == "dialect":
        yield from ((tokens, f"qualified({plain})"), (tokens[1:], plain))
        is_bracketed = tokens[0].count(".") > 0
        yield tokens[2 if is_bracketed else 3 : -1], f"enum({plain})" if is_bracketed else plain
    elif storage == "dense_array":
        yield from ((tokens, f"qualified({plain})"), (["[", tokens[-2], "]"], plain))
    elif storage != "unit":
        yield from ((tokens, plain), (tokens[:1], plain), (_tokens(value), plain))
        yield ["@" + value.strip('"')], plain


def _flattened(definition: OpDef, elements: Sequence[it.Element]) -> Iterator[str]:
    for element in elements:
        match element:
            case it.Token(text):
                yield f"`{text}`"
            case it.Attr(field):
                yield ANY if field.property else f"${field.name}"
            case it.Group(kind):
                unknown = kind in ("regions", "successors")
                yield from [ANY] if unknown else _listed(definition, element)
            case it.FunctionalType(inputs, results):
                listed = _listed(definition, results)
                yield from ["`(`", *_listed(definition, inputs), "`)`", "`->`"]
                yield from listed if len(listed) == 1 else ["`(`", *listed, "`)`"]
            case it.AttrDict(keyword):
                yield "attr-dict" + "-with-keyword" * keyword
            case it.PropDict():
                yield "prop-dict"
            case it.Choice():
                branch = element.otherwise if element.inverted else element.then
                shown = [each for each in branch if each is not it.implied_unit(element)]
                is_property = isinstance(element.anchor, it.Attr) and element.anchor.field.property
                yield from [ANY] if is_property else _flattened(definition, shown)
            case it.Clauses(clauses, separator):
                for index, (keyword, clause) in enumerate(clauses.items()):
                    yield from [f"`{separator}`"] if separator and index else []
                    yield f"`{keyword}`"
                    yield from [] if it.lone_unit(clause) else _flattened(definition, clause)
            case it.Directive():
                yield ANY


def _listed(definition: OpDef, group: it.Group) -> list[str]:
    fields = {ALL: definition.operands, ALL_RESULTS: definition.results}
    shape = "type(${})" if group.kind == "types" else "${}"
    names = [
        TERM if each.term and group.kind == "types" else shape.format(each.name)
        for each in fields.get(group.field.name, [group.field])
    ]
    return " `,` ".join(names).split()


def _may_match(piece: str, word: Word) -> bool:
    """Whether an element of the old format can be what printed a word."""
    if word.owner:
        return (_spells(piece, word.owner) and piece != f"${word.owner}") or "operands" in piece
    if variable := re.search(r"\$(\w+)", word.text):
        return _spells(piece, variable[1]) or bool(re.search(r"(?<!\$)(operands|results)", piece))
    return "-dict" not in word.text or word.text in piece


def _aligned(
    pieces: Sequence[str], patterns: Sequence[list[str]], words: Sequence[Word]
) -> dict[int, tuple[int, int]]:
    """The elements to keep, with the words of each, so that as many words as can be are matched."""
    owners, texts = [word.owner for word in words], {word.text for word in words}

    def ends(piece: str, pattern: Sequence[str], at: int) -> Iterator[int]:
        lone = at < len(words) and words[at].text == piece and owners.count(owners[at]) == 1
        fits = lone or (at < len(words) and _may_match(piece, words[at]))
        if not pattern:
            yield at
        elif pattern[0] == TERM:
            yield from ends(piece, pattern[1:], _past_term(words, at))
        elif pattern[0] == ANY or (pattern[0][0] == "$" and pattern[0] not in texts):
            yield from ends(piece, pattern[1:], at)
            yield from ends(piece, pattern, at + 1) if fits else ()
        elif fits and words[at].text == pattern[0]:
            yield from ends(piece, pattern[1:], at + 1)

    @cache
    def best(index: int, at: int) -> tuple[float, dict[int, tuple[int, int]]]:
        if index == len(patterns):
            return 0, {}
        options = []
        for end in sorted(set(ends(pieces[index], patterns[index], at))):
            score, rest = best(index + 1, end)
            gain = 0.5 + sum(each != ANY for each in patterns[index]) + (end - at) / 100
            options.append((score + gain, {index: (at, end), **rest}))
        options.append(best(index + 1, at))
        options += [best(index, at + 1)] if at < len(words) else []
        return max(options, key=lambda option: round(option[0], 2))

    return best(0, 0)[1]


def _respelt(piece: str, words: Sequence[Word]) -> str:
    """An enum that was shown bare needs `enum(...)` once its attribute has brackets."""
    for word in words:
        if word.spelling.startswith("enum(") and "custom<" not in piece:
            piece = re.sub(rf"(?<!enum\()\{word.text}\b", word.spelling, piece)
    return piece


def _added(op: Op, words: Sequence[Word]) -> list[str]:
    """The elements for words that the old format does not have."""
    runs = [(owner, list(run)) for owner, run in groupby(words, lambda word: word.owner)]
    result: list[str] = []
    while runs:
        count, separator = _clause_count(op, runs)
        taken, runs = runs[:count], runs[count:]
        owner, run = taken[0]
        if count > 1:
            clauses = [_clause(owner, run, "") for owner, run in taken if owner]
            result.append(f"oilist{separator}({' | '.join(clauses)})")
        else:
            result.append(f"({_clause(owner, run, '^')})?" if owner else _written(run))
    return result


def _clause_count(op: Op, runs: Sequence[tuple[str, list[Word]]]) -> tuple[int, str]:
    """How many of the first runs make an `oilist`, and the separator of that."""

    def is_clause(index: int) -> bool:
        return index < len(runs) and bool(runs[index][0]) and runs[index][1][0].text[1].isalpha()

    def is_comma(index: int) -> bool:
        return index < len(runs) and [word.text for word in runs[index][1]] == ["`,`"]

    step = 2 if is_comma(1) else 1
    count = 1
    while is_clause(0) and is_clause(count + step - 1) and (step == 1 or is_comma(count)):
        count += step
    if count > 1 and step == 1 and not _may_swap(op, runs[0][1], runs[1][1]):
        return 1, ""
    return count, "<`,`>" if step == 2 else ""


def _may_swap(op: Op, first: Sequence[Word], second: Sequence[Word]) -> bool:
    """The specimen is not valid, so the order is free if it does not change what is wrong."""
    text = op.specimen(specimens(op)[0]).whole()
    one, other = (
        r"\s*".join(re.escape(each) for word in run for each in _tokens(word.printed))
        for run in (first, second)
    )
    swapped = re.sub(rf"({one})\s*({other})", r"\2 \1", text)
    answers = {judge.complaints(judge.ir.Module.parse, each) for each in (text, swapped)}
    return len(answers) == 1


def _clause(owner: str, words: Sequence[Word], anchor: str) -> str:
    if not any(_spells(word.spelling, owner) for word in words):
        return f"{_written(words)} ${owner}{anchor}"
    return re.sub(rf"(\w+\(\${owner}\)|\${owner}\b)", rf"\1{anchor}", _written(words), count=1)


def _written(words: Sequence[Word]) -> str:
    parts = []
    for before, word in zip([None, *words], words, strict=False):
        if before and word.glued and word.text[0] == "$" and before.printed[0].isalpha():
            parts.append("``")
        parts.append(word.spelling or word.text)
    return " ".join(parts)


def _tidied(definition: OpDef, format_: str) -> str:
    """Lists of all the operands, or of all the types, also hold for groups of any size."""
    operands = (
        it.Group("operands", definition.operands[0]._replace(name=ALL))
        if definition.operands
        else None
    )
    if not operands:
        return format_
    types = operands._replace(kind="types")
    results = types._replace(field=types.field._replace(name=ALL_RESULTS))
    function = " ".join(_flattened(definition, [it.FunctionalType(types, results)]))
    if function in format_ and any(each.arity != "one" for each in definition.operands):
        format_ = format_.replace(function, "functional-type(operands, results)")
        format_ = format_.replace(" ".join(_listed(definition, operands)), "operands")
    return format_


def _past_term(words: Sequence[Word], at: int) -> int:
    at += at < len(words) and words[at].printed[0] == "!"
    return _past_brackets(words, at) if at < len(words) and words[at].printed == "<" else at


def _past_brackets(words: Sequence[Word], start: int) -> int:
    depths = accumulate(
        {"<": 1, "{": 1, ">": -1, "}": -1}.get(it.printed, 0) for it in words[start:]
    )
    return next((start + count for count, depth in enumerate(depths, 1) if not depth), len(words))
