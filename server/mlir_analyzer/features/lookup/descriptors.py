"""The `tensor_desc` or `mem_desc` under the cursor, be it a value, a type or an alias."""

from typing import NamedTuple

from mlir_analyzer.features.lookup.names import name_at
from mlir_analyzer.features.lookup.terms import terms_at
from mlir_ir.analysis.aliases import Alias
from mlir_ir.analysis.document import Document
from mlir_ir.dialects.xegpu.descriptors import MemDesc, TensorDesc
from mlir_ir.findings import Span
from mlir_ir.model.operation import Value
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


def view_of(term: Term) -> TensorDesc | MemDesc | None:
    return TensorDesc.of(term) or MemDesc.of(term)
