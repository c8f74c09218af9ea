"""The syntax of the op that is being typed, and the part of it that the cursor is at."""

from typing import NamedTuple

from mlir_analyzer.features.hover.ops import describe_op, requirement
from mlir_analyzer.features.prose.page import Page
from mlir_analyzer.features.syntax.half_typed import HalfTyped, half_typed
from mlir_analyzer.features.syntax.notation import TemplatePiece
from mlir_analyzer.features.syntax.templates import synopsis
from mlir_ir.analysis.document import Document
from mlir_ir.findings import Span
from mlir_ir.model.definitions import OpDef

_LONGEST_NOTE = 300
# The kinds of slot that a word can be for, by its first character.
_SIGILS = {
    "%": ("value", "index", "new", "any"),
    "@": ("symbol", "any"),
    "^": ("block", "any"),
    "!": ("type", "any"),
}


class SignatureHelp(NamedTuple):
    """Each parameter is its span in `label`, and a note in plain text on what it takes."""

    label: str
    parameters: list[tuple[Span, str]]
    active: int | None
    page: Page


def signature_help(document: Document, offset: int) -> SignatureHelp | None:
    typed = half_typed(document, offset)
    if typed is None or typed.definition is None or not typed.template:
        return None
    definition, page = typed.definition, Page()
    name = f'"{definition.name}"' if typed.generic else definition.name
    label, spans = synopsis(name, typed.template)
    parameters = [(span, _note(definition, typed.template[at])) for at, span in spans.items()]
    describe_op(page, definition)
    slot = _active_slot(typed)
    return SignatureHelp(label, parameters, None if slot is None else list(spans).index(slot), page)


def _active_slot(typed: HalfTyped) -> int | None:
    """The slot that is being filled, or else the one after the next keyword or mark."""
    pieces, kinds = typed.template, _SIGILS.get(typed.word[:1])
    slots = [it for it in typed.places if pieces[it.piece].kind != "word"]
    slots = [it for it in slots if it.inside or not kinds or pieces[it.piece].kind in kinds]
    slots.sort(
        key=lambda it: (not it.inside, pieces[it.piece].kind in ("attributes", "properties"))
    )
    if slots:
        return slots[0].piece
    later = range(typed.places[0].piece, len(pieces)) if typed.places else ()
    return next((at for at in later if pieces[at].kind not in ("word", "open", "close")), None)


def _note(definition: OpDef, piece: TemplatePiece) -> str:
    if piece.kind in ("attributes", "properties"):
        spelt = ", ".join(field.name for field in definition.attributes)
        return f"any of {spelt}" if spelt else ""
    field = piece.field
    if field is None:
        return ""
    note = requirement(field, definition.dialects, field not in definition.attributes)
    return note if len(note) <= _LONGEST_NOTE else ""
