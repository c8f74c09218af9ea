"""What is under the cursor, explained."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mlir_analyzer.features.hover.constants import spelling
from mlir_analyzer.features.hover.descriptors import descriptor_facts, distribution_facts
from mlir_analyzer.features.hover.locations import explain_location
from mlir_analyzer.features.hover.names import explain_pack, explain_target
from mlir_analyzer.features.hover.ops import explain_op, requirement
from mlir_analyzer.features.hover.tensor_programs import explain_layout_at, explain_sharding_at
from mlir_analyzer.features.hover.terms import explain_term
from mlir_analyzer.features.lookup.descriptors import descriptor_at, distribution_at
from mlir_analyzer.features.lookup.locations import frames_of, location_at
from mlir_analyzer.features.lookup.names import name_at
from mlir_analyzer.features.lookup.terms import terms_at
from mlir_analyzer.features.prose.page import Page, code
from mlir_analyzer.features.prose.xegpu_glossary import WORDS
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.places import locate
from mlir_ir.findings import Span
from mlir_ir.model.attributes import UNIT
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import UNKNOWN

_WORD = re.compile(r"[\w.$]+", re.ASCII)
_LONGEST_WORD = 60


class Hover(NamedTuple):
    span: Span
    page: Page


def hover(document: Document, offset: int, folders: Sequence[Path] = ()) -> Hover | None:
    """`folders` are where the files that locations name are looked for."""
    found = _explained(document, offset, folders)
    if found and (distribution := distribution_at(document, offset)):
        found.page.lead(distribution_facts(distribution))
    elif found:
        explain_layout_at(found.page, document, offset)
    return found


def _explained(document: Document, offset: int, folders: Sequence[Path]) -> Hover | None:
    page, name, owner = Page(), name_at(document, offset), document.owner_at(offset)
    if (location := location_at(document, offset)) and location.frames:
        explain_location(page, location.frames, folders)
        return Hover(name.span if name else location.span, page)
    if name:
        if name.target is None:
            return None
        if name.declares and isinstance(name.target, Value) and name.target.number is not None:
            explain_pack(page, document, name.target)
        else:
            explain_target(page, document, name.target)
        return Hover(name.span, page)
    op = owner if isinstance(owner, Operation) else None
    if op and op.name and (span := locate(document.source, op))[0] <= offset <= span[1]:
        explain_op(page, op, op.form.dialects)
        explain_location(page, frames_of(op), folders)
        return Hover(span, page)
    if op and (sharding := explain_sharding_at(page, document, op, offset)):
        return Hover(sharding, page)
    return _hover_on_term(document, offset) or _hover_on_attribute_name(document, offset, op)


def _hover_on_term(document: Document, offset: int) -> Hover | None:
    written = next(terms_at(document, offset), None)
    # A unit attribute has nothing to explain but its name.
    if written is None or written.term is UNIT or written.term is UNKNOWN:
        return None
    page, word, (span, term) = Page(), _word_at(document, offset)[1], written
    descriptor = descriptor_at(document, offset)
    page.listing(spelling(term))
    is_case = word in getattr(term, "params", {}).values()
    if getattr(term, "name", "").startswith("xegpu.") and word in WORDS and not is_case:
        page.say(f"`{word}`: {WORDS[word]}")
    explain_term(page, term, document.dialects)
    if descriptor and descriptor.span != span:
        page.say("In this descriptor:")
        page.facts(descriptor_facts(descriptor.view))
    return Hover(span, page)


def _hover_on_attribute_name(document: Document, offset: int, op: Operation | None) -> Hover | None:
    page, (span, word) = Page(), _word_at(document, offset)
    definition = op.form.definition if op else None
    field = definition.attribute(word) if definition else None
    if not definition or not field:
        return None
    page.say(f"{code(word)} is an attribute of {code(definition.name)}.")
    page.say(WORDS.get(word) if definition.name.startswith("xegpu.") else None)
    takes = requirement(field, document.dialects, of_type=False)
    facts = ("Takes", takes), ("Default", field.default)
    page.facts((label, code(text)) for label, text in facts if text)
    return Hover(span, page)


def _word_at(document: Document, offset: int) -> tuple[Span, str]:
    start = max(offset - _LONGEST_WORD, 0)
    for match in _WORD.finditer(document.source.slice(start, offset + _LONGEST_WORD)):
        if match.start() <= offset - start < match.end():
            return (start + match.start(), start + match.end()), match[0]
    return (offset, offset), ""
