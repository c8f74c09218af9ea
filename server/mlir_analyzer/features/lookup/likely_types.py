"""Guesses the types of an unread op's results. A guess is shown, and nothing is checked by it."""

from collections.abc import Sequence

from mlir_analyzer.features.lookup.form_cache import per_form
from mlir_analyzer.features.lookup.lexing import CLOSERS, OPENERS, tokens_in
from mlir_ir.findings import ParseError, UnreadableError
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.operation import Value
from mlir_ir.model.types import UNKNOWN, Type
from mlir_ir.ods.parser.terms import Environment, TermParser
from mlir_ir.ods.registry import Dialects

_LEADS = ("->", "=>", ":", "to", "into")


def shown_types(values: Sequence[Value], dialects: Dialects) -> dict[Value, Type]:
    """Each value's type or, failing that, its likely one; UNKNOWN if there is neither."""
    forms = {value.op.form for value in values if value.op and value.type is UNKNOWN}
    guesses = {form: likely_results(form, dialects) for form in forms}
    types = {}
    for value in values:
        likely = guesses.get(value.op.form) if value.op else None
        types[value] = likely[value.index].type if likely else value.type
    return types


def likely_results(form: Form, dialects: Dialects) -> Sequence[Typed]:
    """The last list of types in an op's text, if it has one type for each result."""
    if form.understood or not form.results:
        return ()
    aliases = {name: term for name, term in form.aliases.items() if term}
    parser = TermParser(form.text, Environment(dialects, aliases))
    found: list[Typed] = []
    for lead, end in reversed(_leads(form)):
        parser.seek(end)
        try:
            listed = _listed(parser, lead)
        except (ParseError, UnreadableError):
            return ()
        if listed is None:
            continue
        found = listed + found
        # What follows `=>` is one more result, after those that follow `->`.
        if lead != "=>" or len(found) == len(form.results):
            break
    return found if len(found) == len(form.results) else ()


@per_form
def _leads(form: Form) -> list[tuple[str, int]]:
    """The marks outside brackets that types may follow, each with its end."""
    leads, depth = [], 0
    for token in tokens_in(form.text):
        if token.start() < form.span[1]:
            continue
        if token[0] in _LEADS and not depth:
            leads.append((token[0], token.end()))
        elif token[0] in OPENERS:
            depth += 1
        elif token[0] in CLOSERS and depth:
            depth -= 1
    return leads


def _listed(parser: TermParser, lead: str) -> list[Typed] | None:
    if lead == "->" and parser.token == "(":
        return parser.delimited("()", lambda: _item(parser))
    tied = lead == "->" and parser.token == "%"
    return parser.separated(lambda: _item(parser)) if tied or parser.at_type() else None


def _item(parser: TermParser) -> Typed:
    """A type, or `%tied as type`, or only `%tied`. Sizes or attributes may follow in braces."""
    has_type = not parser.accept("%") or parser.accept("as")
    start = parser.start
    typed = Typed(parser.type() if has_type else UNKNOWN, parser.since(start))
    if parser.token == "{":
        parser.skip_balanced()
    return typed
