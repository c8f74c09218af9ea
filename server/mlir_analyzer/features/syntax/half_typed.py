"""What has been typed of the op at the cursor. Nothing after the cursor need make sense."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mlir_analyzer.features.lookup.names import Owner
from mlir_analyzer.features.syntax.matching import TemplatePlace, places_after
from mlir_analyzer.features.syntax.notation import TemplatePiece
from mlir_analyzer.features.syntax.templates import template_of
from mlir_analyzer.features.syntax.tokens import Tokens, tokens_of
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.nesting import unit_of
from mlir_ir.analysis.places import Places
from mlir_ir.model.definitions import OpDef
from mlir_ir.model.operation import Operation
from mlir_ir.ods.blanking import blank
from mlir_ir.syntax.cursor import STRING
from mlir_ir.syntax.segments import Segment

# The text of an op is followed only this far. Only a constant's elements are longer.
_LONGEST = 6_000
# Matched against the reversed text.
_WORD = re.compile(r"(?:\d*#)?[\w$.-]*%|[\w$.]*[@^#!]?", re.ASCII).match
_CODE = re.compile(rf'(?:[^"/]++|{STRING}|/(?!/))*+').match
_RESULTS = re.compile(r"\s*+(?:%[%:,\w$.\s-]*+=\s*+)?", re.ASCII).match
_SOME_RESULTS = re.compile(r"\s*+%[%:,\w$.\s-]*+", re.ASCII).fullmatch
_REFERENCES = re.compile(r"%(#\d+)?")
_CONTINUING = (",", ":", "->", "=")


class HalfTyped(NamedTuple):
    """`word` is being typed from `start` on, and is an op's name if it `names_op`.

    `tokens` are those before it, after the op's name. `values` has the names among them by the
    indices of their tokens. `places` says where they have got to in `template`.
    """

    start: int
    word: str
    owner: Owner | None
    names_op: bool = False
    tokens: Tokens = Tokens([], {}, [])
    values: Sequence[tuple[int, str]] = ()
    definition: OpDef | None = None
    generic: bool = False
    template: Sequence[TemplatePiece] = ()
    places: Sequence[TemplatePlace] = ()

    @property
    def op(self) -> Operation | None:
        return self.owner if isinstance(self.owner, Operation) else None

    def values_of(self, place: TemplatePlace, name: str) -> list[str]:
        """The values that have been given for one of the op's groups of operands."""
        indices = {at for index, at in place.filled if self.template[index].text == name}
        return [reference for at, reference in self.values if at in indices]


def half_typed(document: Document, offset: int) -> HalfTyped | None:
    """None in a comment or a string, other than the name of a generic op."""
    source = document.source
    line_start = source.line_start(source.line_of(offset))
    line = source.slice(max(line_start, offset - _LONGEST), offset)
    word = _matched(_WORD(line[::-1]))[::-1]
    start, before = offset - len(word), line[: len(line) - len(word)]
    owner = _owner(document, start, offset - len(line.lstrip()))
    open_text = before[len(_matched(_CODE(before))) :]
    if open_text not in ("", '"'):
        return None
    if _SOME_RESULTS(before):
        # The line lists results, unless it goes on with the operands of the line before.
        earlier, _ = _text_before(document, owner, start - len(before))
        if not _continues(tokens_of(earlier)):
            return None
    text, names = _text_before(document, owner, start - len(open_text))
    results = _matched(_RESULTS(text))
    tokens = tokens_of(text[len(results) :])
    starts_line = len(_matched(_RESULTS(before))) == len(before) - len(open_text)
    if not tokens.texts or (starts_line and ("=" in before or not _continues(tokens))):
        fresh = starts_line or bool(text) or before.rstrip().endswith("{")
        fresh = fresh or owner is None or start == _start(document, owner)
        return HalfTyped(start, word, owner, names_op=fresh)
    if open_text or tokens.at(0) == "%":
        return None
    if not isinstance(owner, Operation):
        return HalfTyped(start, word, owner, tokens=tokens)
    head = text[len(results) :]
    typed = _in_op(HalfTyped(start, word, owner), owner, head, names[results.count("%") :])
    # A region that holds one word looks like a dictionary.
    kinds = {typed.template[place.piece].kind for place in typed.places if place.inside}
    if tokens.last == "{" and ("region" in kinds or (starts_line and not kinds)):
        return HalfTyped(start, word, owner, names_op=True)
    return typed


def _continues(tokens: Tokens) -> bool:
    return bool(tokens.unclosed) or tokens.last in _CONTINUING


def _in_op(typed: HalfTyped, op: Operation, text: str, names: Sequence[str]) -> HalfTyped:
    definition, generic = op.form.definition, op.form.generic
    tokens = tokens_of(text[len(tokens_of(text[:200]).at(0)) :])
    template = (template_of(definition, generic) if definition else None) or ()
    slots = [at for at, token in enumerate(tokens.texts) if token == "%"]
    references = map(str.__add__, names, _REFERENCES.findall(text))
    return typed._replace(
        tokens=tokens,
        values=list(zip(slots, references, strict=False)),
        definition=definition,
        generic=generic,
        template=template,
        places=places_after(template, tokens),
    )


def _owner(document: Document, start: int, line_start: int) -> Owner | None:
    """An unclosed bracket can split an op, and its first part is then the one with the name."""
    document.owner_at(start)
    found: list[Owner] = []
    for segment in map(document.source.segment_at, (start, min(line_start, start))):
        owner = unit_of(segment) if segment else None
        found += [owner] if isinstance(owner, Owner) else []
    named = (it for it in found if not isinstance(it, Operation) or it.name or it.names)
    return next(named, found[0] if found else None)


def _start(document: Document, owner: Owner) -> int:
    assert owner.segment
    return document.source.span(owner.segment)[0]


def _text_before(document: Document, owner: Owner | None, end: int) -> tuple[str, Sequence[str]]:
    """The owner's blanked text, and its names. It is empty in a region, or too far in."""
    if owner is None:
        return "", ()
    source = document.source
    if isinstance(owner, Operation) and owner.bodies:
        segment = source.segment_at(end)
        opens = any(body.opener is segment for body in owner.bodies)
        if segment and opens and end >= source.span(segment)[1] and _has_region(owner, segment):
            return "", ()
        if segment is not owner.segment and _has_region(owner, owner.segment):
            at = Places(source, owner).form_offset(end)
            return (owner.form.text[:at], owner.names) if at < _LONGEST else ("", ())
    start = _start(document, owner)
    return blank(source.slice(start, end)) if end - start < _LONGEST else ("", ())


def _has_region(op: Operation, opener: Segment) -> bool:
    """A dictionary that is not yet closed looks like a region."""
    definition = op.form.definition
    return (definition is None or bool(definition.regions)) and not opener.text.endswith("<{")


def _matched(match: re.Match[str] | None) -> str:
    return match[0] if match else ""
