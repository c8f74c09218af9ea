"""Hexadecimal i1 data, which MLIR 22 packs eight to a byte, and 23 gives a byte each."""

from collections.abc import Iterator, Sequence

from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import Term
from mlir_ir.model.types import bit_width
from mlir_passes.rewriter.drafts import Patch
from mlir_passes.rewriter.rewriter import Rewriter
from mlir_passes.upgrade.aliases import is_wholly_chosen
from mlir_passes.upgrade.editing import patch


def unpack_booleans(rewriter: Rewriter, op: Operation, old: Form) -> bool:
    """Whether the op's own text has any."""
    patches = [
        each
        for name, (start, end) in sorted(old.attribute_spans.items(), key=lambda it: it[1])
        for each in _unpacked(old.attributes.get(name), old.text[start:end], start)
    ]
    if patches:
        patch(rewriter, op, patches)
    return bool(patches)


def unpack_aliases(rewriter: Rewriter, ops: Sequence[Operation]) -> None:
    """Their users are not outdated, so these go with a whole section."""
    document, chosen = rewriter.document, set(ops)
    for section in document.sections:
        found = {}
        for alias, *_ in section.aliases.values():
            start = document.source.span(alias.segment)[0]
            if patches := list(_unpacked(alias.value, alias.segment.text, start)):
                found[alias] = patches
        if found and is_wholly_chosen(section, chosen):
            rewriter.patches.update(found.items())


def _unpacked(data: Term | None, text: str, start: int) -> Iterator[Patch]:
    """`text` is where the data is written, and is at `start`."""
    if isinstance(data, DenseElementsAttr) and bit_width(data.type.element) == 1:
        size, at = (len(data.literal) - len('"0x"')) // 2, text.find(data.literal)
        if data.literal.startswith('"') and 1 < size < data.type.size and at >= 0:
            literal = f'"0x{bytes(data.expanded()).hex()}"'
            yield Patch(start + at, start + at + len(data.literal), [literal])
