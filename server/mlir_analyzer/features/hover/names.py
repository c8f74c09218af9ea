"""Explains what a name refers to: a value, a block, a symbol or an alias."""

from mlir_analyzer.features.hover.constants import constant_facts, spelling
from mlir_analyzer.features.hover.tensor_programs import placement_facts
from mlir_analyzer.features.hover.terms import explain_term
from mlir_analyzer.features.lookup.likely_types import shown_types
from mlir_analyzer.features.lookup.names import Target, pack_of
from mlir_analyzer.features.prose.page import Page, code
from mlir_ir.analysis.document import Document
from mlir_ir.model.elements import ElementsAttr
from mlir_ir.model.operation import Block, Operation, Value
from mlir_ir.model.section import Alias
from mlir_ir.model.types import UNKNOWN
from mlir_ir.syntax.segments import Segment

_LONGEST_HEAD = 600


def explain_target(page: Page, document: Document, target: Target) -> None:
    if isinstance(target, Value):
        _explain_value(page, document, target)
    elif isinstance(target, Alias):
        known = target.value is not UNKNOWN and not target.fault
        text = f"{target.name} = {spelling(target.value)}"
        page.listing(text if known else _head(target.segment))
        page.say(target.fault and f"This has an error: {code(target.fault.message)}")
        explain_term(page, target.value, document.dialects)
    elif isinstance(target, Block):
        arguments = ", ".join(f"{each.name}: {each.type}" for each in target.arguments)
        page.listing(f"{target.label}({arguments})" if arguments else target.label)
        role = "The entry block" if target is target.region.blocks[0] else "A block"
        page.say(f"{role}{_within(target)}{_line(document, target)}.")
    else:
        page.listing(_head(target.segment))
        page.say(f"Defined by {code(target.name)}{_line(document, target)}.")


def explain_pack(page: Page, document: Document, value: Value) -> None:
    """All the results that share one name."""
    types = shown_types(pack_of(value), document.dialects)
    page.listing("\n".join(f"{it.reference} : {type_}" for it, type_ in types.items()))
    if any(type_ is not it.type for it, type_ in types.items()):
        page.say("This op could not be read, so these are their likely types.")


def _explain_value(page: Page, document: Document, value: Value) -> None:
    op, line = value.op, _line(document, value.declarer)
    if value.type is UNKNOWN:
        _explain_unread(page, document, value, line)
        return
    page.listing(f"{value.reference} : {value.type}")
    if op is None:
        page.say(f"Argument #{value.index}{_within(value.block)}{line}.")
    else:
        which = f"Result #{value.index}" if len(op.results) > 1 else "The result"
        page.say(f"{which} of {code(op.name)}{line}.")
    attributes = op.form.attributes if op else {}
    constant = attributes.get("value") if op and op.form.has_trait("ConstantLike") else None
    if constant:
        page.facts(constant_facts(constant))
    if not isinstance(constant, ElementsAttr):
        explain_term(page, value.type, document.dialects)
    page.facts(placement_facts(value))


def _explain_unread(page: Page, document: Document, value: Value, line: str) -> None:
    likely = shown_types([value], document.dialects)[value]
    if likely is UNKNOWN:
        page.listing(value.reference)
        page.say(f"Defined{line}. Its type is not known, since that op could not be read.")
        return
    page.listing(f"{value.reference} : {likely}")
    page.say(f"Defined{line}. That op could not be read, so this is its likely type.")
    explain_term(page, likely, document.dialects)


def _head(segment: Segment) -> str:
    """A segment's text, as far as is worth showing."""
    end = min(segment.end, segment.start + _LONGEST_HEAD)
    text = segment.piece.text[segment.start : end]
    return text.removesuffix("{").rstrip() if end == segment.end else f"{text} ..."


def _within(block: Block) -> str:
    return f" in {code(block.region.parent.name)}" if block.region.parent else ""


def _line(document: Document, unit: Operation | Block) -> str:
    if unit.segment is None:
        return ""
    return f" on line {document.source.line_of(document.source.span(unit.segment)[0]) + 1}"
