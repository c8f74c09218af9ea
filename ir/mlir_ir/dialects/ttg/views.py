"""The ops that view a buffer, or a part of one, in another way."""

from mlir_ir.dialects.shared.triton.allocations import (
    is_a_view_of_its_source,
    is_in,
    stays_in_its_blocks,
)
from mlir_ir.dialects.shared.triton.encodings import PADDED, PARTITIONED, field, kind_of, rank_of
from mlir_ir.dialects.shared.triton.holders import Holders
from mlir_ir.dialects.shared.triton.linear import Subspace, powers_below
from mlir_ir.dialects.shared.triton.rules import (
    Findings,
    has_shape,
    keeps_places,
    recent,
    rule,
    same_element,
    same_encoding,
    same_rank,
    same_size,
)
from mlir_ir.dialects.shared.triton.traits import order_permutes_the_source, permutation
from mlir_ir.dialects.shared.triton.types import SHARED_MEMORY, Buffer, bits, buffer, layout_of
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import DenseArrayAttr, integers
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.term import listed
from mlir_ir.model.types import I32, Shape, dims
from mlir_ir.ods.hooks import parses_directive, prints_directive
from mlir_ir.ods.parser.op import OpParser, Variable
from mlir_ir.ods.printer import OpPrinter


@parses_directive("ttg.Offsets")
def parse_offsets(parser: OpParser, offsets: Variable) -> None:
    start = parser.start
    parser.set(offsets, DenseArrayAttr(I32, parser.separated(parser.integer)), parser.since(start))


@prints_directive("ttg.Offsets")
def print_offsets(printer: OpPrinter, offsets: Variable) -> None:
    printer.write(listed(integers(printer.get(offsets)) or ()))


def _same_memory(form: Form) -> Findings:
    source, result = buffer(form.operand("src").type), buffer(form.result.type)
    yield from is_in(form, form.result, kind_of(source.space))
    if result.mutable != source.mutable:
        message = f"the result must {'' if source.mutable else 'not '}be `mutable`, like src"
        yield Finding("type-mismatch", form.result, message)


def _has_allocation(form: Form, wanted: Shape) -> Findings:
    if (allocation := buffer(form.result.type).allocation) != wanted:
        message = f"the result's allocation is {dims(allocation)}, but must be {dims(wanted)}"
        yield Finding("shape-mismatch", form.result, message)


@rule("ttg.memdesc_index")
def index_chooses_one_stage(form: Form) -> Findings:
    operand = form.operand("src")
    source = buffer(operand.type)
    yield from same_element(form, form.result, operand)
    yield from has_shape(form, form.result, source.shape[1:], "one stage of src is")
    yield from recent(same_encoding(form, form.result, operand))
    yield from recent(_source_is_whole_stages(form))
    yield from recent(_has_allocation(form, source.shape[1:]))


def _source_is_whole_stages(form: Form) -> Findings:
    operand = form.operand("src")
    source = buffer(operand.type)
    if source.allocation[1:] != source.shape[1:] or rank_of(source.encoding) == len(source.shape):
        message = "src must be whole stages, with one dimension more than its layout"
        yield Finding("shape-mismatch", type_span(operand), message)


@rule("ttg.memdesc_subslice")
def slice_is_an_aligned_part(form: Form) -> Findings:
    operand, at = form.operand("src"), form.at("offsets")
    source, result = buffer(operand.type), buffer(form.result.type)
    offsets = integers(form.attributes["offsets"]) or ()
    yield from same_rank(form, form.result, operand)
    if len(offsets) != len(source.shape):
        message = f"this has {counted(len(offsets), 'offset')}, but src is {dims(source.shape)}"
        yield Finding("count-mismatch", at, message)
    yield from same_encoding(form, form.result, operand)
    yield from is_in(form, operand, SHARED_MEMORY)
    stages = len(source.shape) - rank_of(source.encoding)
    for dim, offset in enumerate(offsets):
        size, whole = result.shape[dim], source.shape[dim]
        if not 0 <= offset <= whole - size:
            message = f"{size} elements from {offset} do not fit in the {whole} of dimension {dim}"
            yield Finding("out-of-bounds", at, message)
        if dim >= stages and offset % size:
            message = f"the offset {offset} must be a multiple of the slice's size, which is {size}"
            yield Finding("invalid-attribute", at, message)
    yield from same_element(form, form.result, operand)
    yield from recent(is_a_view_of_its_source(form))
    yield from _cuts_no_swizzle(form, source.shape[stages:], result.shape[stages:])


def _cuts_no_swizzle(form: Form, whole: Shape, part: Shape) -> Findings:
    layout = layout_of(form.operand("src").type)
    places = Subspace(layout.offsets())
    for dim, size in enumerate(part):
        for step in powers_below(whole[dim])[size.bit_length() - 1 :]:
            index = [step if each == dim else 0 for each in range(len(part))]
            if (places.solve(layout.offset(index)) % layout.places("offset")).bit_count() > 1:
                message = f"a slice of {dims(part)} cuts through the layout's swizzle"
                yield Finding("invalid-layout", form.result, message)


@rule("ttg.memdesc_trans")
def view_is_the_permuted_source(form: Form) -> Findings:
    yield from order_permutes_the_source(form)
    operand, order = form.operand("src"), permutation(form)
    source = buffer(operand.type)
    yield from has_shape(form, form.result, tuple(source.shape[it] for it in order), "order gives")
    yield from _same_memory(form)
    stages, stored = source.allocation[: -len(order)], source.allocation[-len(order) :]
    yield from recent(_has_allocation(form, (*stages, *(stored[it] for it in order))))
    if rank_of(source.encoding) == rank_of(buffer(form.result.type).encoding) == len(order):
        wanted = layout_of(operand.type).transposed(order)
        yield from recent(keeps_places(form, form.result, operand, wanted))


@rule("ttg.memdesc_reshape")
def view_keeps_the_elements(form: Form) -> Findings:
    operand = form.operand("src")
    source, result = buffer(operand.type), buffer(form.result.type)
    yield from same_size(form, form.result, operand)
    yield from _same_memory(form)
    if source.is_part:
        message = f"src is a slice of {dims(source.allocation)}, which cannot be reshaped"
        yield Finding("invalid-operand", type_span(operand), message)
    stages = source.allocation[: -len(source.shape)]
    yield from recent(_has_allocation(form, (*stages, *result.shape)))
    if (source.stored, result.stored) == (source.shape, result.shape):
        wanted = layout_of(operand.type).reshaped(result.shape)
        yield from recent(keeps_places(form, form.result, operand, wanted))


@rule("ttg.memdesc_reinterpret")
def new_view_fits_in_the_old(form: Form) -> Findings:
    yield from _same_memory(form)
    yield from recent(_result_is_within_the_source(form))


def _result_is_within_the_source(form: Form) -> Findings:
    operand = form.operand("src")
    source, result = buffer(operand.type), buffer(form.result.type)
    if (kind_of(source.encoding) == PADDED) != (kind_of(result.encoding) == PADDED):
        message = "a padded buffer and one without padding cannot be viewed as each other"
        yield Finding("invalid-layout", form.result, message)
    if PARTITIONED in (kind_of(source.encoding), kind_of(result.encoding)):
        yield Finding("invalid-layout", None, "a partitioned buffer cannot be reinterpreted")
    if kind_of(source.encoding) == PADDED and (source.is_part or _gaps(source) != _gaps(result)):
        message = "a padded buffer must be whole, and keep its gaps at the same bytes"
        yield Finding("invalid-layout", form.result, message)
    yield from stays_in_its_blocks(form, operand)
    if result.is_part:
        message = f"the result must be whole, not a slice of {dims(result.allocation)}"
        yield Finding("shape-mismatch", form.result, message)
    needed, available = result.bytes_taken, source.bytes_taken
    holders = Holders(layout_of(operand.type))
    owned, whole = holders.owned(source.shape[-len(source.stored) :]), holders.owned(source.stored)
    if "column" in holders.layout.bases:
        # Tensor memory is given out in whole cells of 32 bits.
        owned = max(owned, 32 // bits(source.element))
    if owned < whole:
        available = max(available * owned // (whole * source.stages), 1)
    if needed > available:
        message = f"the result takes {needed} bytes, but src has only {available} in one piece"
        yield Finding("out-of-bounds", form.result, message)


def _gaps(view: Buffer) -> list[tuple[int, int]]:
    width = bits(view.element)
    return [(every * width, unused * width) for every, unused in field(view.encoding, "gaps")]
