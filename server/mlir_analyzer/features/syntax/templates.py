"""Makes an op's template from its format, and shows it as a synopsis or a snippet."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count

from mlir_analyzer.features.syntax import hand_written
from mlir_analyzer.features.syntax.notation import Kind, TemplatePiece, pieces_in
from mlir_ir.findings import Span, UnreadableError
from mlir_ir.model.definitions import Field, OpDef
from mlir_ir.ods.format import elements as ods
from mlir_ir.ods.format.grammar import elements_of
from mlir_ir.ods.groups import ALL, ALL_RESULTS

_GROUPS: dict[str, Kind] = {
    "operands": "value",
    "types": "type",
    "regions": "region",
    "successors": "block",
}
_SIGILS = {"value": "%", "index": "%", "new": "%", "symbol": "@", "block": "^"}
_SHOWN = {"type": "type({})", "region": "{{...}}", "attributes": "{{{}}}", "properties": "<{{{}}}>"}
_SNIPPET_MARKS = re.compile(r"[$}\\]")
_MOST_CHOICES = 40


@lru_cache(maxsize=4096)
def template_of(definition: OpDef, generic: bool = False) -> Sequence[TemplatePiece] | None:
    """What follows the op's name; None if that is not known."""
    if generic or not has_custom_syntax(definition):
        return pieces_in(hand_written.GENERIC, definition)
    if definition.hooks and definition.name in hand_written.OPS:
        pieces = pieces_in(hand_written.OPS[definition.name], definition)
        # A release that has dropped one of these lists is left to its format.
        if definition.hand_written or all(it.field for it in pieces if it.kind == "index"):
            return pieces
    if definition.hand_written:
        named = "LinalgStructuredInterface" in definition.traits or "LinalgOp" in definition.traits
        named &= [field.name for field in definition.operands] == ["inputs", "outputs"]
        return pieces_in(hand_written.STRUCTURED, definition) if named else None
    try:
        return _Flattener(definition).flattened(elements_of(definition))
    except UnreadableError:
        return None


def has_custom_syntax(definition: OpDef) -> bool:
    return definition.hand_written or definition.format is not None


def synopsis(name: str, pieces: Sequence[TemplatePiece]) -> tuple[str, dict[int, Span]]:
    """The syntax in one line, and where each slot is in it, by its index among the pieces."""
    text, spans, opening = name, {}, 0
    for index, piece in enumerate(pieces):
        # The braces of a dictionary are enough to set it apart.
        if piece.kind == "open":
            opening += pieces[index + 1].kind not in ("attributes", "properties")
        elif piece.kind == "close":
            bare = pieces[index - 1].kind in ("attributes", "properties")
            text += "?" if bare or opening else ")?"
            opening -= bool(opening)
        else:
            text += piece.gap + "(" * opening
            start, opening = len(text), 0
            text += _shown(piece) + ", ..." * piece.many
            if piece.kind != "word":
                spans[index] = start, len(text)
    return text, spans


@lru_cache(maxsize=4096)
def snippet(definition: OpDef) -> str:
    """What follows the op's name, in the snippet syntax of TextMate, less its unusual parts."""
    text, stops, hidden = "", count(1), 0
    for piece in template_of(definition) or ():
        if piece.kind == "open":
            hidden += bool(hidden) or not piece.usual
        elif piece.kind == "close":
            hidden -= bool(hidden)
        elif not hidden:
            text += piece.gap + _placeholder(definition, piece, stops)
    return text


def stand_in(piece: TemplatePiece) -> str:
    """What a snippet leaves in a slot, to be typed over."""
    if piece.kind == "type":
        return (piece.field and piece.field.buildable) or "type"
    return _SIGILS.get(piece.kind, "") + piece.text


def escaped(text: str) -> str:
    return _SNIPPET_MARKS.sub(r"\\\g<0>", text)


def _shown(piece: TemplatePiece) -> str:
    if piece.kind in ("attribute", "any"):
        return f"${piece.text}"
    return _SIGILS.get(piece.kind, "") + _SHOWN.get(piece.kind, "{}").format(piece.text)


def _placeholder(definition: OpDef, piece: TemplatePiece, stops: Iterator[int]) -> str:
    if piece.kind == "word":
        return escaped(piece.text)
    stop, field = next(stops), piece.field
    if piece.kind == "region":
        return f"{{\n\t${stop}\n}}"
    if piece.kind == "attribute" and field and field.enum:
        cases = list(field.enum.cases)
        if len(cases) <= _MOST_CHOICES and all(map(str.isidentifier, cases)):
            before, after = ("<", ">") if is_bracketed(definition, field) else ("", "")
            return f"{before}${{{stop}|{','.join(cases)}|}}{after}"
    text = stand_in(piece)
    if piece.kind == "symbol":
        return f"@${{{stop}:{escaped(text[1:])}}}"
    return f"${{{stop}:{escaped(text)}}}"


def is_bracketed(definition: OpDef, field: Field) -> bool:
    """Whether an enum's case is written between `<` and `>`."""
    term = definition.dialects.attribute(field.term) if field.term else None
    bare = f"enum(${field.name})" in (definition.format or "")
    return term is not None and "`<`" in (term.format or "") and not bare


class _Flattener:
    def __init__(self, definition: OpDef) -> None:
        self.definition = definition
        self.pieces: list[TemplatePiece] = []
        self.gap = " "

    def flattened(self, elements: Sequence[ods.Element]) -> list[TemplatePiece]:
        for element in elements:
            self.element(element)
        return self.pieces

    def element(self, element: ods.Element) -> None:
        match element:
            case ods.Token(text):
                self.word(text)
            case ods.Space(text):
                self.gap = " " if text else ""
            case ods.FieldGroup(kind, field):
                self.group(_GROUPS[kind], field)
            case ods.Attr(field):
                symbol = field.storage in ("symbol", "symbol_name")
                self.add(TemplatePiece("symbol" if symbol else "attribute", field.name, "", field))
            case ods.FunctionalType(inputs, _):
                self.add(TemplatePiece("word", "("))
                self.gap = ""
                self.flattened([inputs, ods.Token(")"), ods.Token("->")])
                only = self.definition.results[0] if len(self.definition.results) == 1 else None
                self.add(TemplatePiece("type", "results", "", only))
            case ods.AttrDict(keyword):
                self.notation("(? attributes{attributes}?)" if keyword else "{attributes}")
            case ods.PropDict():
                self.notation("<{properties}>")
            case ods.Choice(then, otherwise):
                unit = ods.implied_unit(element)
                self.optional([each for each in then if each is not unit])
                self.optional([each for each in otherwise if each is not unit])
            case ods.Clauses(clauses):
                self.pieces.append(TemplatePiece("open", repeats=True))
                for word, clause in clauses.items():
                    self.optional([ods.Token(word), *(() if ods.lone_unit(clause) else clause)])
                self.pieces.append(TemplatePiece("close"))
            case ods.CustomDirective():
                self.directive(element)

    def add(self, piece: TemplatePiece) -> None:
        last = self.pieces[-1].text if self.pieces else ""
        self.pieces.append(
            piece._replace(gap=" " if piece.text == ":" or last == "=" else self.gap)
        )
        self.gap = " "

    def word(self, text: str) -> None:
        last = next((it for it in self.pieces[::-1] if it.kind not in ("open", "close")), None)
        after_mark = last is not None and last.kind == "word" and last.text in (",", ":", "=", "->")
        if text in (",", ")", "]", ">") or (text in ("(", "[", "<") and not after_mark):
            self.gap = ""
        self.add(TemplatePiece("word", text))
        if text in ("(", "[", "<"):
            self.gap = ""

    def group(self, kind: Kind, field: Field) -> None:
        """All the operands, or all the results, are shown one by one where that is possible."""
        fields: Sequence[Field] = ()
        name = field.name
        if name == ALL_RESULTS:
            fields, name = self.definition.results, "results"
        elif name == ALL and kind in ("value", "type"):
            fields, name = self.definition.operands, "operands"
        if not fields or fields[0].arity != "one":
            self.add(
                TemplatePiece(kind, name or kind, "", field, field.arity in ("variadic", "nested"))
            )
            return
        self.group(kind, fields[0])
        for each in fields[1:]:
            if each.arity != "one":
                self.pieces.append(TemplatePiece("open"))
            self.word(",")
            self.group(kind, each)
            if each.arity != "one":
                self.pieces.append(TemplatePiece("close"))

    def optional(self, elements: Sequence[ods.Element]) -> None:
        if ods.significant(elements):
            self.pieces.append(TemplatePiece("open"))
            self.flattened(elements)
            self.pieces.append(TemplatePiece("close"))

    def notation(self, text: str) -> None:
        self.pieces += pieces_in(text, self.definition)
        self.gap = " "

    def directive(self, directive: ods.CustomDirective) -> None:
        fields = [
            it.field for it in directive.arguments if isinstance(it, ods.FieldGroup | ods.Attr)
        ]
        name = fields[0].name if fields else directive.name
        if known := hand_written.DIRECTIVES.get(directive.name):
            self.notation(known.format(name=name, gap=self.gap))
        else:
            self.add(TemplatePiece("any", name))
