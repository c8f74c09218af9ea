"""Ops whose custom syntax shows the operands and regions of an op inside them as their own."""

from typing import Any

_OUTER, _INNER = "ttg.warp_specialize", "ttg.warp_specialize.partitions"


def inline_inner_ops(ops: dict[str, Any]) -> None:
    """Gives the outer op those fields, and lets it hold what the inner one may."""
    if _OUTER not in ops or _INNER not in ops:
        return
    outer, inner = ops[_OUTER], ops[_INNER]
    outer["operands"] = outer.get("operands", []) + inner.get("operands", [])
    outer["regions"][1:] = inner["regions"]
    outer["traits"] += " InlinesInnerOp"
    for op in ops.values():
        if _INNER in op.get("parents", ()):
            op["parents"].append(_OUTER)
