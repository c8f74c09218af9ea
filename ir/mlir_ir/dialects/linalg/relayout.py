"""pack and unpack, which move between a tensor or a memref and its tiles."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.constants import constant_integer
from mlir_ir.dialects.shared.destinations import destination_fault
from mlir_ir.dialects.shared.dimensions import permutation_fault, selection_fault, shaped
from mlir_ir.dialects.shared.index_lists import (
    entry_span,
    list_fault,
    mixed_list,
    parse_indices,
    parse_named_numbers,
    print_index_list,
    static_list,
)
from mlir_ir.findings import Finding, UnreadableError, counted
from mlir_ir.model.attributes import DenseArrayAttr, integers
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.term import differ
from mlir_ir.model.types import DYNAMIC, MemRefType, OpaqueType, compatible, dims
from mlir_ir.ods.hooks import Context, parses, prints, verifies, verifies_in_context

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter


@parses("linalg.pack", "linalg.unpack", since="23")
def parse_relayout(parser: OpParser) -> None:
    source = parser.operand()
    if parser.form.name == "linalg.pack" and parser.accept("padding_value"):
        parser.expect("(")
        padding, typed = parser.typed_operand()
        parser.add_operands("padding_value", [padding], [typed])
        parser.expect(")")
    if parser.token == "outer_dims_perm":
        parse_named_numbers(parser, "outer_dims_perm")
    parse_named_numbers(parser, "inner_dims_pos")
    parser.expect("inner_tiles")
    parser.expect("=")
    parse_indices(parser, "inner_tiles", "static_inner_tiles")
    parser.expect("into")
    dest = parser.operand()
    parser.attr_dict()
    parser.expect(":")
    source_type = parser.typed()
    parser.expect("->")
    dest_type = parser.typed()
    if isinstance(source_type.type, OpaqueType) and not parser.result_count:
        raise UnreadableError
    parser.add_operands("source", [source], [source_type])
    parser.add_operands("dest", [dest], [dest_type])
    parser.add_results("result", [] if isinstance(source_type.type, MemRefType) else [dest_type])


@prints("linalg.pack", "linalg.unpack", since="23")
def print_relayout(printer: OpPrinter) -> None:
    def numbers(name: str) -> tuple[int, ...]:
        return integers(printer.attr(name, DenseArrayAttr)) or ()

    source, dest = printer.operand("source"), printer.operand("dest")
    printer.write(" ", source)
    for padding in printer.operands("padding_value"):
        printer.write(" padding_value(", padding, " : ", padding.type, ")")
    if order := numbers("outer_dims_perm"):
        printer.write(" outer_dims_perm = [", order, "]")
    printer.write(" inner_dims_pos = [", numbers("inner_dims_pos"), "] inner_tiles = ")
    print_index_list(printer, numbers("static_inner_tiles"), printer.operands("inner_tiles"))
    printer.write(" into ", dest)
    printer.attr_dict()
    printer.write(" : ", source.type, " -> ", dest.type)


def _plain_and_packed(form: Form) -> tuple[Operand, Operand]:
    source, dest = form.operand("source"), form.operand("dest")
    return (source, dest) if form.name == "linalg.pack" else (dest, source)


def _outer_order(form: Form, rank: int) -> tuple[int, ...]:
    return static_list(form, "outer_dims_perm") or tuple(range(rank))


def _constant(value: Value | None) -> int | None:
    return constant_integer(value) if value else None


def _operand_fault(form: Form) -> Finding | None:
    source, dest = form.operand("source"), form.operand("dest")
    for each in (source, dest):
        if not shaped(each).ranked:
            return Finding("invalid-type", each, f"this must be ranked, but is {each.type}")
    if isinstance(source.type, MemRefType) != isinstance(dest.type, MemRefType):
        message = f"this needs two tensors or two memrefs, not {source.type} and {dest.type}"
        return Finding("invalid-type", dest, message)
    return destination_fault(form, [dest])


@verifies("linalg.pack", "linalg.unpack")
def packed_shape_follows_from_the_tiles(form: Form) -> Iterator[Finding]:
    plain, packed = _plain_and_packed(form)
    tiled, tiles = static_list(form, "inner_dims_pos"), static_list(form, "static_inner_tiles")
    fault = _operand_fault(form) or selection_fault(form, "inner_dims_pos", shaped(plain))
    if not fault and static_list(form, "outer_dims_perm"):
        fault = permutation_fault(form, "outer_dims_perm", shaped(plain))
    why = f"inner_dims_pos has {counted(len(tiled), 'dimension')}"
    if fault := fault or list_fault(form, "static_inner_tiles", "inner_tiles", len(tiled), why):
        yield fault
        return
    for index, tile in enumerate(tiles):
        if DYNAMIC < tile <= 0:
            at = entry_span(form, "static_inner_tiles", index)
            yield Finding("out-of-bounds", at, f"a tile cannot have the size {tile}")
            return
    counts = list(shaped(plain).shape)
    for dimension, tile in zip(tiled, tiles, strict=True):
        size = counts[dimension]
        counts[dimension] = DYNAMIC if DYNAMIC in (size, tile) else -(-size // tile)
    outer = [counts[dimension] for dimension in _outer_order(form, len(counts))]
    shape = shaped(packed).shape
    if not compatible(outer, shape[: len(outer)]) or shape[len(outer) :] != tiles:
        message = f"this is {packed.type}, but {plain.type} in these tiles is"
        yield Finding("shape-mismatch", packed, f"{message} [{dims([*outer, *tiles])}]")


@verifies("linalg.pack")
def padding_has_the_element_type(form: Form) -> Iterator[Finding]:
    padding, source = form.optional_operand("padding_value"), shaped(form.operand("source"))
    if padding and differ(padding.type, source.element):
        message = f"the padding is {padding.type}, but the source holds {source.element}"
        yield Finding("element-type-mismatch", padding, message)


@verifies_in_context("linalg.pack", "linalg.unpack")
def tiles_are_full_unless_padded(op: Operation, _: Context) -> Iterator[Finding]:
    """A tile size that is an operand counts too, if it is a constant."""
    form = op.form
    if not all(operand.type.exact for operand in _plain_and_packed(form)):
        return
    plain, packed = (shaped(operand).shape for operand in _plain_and_packed(form))
    counts = dict(zip(_outer_order(form, len(plain)), packed, strict=False))
    must_divide = form.name == "linalg.pack" and not form.group("padding_value")
    entries = mixed_list(form, "static_inner_tiles", "inner_tiles")
    for index, dimension in enumerate(static_list(form, "inner_dims_pos")):
        entry, size, count = entries[index], plain[dimension], counts[dimension]
        tile = entry if isinstance(entry, int) else _constant(op.value(entry))
        at = entry_span(form, "static_inner_tiles", index)
        divisor = tile or count
        if must_divide and DYNAMIC not in (size, divisor) and divisor and size % divisor:
            parts = f"tiles of {tile}" if tile else counted(count, "tile")
            message = f"dimension {dimension}, of size {size}, does not split into {parts}"
            yield Finding("shape-mismatch", at, f"{message}, so this needs a padding_value")
            return


@verifies_in_context("linalg.pack", "linalg.unpack", until="22")
def constant_tiles_are_not_empty(op: Operation, _: Context) -> Iterator[Finding]:
    for index, entry in enumerate(mixed_list(op.form, "static_inner_tiles", "inner_tiles")):
        if not isinstance(entry, int) and _constant(op.value(entry)) == 0:
            at = entry_span(op.form, "static_inner_tiles", index)
            yield Finding("out-of-bounds", at, "a tile cannot have the size 0")
            return
