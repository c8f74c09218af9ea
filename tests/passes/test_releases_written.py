"""A lowering writes the pinned release, or else what the releases that the file fits accept."""

from mlir_ir.model.attributes import IntegerAttr
from mlir_ir.model.types import I32
from mlir_ir.ods.enums import enum_attribute
from mlir_ir.syntax.edits import applied
from mlir_passes.lowering import Lowering, lower
from support.findings import pinned
from support.tools import first_errors

ONLY_22 = "%old = llvm.mlir.none : !llvm.token"
ONLY_23 = "%new = llvm.mlir.none : token"


def function(*body):
    lines = ["func.func @f(%n: i32, %x: f32) {", *body, "%0 = arith.negf %x : f32", "return"]
    return "\n  ".join(lines) + "\n}\n"


def written(build, text, release="auto"):
    """The text with its arith.negf replaced by what `build` makes of the arguments."""

    def run(rewriter, ops, _):
        for op in ops:
            builder = rewriter.at(op)
            build(builder, *op.block.arguments)
            builder.replace(op.operands[0])

    lowering = Lowering("trial", ["arith.negf"], lambda op: op.name == "arith.negf", run)
    outcome = lower(pinned(text, release), lowering, [(0, len(text))])
    assert outcome.edits, outcome
    return applied(text, outcome.edits)


def rejecting(text):
    return [release for release in ("22", "23") if first_errors([text], release)[0]]


def barrier(builder, n, x):
    builder.op("rocdl.s.waitcnt", (), (), {"bitfield": IntegerAttr(0, I32)})


def fence(builder, n, x):
    """The releases spell the order differently, but have the same attribute."""
    order = enum_attribute(builder.rewriter.dialects.op("nvvm.fence.proxy"), "kind", "alias")
    builder.op("nvvm.fence.proxy", (), (), {"kind": order})
