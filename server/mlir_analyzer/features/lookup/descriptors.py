"""The XeGPU descriptor or layout under the cursor, be it a value, a type or an alias."""

from typing import NamedTuple

from mlir_analyzer.features.lookup.names import name_at
from mlir_analyzer.features.lookup.terms import terms_at
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.places import Places
from mlir_ir.dialects.xegpu.descriptors import MemDesc, TensorDesc
from mlir_ir.dialects.xegpu.distribution import Distribution, layout_of, stated_layouts
from mlir_ir.findings import Span
from mlir_ir.model.form import type_span
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.section import Alias
from mlir_ir.model.term import Term


class Descriptor(NamedTuple):
    """`span` is that of the name or the type under the cursor."""

    span: Span
    type: Term
    view: TensorDesc | MemDesc


def descriptor_at(document: Document, offset: int) -> Descriptor | None:
    name = name_at(document, offset)
    if name and isinstance(target := name.target, Value | Alias):
        term = target.type if isinstance(target, Value) else target.value
        if view := view_of(term):
            return Descriptor(name.span, term, view)
    for span, term in terms_at(document, offset):
        if view := view_of(term):
            return Descriptor(span, term, view)
    return None


def distribution_at(document: Document, offset: int) -> Distribution | None:
    """Of the descriptor, the value, its type, or the op's layout attribute under the cursor."""
    descriptor = descriptor_at(document, offset)
    if descriptor and (found := _of_view(descriptor.view)):
        return found
    owner = document.owner_at(offset)
    if isinstance(owner, Operation) and (found := _stated_at(document, owner, offset)):
        return found
    name = name_at(document, offset)
    if name and isinstance(name.target, Value):
        return layout_of(name.target, memo=document.source.memo)
    return None


def inferred_from(document: Document, origin: Operation) -> str:
    source = document.source
    return f"{origin.name} on line {source.line_of(source.span(origin.segment)[0]) + 1}"


def _of_view(view: TensorDesc | MemDesc) -> Distribution | None:
    return Distribution.of(view) if isinstance(view, TensorDesc) else None


def _stated_at(document: Document, op: Operation, offset: int) -> Distribution | None:
    form, stated = op.form, list(stated_layouts(op.form))
    at = Places(document.source, op).form_offset(offset) if stated else 0
    for value, found in stated:
        # An inferred type has the span of the op's name.
        spans = [span for span in (value.span, type_span(value)) if span != form.span]
        if given := form.at(found.attribute):
            name = form.text.rfind(found.attribute, 0, given[0])
            spans.append((given[0] if name < 0 else name, given[1]))
        if any(start <= at <= end for start, end in spans):
            return found
    return None


def view_of(term: Term) -> TensorDesc | MemDesc | None:
    return TensorDesc.of(term) or MemDesc.of(term)
