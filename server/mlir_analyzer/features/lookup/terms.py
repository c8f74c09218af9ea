"""The types and attributes that are written around a position."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from mlir_analyzer.features.lookup.lexing import tokens_in
from mlir_analyzer.features.lookup.names import Owner, scope_of
from mlir_ir.analysis.aliases import VisibleAliases
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.places import Places
from mlir_ir.findings import ParseError, Span, UnreadableError
from mlir_ir.model.attributes import TypeAttr
from mlir_ir.model.form import Form
from mlir_ir.model.section import Alias
from mlir_ir.model.term import Term
from mlir_ir.ods.parser.terms import Environment, TermParser

# How far a term is looked for on each side. Only a constant's elements reach further.
_REACH = 1_500
_DEEPEST_TRIED = 6


class Written(NamedTuple):
    span: Span
    term: Term


def terms_at(document: Document, offset: int) -> Iterator[Written]:
    """From the innermost outwards. They are read afresh, so the op around them may be broken."""
    owner = document.owner_at(offset)
    if not isinstance(owner, Owner) or not owner.segment:
        return
    form = None if isinstance(owner, Alias) else owner.form
    if isinstance(owner, Alias):
        base = document.source.span(owner.segment)[0]
        place: Callable[[int], int] = base.__add__
        text, at = owner.segment.text, offset - base
    else:
        assert form
        places = Places(document.source, owner)
        text, at, place = form.text, places.form_offset(offset), places.offset
    environment = environment_of(document, owner)
    for (start, end), term in (*_read_around(text, at, environment), *_recorded(form, at)):
        yield Written((place(start), place(end)), term.value if type(term) is TypeAttr else term)


def environment_of(document: Document, owner: Owner) -> Environment:
    """What a type or an attribute that is written in the owner's text may name."""
    assert owner.segment
    section = scope_of(owner).section
    form = None if isinstance(owner, Alias) else owner.form
    fell_back = form is not None and form.release != document.plans.dialects.release
    dialects = form.dialects if form and fell_back else document.dialects
    return Environment(dialects, VisibleAliases(section, owner.segment), section.partial)


def _read_around(text: str, at: int, environment: Environment) -> Iterator[Written]:
    low = max(at - _REACH, 0)
    window, at = text[low : at + _REACH], at - low
    opened: list[int] = []
    last_end = last_start = -1
    for token in tokens_in(window):
        start, end = token.span()
        # A name and its `<` are one start.
        joined = token[0] == "<" and start == last_end
        if (last_start if joined else start) > at or (token[0] == ">" and start == at):
            break
        if token[0] == ">":
            del opened[-1:]
        elif token[0] == "<" and not (joined and opened[-1:] == [last_start]):
            opened.append(last_start if joined else start)
        elif token.lastgroup in ("attribute", "type") and at < end:
            opened.append(start)
        if token.lastgroup in ("attribute", "type", "word"):
            last_start, last_end = start, end
    for start in reversed(opened[-_DEEPEST_TRIED:]):
        parser = TermParser(window[start:], environment)
        try:
            term = parser.attribute()
        except (ParseError, UnreadableError):
            continue
        yield Written((low + start, low + start + parser.last_end), term)


def _recorded(form: Form | None, at: int) -> Iterator[Written]:
    """What the op's own reading found, which includes huge terms and those without a prefix."""
    if form is None or not form.understood:
        return
    typed = [(each.type_span, each.type) for each in form.operands]
    typed += [(each.span, each.type) for each in form.results if each.span != form.span]
    # One written type may stand for others that are inferred from it.
    for span, type_ in typed:
        if span and span[0] <= at < span[1] and form.text[span[0]] == "<":
            yield Written(span, type_)
    for name, span in form.attribute_spans.items():
        if span[0] <= at < span[1] and name in form.attributes:
            yield Written(span, form.attributes[name])
