"""`upgrade`: writes what only an older release accepts as the current or the pinned one does."""

from collections.abc import Sequence

from mlir_ir.model.operation import Operation
from mlir_passes.lowering import Lowering, Options
from mlir_passes.rewriter.rewriter import Rewriter
from mlir_passes.upgrade.outdated import is_outdated, outdated_ops, unpinned


def _run(rewriter: Rewriter, ops: Sequence[Operation], _: Options) -> None:
    # Every listing of code actions loads this package, and few files have anything to upgrade.
    from mlir_passes.upgrade.steps import upgrade

    upgrade(rewriter, ops)


LOWERING = Lowering("upgrade", (), is_outdated, _run, find=outdated_ops, reread=unpinned)
