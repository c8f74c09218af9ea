"""The syntax and rules that accesses to a memref have in both memref and affine."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mlir_ir.findings import Finding, UnreadableError, counted
from mlir_ir.model.attributes import FALSE, TRUE
from mlir_ir.model.form import Operand, Typed
from mlir_ir.model.types import I32, MemRefType, OpaqueType

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser


def parse_memref_type(parser: OpParser) -> tuple[Typed, MemRefType]:
    """A ranked memref type, from which an op takes its other types."""
    typed = parser.typed()
    if isinstance(typed.type, OpaqueType):
        raise UnreadableError
    if not isinstance(typed.type, MemRefType) or not typed.type.ranked:
        parser.fail("invalid-type", typed.span, f"expected a ranked memref, but found {typed.type}")
    return typed, typed.type


def parse_prefetch_hints(parser: OpParser) -> None:
    """`, read, locality<3>, data`."""

    def flag(attribute: str, true: str, false: str) -> None:
        parser.expect(",")
        span = parser.span
        chosen = TRUE if parser.keyword((true, false)) == true else FALSE
        parser.set_attribute(attribute, chosen, span)

    flag("isWrite", "write", "read")
    for token in (",", "locality", "<"):
        parser.expect(token)
    parser.attribute_as("localityHint", I32)
    parser.expect(">")
    flag("isDataCache", "data", "instr")


def parse_transfer_stride(parser: OpParser) -> list[Operand]:
    """The optional `, %stride, %count` that ends the operands of a dma_start."""
    if not parser.accept(",") or parser.token == ":":
        return []
    stride = parser.operand()
    parser.expect(",")
    return [stride, parser.operand()]


def index_count_fault(memref: Operand, count: int) -> Finding | None:
    if not isinstance(memref.type, MemRefType) or count == memref.type.rank:
        return None
    message = f"{memref.type} has rank {memref.type.rank}, but this gives {counted(count, 'index')}"
    return Finding("count-mismatch", memref, message)
