"""The tensor or memdesc with one of Triton's layouts that is under the cursor.

Finding it loads none of Triton's code.
"""

from typing import NamedTuple, TypeGuard

from mlir_analyzer.features.lookup.likely_types import shown_types
from mlir_analyzer.features.lookup.names import name_at, scope_of
from mlir_analyzer.features.lookup.terms import terms_at
from mlir_ir.analysis.document import Document
from mlir_ir.model.operation import Value
from mlir_ir.model.section import Alias
from mlir_ir.model.term import Term
from mlir_ir.model.types import ShapedDialectType, ShapedType, TensorType

_DIALECTS = ("ttg.", "ttng.")


class LaidOut(NamedTuple):
    """A layout has no shape of its own, so an `alias` stands for the first type that has it."""

    type: ShapedType
    alias: str = ""


def _encoding(term: Term) -> Term | None:
    if isinstance(term, TensorType):
        return term.encoding
    return term.params.get("encoding") if isinstance(term, ShapedDialectType) else None


def _is_layout(term: Term | None) -> bool:
    return str(getattr(term, "name", "")).startswith(_DIALECTS)


def has_layout(term: Term) -> TypeGuard[ShapedType]:
    return _is_layout(_encoding(term))


def laid_out_at(document: Document, offset: int) -> LaidOut | None:
    name, owner = name_at(document, offset), document.owner_at(offset)
    target = name.target if name else None
    if isinstance(target, Value):
        type_ = shown_types([target], document.dialects)[target]
        return LaidOut(type_) if has_layout(type_) else None
    terms = [each.term for each in terms_at(document, offset)]
    for term in (*terms, target.value) if isinstance(target, Alias) else terms:
        if has_layout(term):
            return LaidOut(term)
    alias = target if isinstance(target, Alias) else owner
    return _first_use(alias) if isinstance(alias, Alias) and _is_layout(alias.value) else None


def _first_use(alias: Alias) -> LaidOut | None:
    for op in scope_of(alias).section.region.walk():
        if alias.name in op.form.aliases:
            arguments = (it for region in op.form.regions for it in region.arguments)
            for value in (*op.form.results, *op.form.operands, *arguments):
                if has_layout(value.type) and str(_encoding(value.type)) == alias.value.text:
                    return LaidOut(value.type, alias.name)
    return None
