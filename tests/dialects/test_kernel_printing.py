"""The ops of kernels are printed in custom syntax, which mlir-opt reads as the same ops."""

import pytest

from support.drafting import reprinted
from support.findings import pinned, release_of
from support.markers import markers
from support.paths import VERIFY
from support.tools import SPLIT, accepted

DIALECTS = ("xegpu", "arith", "gpu", "func", "cf", "scf", "memref", "affine")
FILES = [path for name in DIALECTS for path in sorted(VERIFY.glob(f"{name}/*.mlir"))]
# No lowering makes these, and they have no printer of their own.
GENERIC = {
    "scf.parallel", "scf.forall", "scf.forall.in_parallel",
    "memref.alloca_scope", "memref.dma_start", "memref.generic_atomic_rmw", "memref.prefetch",
    "memref.transpose", "affine.dma_start", "affine.dma_wait", "affine.parallel", "affine.prefetch",
}  # fmt: skip


@pytest.mark.parametrize("path", FILES, ids=lambda path: str(path.relative_to(VERIFY)))
def test_reprinting_keeps_the_ops(path):
    valid = [text for text in path.read_text().split(SPLIT) if not markers(text)]
    printed, release = [], release_of(path)
    for text in valid:
        ops = list(pinned(text, release).walk())
        printed.append("".join(f"{reprinted(op)}\n" for op in ops if op.parent is None))
        # A generic op spells out its implicit terminator, also in generic form.
        generic = (op for op in ops if f'"{op.name}"' in printed[-1])
        assert {op.name for op in generic if not op.form.has_trait("IsTerminator")} <= GENERIC
    flags = "--split-input-file", "--mlir-print-op-generic"
    after, before = (accepted(SPLIT.join(it), *flags, release=release) for it in (printed, valid))
    assert after == before
