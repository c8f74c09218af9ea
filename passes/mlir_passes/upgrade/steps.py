"""Gives each outdated op the smallest change that the target release accepts."""

from collections.abc import Sequence

from mlir_ir.dialects.xegpu.descriptors import SCATTER
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_passes.rewriter.rewriter import Refusal, Rewriter
from mlir_passes.upgrade.aliases import drop_scattered_aliases
from mlir_passes.upgrade.booleans import unpack_aliases
from mlir_passes.upgrade.descriptors import Descriptors
from mlir_passes.upgrade.renames import rename, rename_unused_aliases
from mlir_passes.upgrade.reprint import reprint


def upgrade(rewriter: Rewriter, ops: Sequence[Operation]) -> None:
    rewriter.dialects = rewriter.document.plans.dialects
    Descriptors(rewriter).upgrade(ops)
    for op in ops:
        if op in rewriter.replaced or op in rewriter.patches or op in rewriter.left:
            continue
        with rewriter.attempt(op):
            if _is_scattered(op.form):
                raise Refusal("it needs a scattered descriptor, and MLIR 23 has none")
            if not rename(rewriter, op):
                reprint(rewriter, op)
    rename_unused_aliases(rewriter, ops)
    drop_scattered_aliases(rewriter, ops)
    unpack_aliases(rewriter, ops)


def _is_scattered(form: Form) -> bool:
    texts = (form.text, *(term.text for term in form.aliases.values() if term))
    return any(SCATTER in text for text in texts)
