"""The affine ops that load, store, prefetch and transfer."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.affine.maps import inputs_are_given, parse_subscripts, print_subscripts
from mlir_ir.dialects.shared.memory import (
    index_count_fault,
    parse_memref_type,
    parse_prefetch_hints,
    parse_transfer_stride,
)
from mlir_ir.findings import Finding, counted
from mlir_ir.model.affine import AffineMapAttr
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.term import differ
from mlir_ir.model.types import INDEX, MemRefType, OpaqueType, element_of
from mlir_ir.ods.groups import ALL
from mlir_ir.ods.hooks import parses, prints, verifies

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter

_LOADS = ("affine.load", "affine.vector_load")
_STORES = ("affine.store", "affine.vector_store")
_TRANSFER_MAPS = {
    "affine.dma_start": ("src_map", "dst_map", "tag_map"),
    "affine.dma_wait": ("tag_map",),
}


@parses(*_LOADS, *_STORES, "affine.prefetch")
def parse_access(parser: OpParser) -> None:
    name = parser.form.name
    if name in _STORES:
        parser.operands["value"] = [parser.operand()]
        parser.expect(",")
    memref = parser.operand()
    parser.operands["indices"] = parse_subscripts(parser, "map")
    if name == "affine.prefetch":
        parse_prefetch_hints(parser)
    parser.attr_dict()
    parser.expect(":")
    typed, type_ = parse_memref_type(parser)
    parser.add_operands("memref", [memref], [typed])
    if is_vector := name.startswith("affine.vector"):
        parser.expect(",")
    accessed = [parser.typed() if is_vector else type_.element]
    if name in _STORES:
        parser.resolve(parser.operands["value"], accessed)
    elif name in _LOADS:
        parser.add_results("result", accessed)


@prints(*_LOADS, *_STORES)
def print_access(printer: OpPrinter) -> None:
    memref, stored = printer.operand("memref"), printer.operands("value")
    printer.write(" ", [*stored, memref])
    print_subscripts(printer, "map", printer.operands("indices"))
    printer.attr_dict()
    printer.write(" : ", memref.type)
    if printer.draft.name.startswith("affine.vector"):
        printer.write(", ", printer.types("value" if stored else "result"))


@verifies(*_LOADS, *_STORES, "affine.prefetch")
def map_gives_one_index_for_each_dimension(form: Form) -> Iterator[Finding]:
    map_ = form.attr("map", AffineMapAttr)
    if map_ and (fault := index_count_fault(form.operand("memref"), len(map_.results))):
        yield fault
    yield from inputs_are_given(form, "map", form.group("indices"))


@verifies(*_LOADS, *_STORES)
def accessed_value_has_the_element_type(form: Form) -> Iterator[Finding]:
    accessed = form.operand("value") if form.name in _STORES else form.result
    held = element_of(form.operand("memref").type)
    moved = element_of(accessed.type) if form.name.startswith("affine.vector") else accessed.type
    if differ(moved, held):
        message = f"this moves {moved} elements, but the memref holds {held}"
        yield Finding("element-type-mismatch", accessed, message)


@parses(*_TRANSFER_MAPS)
def parse_transfer(parser: OpParser) -> None:
    memrefs: list[Operand] = []
    operands: list[Operand] = []
    for attribute in _TRANSFER_MAPS[parser.form.name]:
        memrefs.append(parser.operand())
        operands += [memrefs[-1], *parse_subscripts(parser, attribute)]
        parser.expect(",")
    operands.append(parser.operand())
    if parser.form.name == "affine.dma_start":
        operands += parse_transfer_stride(parser)
    parser.add_operands(ALL, operands, INDEX)
    parser.expect(":")
    parser.resolve(memrefs, parser.typed_list())


@verifies(*_TRANSFER_MAPS)
def transfer_has_memrefs_with_the_inputs_of_their_maps(form: Form) -> Iterator[Finding]:
    """MLIR does not compare these maps with the ranks of their memrefs."""
    starts = [0]
    for attribute in _TRANSFER_MAPS[form.name]:
        if attribute not in form.attributes:
            yield Finding("missing-attribute", None, f"{form.name} needs the attribute {attribute}")
        if not (map_ := form.attr(attribute, AffineMapAttr)):
            return
        starts.append(starts[-1] + 1 + map_.inputs)
    needed = starts.pop() + 1
    if form.name == "affine.dma_start" and len(form.operands) not in (needed, needed + 2):
        message = f"this has {counted(len(form.operands), 'operand')}, but its maps need {needed},"
        yield Finding("count-mismatch", None, f"{message} or {needed + 2} with a stride")
        return
    for operand in (form.operands[start] for start in starts if start < len(form.operands)):
        type_ = operand.type
        if not (isinstance(type_, OpaqueType) or (isinstance(type_, MemRefType) and type_.ranked)):
            yield Finding("invalid-type", operand, f"this must be a ranked memref, but is {type_}")
