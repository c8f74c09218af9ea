"""Makes a value's type and the type that a use gives it agree, from either end."""

import re
from collections.abc import Iterator

from mlir_analyzer.features.fixes import QuickFix
from mlir_analyzer.features.lookup.names import name_at
from mlir_analyzer.features.lookup.terms import environment_of
from mlir_analyzer.features.lookup.visible import AliasSpeller
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.places import Places
from mlir_ir.analysis.uses import value_place
from mlir_ir.findings import ParseError, Span, UnreadableError
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.term import differ, may_equal
from mlir_ir.model.types import Type, element_of, with_element
from mlir_ir.ods.parser.terms import TermParser
from mlir_ir.syntax.edits import TextEdit

_COLON = re.compile(r"\s*:\s*").match
_MOST_USERS = 50


def needed_types(document: Document, diagnostic: Diagnostic) -> Iterator[QuickFix]:
    op, name = diagnostic.subject, name_at(document, diagnostic.start)
    if not isinstance(op, Operation) or not name or not isinstance(value := name.target, Value):
        return
    use = next((each for each in op.form.operands if each.slot == name.mark.slot), None)
    if use is None or may_equal(use.type, value.type):
        return
    if not _spreads_doubt(value.type, use.type) and (
        edit := _retyped_use(document, op, use, value)
    ):
        yield QuickFix(f"Change the type to {edit.text}", [edit])
    if _spreads_doubt(use.type, value.type):
        return
    if edit := _retyped_definition(document, op, use, value):
        yield QuickFix(f"Define {value.reference} as {edit.text}", [edit])


def _spreads_doubt(new: Type, old: Type) -> bool:
    """Every op seems to accept a type of an unknown dialect, which may well be the slip itself."""
    return old.exact and not new.exact


def needed_element(document: Document, diagnostic: Diagnostic) -> Iterator[QuickFix]:
    """Gives the result of an op, such as a load, the element type of its first operand."""
    op = diagnostic.subject
    if not isinstance(op, Operation) or len(op.form.results) != 1 or not op.form.operands:
        return
    result = op.form.result
    right = with_element(result.type, element_of(op.form.operands[0].type))
    if differ(right, result.type) and result.span != op.form.span:
        text = AliasSpeller(op)(right)
        edit = TextEdit(*Places(document.source, op).span(result), text)
        yield QuickFix(f"Change to {text}", [edit])


def _retyped_use(document: Document, op: Operation, use: Operand, value: Value) -> TextEdit | None:
    """Not if another operand shares the written type, and is right as it is."""
    # An operand's type may be written only as that of the result, or of another operand.
    spans = [each.span for each in op.form.results if each.type is use.type]
    spans += [it.type_span for it in op.form.operands if it.type is use.type and it.type_span]
    span = use.type_span or next((each for each in spans if each != op.form.span), None)
    if span is None:
        return None
    text = AliasSpeller(op).type_of(value)
    form = _reread(document, op, span, text)
    if not form.understood or len(form.operands) != len(op.operands):
        return None
    for old, new, given in zip(op.form.operands, form.operands, op.operands, strict=True):
        if (
            given
            and differ(new.type, given.type)
            and (old is use or may_equal(old.type, given.type))
        ):
            return None
    return TextEdit(*Places(document.source, op).span(span), text)


def _retyped_definition(
    document: Document, op: Operation, use: Operand, value: Value
) -> TextEdit | None:
    """Only if every use needs that type, and the op that makes the value could give it."""
    if len(value.users) > _MOST_USERS:
        return None
    for user in value.users:
        operands = zip(user.form.operands, user.operands, strict=False)
        if any(given is value and differ(each.type, use.type) for each, given in operands):
            return None
    declarer = value.declarer
    text = AliasSpeller(declarer)(use.type) if isinstance(declarer, Operation) else use.type.text
    span = _result_type(document, value, use, text) if value.op else _argument_type(document, value)
    return TextEdit(*Places(document.source, declarer).span(span), text) if span else None


def _result_type(document: Document, value: Value, use: Operand, text: str) -> Span | None:
    op = value.op
    assert op
    if not op.form.valid or op.bodies:
        return None
    span = op.form.results[value.index].span
    if span == op.form.span:
        # A constant's type is the end of its attribute.
        end = (op.form.at("value") or span)[1]
        if not op.form.text.endswith(f" {value.type}", 0, end):
            return None
        span = end - len(value.type.text), end
    form = _reread(document, op, span, text)
    same = [each.type for each in form.operands] == [each.type for each in op.form.operands]
    return span if form.valid and same and form.results[value.index].type == use.type else None


def _argument_type(document: Document, value: Value) -> Span | None:
    declarer = value.declarer
    assert declarer.form
    colon = _COLON(declarer.form.text, value_place(value)[1])
    if colon is None:
        return None
    parser = TermParser(declarer.form.text, environment_of(document, declarer))
    parser.seek(colon.end())
    try:
        type_ = parser.type()
    except (ParseError, UnreadableError):
        return None
    return parser.since(colon.end()) if type_ == value.type else None


def _reread(document: Document, op: Operation, span: Span, text: str) -> Form:
    changed = op.form.text[: span[0]] + text + op.form.text[span[1] :]
    return document.plans.get(changed, op.block.region.scope, op.segment).form
