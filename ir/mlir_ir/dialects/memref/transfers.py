"""memref.dma_start and memref.dma_wait."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.memory import index_count_fault, parse_transfer_stride
from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.term import differ
from mlir_ir.model.types import INDEX, MemRefType, OpaqueType
from mlir_ir.ods.hooks import parses, verifies

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser


@parses("memref.dma_start")
def parse_dma_start(parser: OpParser) -> None:
    def element() -> list[Operand]:
        return [parser.operand(), *parser.delimited("[]", parser.operand)]

    source = element()
    parser.expect(",")
    destination = element()
    parser.expect(",")
    count = parser.operand()
    parser.expect(",")
    tag = element()
    operands = [*source, *destination, count, *tag, *parse_transfer_stride(parser)]
    parser.add_operands("operands", operands, INDEX)
    parser.expect(":")
    parser.resolve([source[0], destination[0], tag[0]], parser.typed_list())


@verifies("memref.dma_start")
def transfer_names_three_elements_and_a_count(form: Form) -> Iterator[Finding]:
    """The operands are one flat list, which only the ranks of its memrefs divide."""
    operands = form.operands
    if any(isinstance(operand.type, OpaqueType) for operand in operands):
        return
    starts = [place for place, operand in enumerate(operands) if differ(operand.type, INDEX)]
    for operand in (operands[start] for start in starts):
        if not isinstance(operand.type, MemRefType) or not operand.type.ranked:
            message = f"this is {operand.type}, but must be a ranked memref or an index"
            yield Finding("invalid-type", operand, message)
            return
    if len(starts) != 3 or starts[0] != 0:
        message = "a transfer needs a source, a destination and a tag, each before its indices,"
        yield Finding("count-mismatch", None, f"{message} but has {counted(len(starts), 'memref')}")
        return
    source, destination, tag = (operands[start] for start in starts)
    after_tag = len(operands) - starts[2] - 1
    strided = after_tag >= 2 and not index_count_fault(tag, after_tag - 2)
    if fault := (
        index_count_fault(source, starts[1] - 1)
        or index_count_fault(destination, starts[2] - starts[1] - 2)
        or (None if strided else index_count_fault(tag, after_tag))
    ):
        yield fault


@verifies("memref.dma_wait")
def one_index_for_each_dimension_of_the_tag(form: Form) -> Iterator[Finding]:
    if fault := index_count_fault(form.operand("tagMemRef"), len(form.group("tagIndices"))):
        yield fault
