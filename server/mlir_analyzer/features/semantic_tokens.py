"""What each name and word is. Strings, numbers and prose are left to the editor's grammar."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from mlir_analyzer.features.lit.colours import coloured
from mlir_analyzer.features.lookup.extents import segments_in
from mlir_analyzer.features.lookup.form_cache import CACHED_LENGTH, per_form
from mlir_analyzer.features.lookup.lexing import tokens_in
from mlir_analyzer.features.lookup.marks import Mark, defining_mark, marks_in, marks_of
from mlir_analyzer.features.lookup.names import values_by_slot
from mlir_analyzer.lit.invocations import script_of
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.nesting import unit_of
from mlir_ir.analysis.places import Places
from mlir_ir.findings import Span
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Block, Operation, Value
from mlir_ir.model.section import Alias
from mlir_ir.ods.parser.terms import is_type_keyword
from mlir_ir.syntax.segments import Piece, Segment
from mlir_ir.syntax.source import Source

# The protocol's names, in the order of the numbers below.
KINDS = (
    "variable",
    "parameter",
    "label",
    "method",
    "function",
    "type",
    "macro",
    "property",
    "keyword",
    "regexp",
)
RESULT, ARGUMENT, BLOCK, SYMBOL, OP, TYPE, ATTRIBUTE, KEY, KEYWORD, REGEX = range(len(KINDS))

# Start, end, kind, and whether it declares the name. There are too many for a class.
Token = tuple[int, int, int, bool]
# The same in a form, but with a value's slot, or else -1, in the last place.
_Shape = tuple[int, int, int, int]

_GROUPS = {"attribute": ATTRIBUTE, "type": TYPE}
_ROLES = {
    "directive": KEYWORD,
    "regex": REGEX,
    "number": REGEX,
    "definition": RESULT,
    "use": RESULT,
}
_MARKED = {"value": RESULT, "block": BLOCK, "symbol": SYMBOL}


def tokens(document: Document, start: int, end: int) -> Iterator[Token]:
    """In order, those that touch a span. None has a line end in it."""
    code = _in_code(document, start, end)
    directives = [
        (low, high, _ROLES[role], role == "definition")
        for low, high, role in coloured(document.source, start, end)
    ]
    reached = 0
    for token in sorted([*code, *directives]) if directives else code:
        # A directive in a string runs on over the code after it.
        if token[0] >= reached:
            reached = token[1]
            yield token


def _in_code(document: Document, start: int, end: int) -> Iterator[Token]:
    if document.sections:
        for segment, span in segments_in(document.source, start, end):
            found = _segment(document.source, segment, *span)
            inside = start <= span[0] and span[1] <= end
            yield from found if inside else (it for it in found if it[0] < end and it[1] > start)


def runs(document: Document) -> Iterator[tuple[Piece, Span, list[object]]]:
    """Each piece of the text, with all else that its tokens depend on, so that they can be kept."""
    source = document.source
    prefixes = script_of(source).prefixes
    for start, piece in source.pieces() if document.sections else ():
        state: list[object] = [prefixes]
        for unit in map(unit_of, piece.segments):
            if isinstance(unit, Operation):
                state += unit.form, unit.operands, unit.loose
        yield piece, (start, start + len(piece.text)), state


def _segment(source: Source, segment: Segment, base: int, limit: int) -> list[Token]:
    unit = unit_of(segment)
    if isinstance(unit, Alias):
        text = segment.text
        written = _shapes(text, [it for it in marks_in(text) if it.kind != "value"], keywords=False)
        return [(base + start, base + end, kind, not start) for start, end, kind, _ in written]
    if not isinstance(unit, Operation | Block) or not unit.form:
        return []

    names = unit.names
    if len(unit.form.text) <= CACHED_LENGTH:
        shapes, values, declaring = _of_unit(unit, _of_form(unit.form))
    else:
        # It may have thousands of regions, and so of segments.
        if (key := (__name__, unit)) not in source.memo:
            source.memo[key] = _of_unit(unit, _of_form(unit.form))
        shapes, values, declaring = source.memo[key]
    low = 0 if segment is unit.segment else Places(source, unit).form_offset(base)
    shift = base - low
    found: list[Token] = []
    for start, end, kind, slot in shapes[bisect_left(shapes, (low,)) :]:
        at = start + shift
        if at >= limit:
            break
        if slot < 0:
            found.append((at, end + shift, kind, start == declaring))
            continue
        length, value = len(names[slot]), values.get(slot)
        shift += length - 1
        declares = value is not None and value.declarer is unit and value.slot == slot
        found.append((at, at + length, ARGUMENT if value and not value.op else RESULT, declares))
    return found


def _of_unit(
    unit: Operation | Block, shapes: Sequence[_Shape]
) -> tuple[Sequence[_Shape], dict[int, Value | None], int]:
    """Its shapes, its values by slot, and where the label or symbol that it declares starts."""
    declaring = 0
    if isinstance(unit, Operation):
        mark = defining_mark(unit)
        declaring = mark.start if mark and (unit.bodies or unit.form.understood) else -1
    return shapes, values_by_slot(unit), declaring


@per_form
def _of_form(form: Form) -> Sequence[_Shape]:
    shapes = _shapes(form.text, marks_of(form), keywords=form.understood)
    start, end = form.span
    if form.name and form.text[start] not in "^%":
        shapes = [it for it in shapes if it[1] <= start or it[0] >= end]
        shapes.insert(bisect_left(shapes, (start,)), (start, end, OP, -1))
    return shapes


def _shapes(text: str, marks: Sequence[Mark], keywords: bool) -> list[_Shape]:
    shapes = {
        it.start: (it.start, it.end, _MARKED[it.kind], it.slot)
        for it in marks
        if it.kind != "alias"
    }
    depth, found = 0, tokens_in(text)
    for at, token in enumerate(found, 1):
        group, word = token.lastgroup, token[0]
        kind = None
        if group is None:
            depth += (word in ("<", "{")) - (word in (">", "}"))
        elif group != "word":
            kind = _GROUPS.get(group)
        elif at < len(found) and found[at][0] == "=":
            kind = KEY
        elif is_type_keyword(word):
            kind = TYPE
        elif keywords and depth <= 0:
            kind = KEYWORD
        if kind is not None:
            shapes[token.start()] = (*token.span(), kind, -1)
    return sorted(shapes.values())
