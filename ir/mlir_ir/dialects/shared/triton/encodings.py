"""The kinds of layout attribute, and what can be said of one without a shape."""

from typing import Any

from mlir_ir.dialects.shared.triton.linear import Bases
from mlir_ir.findings import UnreadableError
from mlir_ir.model.attributes import DialectAttr
from mlir_ir.model.term import Term

BLOCKED, SLICE, OPERAND = "ttg.blocked", "ttg.slice", "ttg.dot_op"
LINEAR, GENERIC_LINEAR = "ttg.linear", "ttg.generic_linear"
MMA, MFMA, WMMA = "ttg.nvidia_mma", "ttg.amd_mfma", "ttg.amd_wmma"
SWIZZLED, ROTATING, NVMMA = "ttg.swizzled_shared", "ttg.amd_rotating_shared", "ttg.nvmma_shared"
PADDED, SHARED_LINEAR = "ttg.padded_shared", "ttg.shared_linear"
PARTITIONED = "ttg.partitioned_shared"
TMEM, TMEM_SCALES = "ttng.tensor_memory_encoding", "ttng.tensor_memory_scales_encoding"

IN_REGISTERS = (BLOCKED, SLICE, OPERAND, LINEAR, GENERIC_LINEAR, MMA, MFMA, WMMA)
IN_SHARED_MEMORY = (SWIZZLED, ROTATING, NVMMA, PADDED, SHARED_LINEAR, PARTITIONED)
IN_TENSOR_MEMORY = (TMEM, TMEM_SCALES)
LAYOUTS = (*IN_REGISTERS, *IN_SHARED_MEMORY, *IN_TENSOR_MEMORY)


def kind_of(encoding: Term | None) -> str:
    """An attribute's name; empty for none or a builtin one. A fork's layout is unreadable."""
    if encoding is not None and not encoding.exact:
        raise UnreadableError
    return encoding.name if isinstance(encoding, DialectAttr) else ""


def field(encoding: Term | None, name: str) -> Any:
    """An imported table may give a layout other parameters."""
    known = kind_of(encoding) in LAYOUTS
    value = getattr(encoding, "params", {}).get(name) if known else None
    if value is None:
        raise UnreadableError
    return value


def rank_of(encoding: Term | None) -> int:
    kind = kind_of(encoding)
    if kind in (SLICE, OPERAND):
        return rank_of(field(encoding, "parent")) - (kind == SLICE)
    if kind == PARTITIONED:
        return rank_of(field(encoding, "partitionLayout"))
    if kind in (BLOCKED, MMA, MFMA, SWIZZLED, ROTATING):
        return len(field(encoding, "warpsPerCTA" if kind in (MMA, MFMA) else "order"))
    return 2 if kind in IN_TENSOR_MEMORY else int(field(encoding, "rank"))


def cluster_of(encoding: Term | None) -> Bases:
    """The bases of the blocks in a cluster. Those of a linear layout count elements, not parts."""
    kind = kind_of(encoding)
    if kind in (SLICE, OPERAND, PARTITIONED):
        return cluster_of(field(encoding, "partitionLayout" if kind == PARTITIONED else "parent"))
    spelt_out = kind in (LINEAR, GENERIC_LINEAR, PADDED, SHARED_LINEAR)
    return tuple(field(encoding, "block" if spelt_out else "CGALayout"))


def is_hopper(encoding: Term | None) -> bool:
    return kind_of(encoding) == MMA and field(encoding, "versionMajor") == 3


def row_major(rank: int) -> list[int]:
    """Dimensions from the fastest to the slowest."""
    return list(reversed(range(rank)))
