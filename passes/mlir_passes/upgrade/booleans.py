"""Hexadecimal i1 data, which MLIR 22 packs eight to a byte, and 23 gives a byte each."""

from collections.abc import Iterator

from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import bit_width
from mlir_passes.rewriter.drafts import Patch
from mlir_passes.rewriter.rewriter import Rewriter
from mlir_passes.upgrade.editing import patch


def unpack_booleans(rewriter: Rewriter, op: Operation, old: Form) -> bool:
    """Whether the op has any, in its own text or in an alias."""
    patches, found = [], False
    for name, data in _packed(old):
        literal = f'"0x{bytes(data.expanded()).hex()}"'
        start, end = old.at(name) or (0, 0)
        if (at := old.text.find(data.literal, start, end)) >= 0:
            patches.append(Patch(at, at + len(data.literal), [literal]))
        for alias_name in (each for each, term in old.aliases.items() if term and term == data):
            alias = op.block.region.scope.section.aliases[alias_name][0]
            if (at := alias.segment.text.find(data.literal)) >= 0:
                at += rewriter.document.source.span(alias.segment)[0]
                rewriter.patches[alias] = [Patch(at, at + len(data.literal), [literal])]
                found = True
    if patches:
        patch(rewriter, op, sorted(patches, key=lambda it: it.start))
    return found or bool(patches)


def _packed(form: Form) -> Iterator[tuple[str, DenseElementsAttr]]:
    for name, data in form.attributes.items():
        if isinstance(data, DenseElementsAttr) and bit_width(data.type.element) == 1:
            size = (len(data.literal) - len('"0x"')) // 2
            if data.literal.startswith('"') and 1 < size < data.type.size:
                yield name, data
