"""The copy engine (TMA), which moves blocks between global and shared memory."""

from mlir_ir.dialects.shared.triton.allocations import has_layout, stays_in_its_blocks
from mlir_ir.dialects.shared.triton.descriptors import holds_one_block, holds_the_chosen_rows
from mlir_ir.dialects.shared.triton.encodings import NVMMA, cluster_of, field, kind_of, rank_of
from mlir_ir.dialects.shared.triton.rules import (
    Findings,
    flag,
    is_mutable,
    laid_out,
    recent,
    rule,
    spelt,
)
from mlir_ir.dialects.shared.triton.types import DESCRIPTORS, POINTER, buffer, descriptor, layout_of
from mlir_ir.dialects.ttng.terms import IM2COL
from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form, Operand, type_span
from mlir_ir.model.term import differ
from mlir_ir.model.types import DialectType, OpaqueType, type_name
from mlir_ir.ods.enums import case

_LOAD, _GATHER = "ttng.async_tma_copy_global_to_local", "ttng.async_tma_gather"
_STORE, _SCATTER = "ttng.async_tma_copy_local_to_global", "ttng.async_tma_scatter"
_REDUCE = "ttng.async_tma_reduce"
_MOST_DIMENSIONS = 5
_WORDS = ("i32", "si32", "ui32", "i64", "ui64")
_REDUCED = {
    "add": (*_WORDS, "f16", "bf16", "f32"),
    **dict.fromkeys(("min", "max"), (*_WORDS, "si64", "f16", "bf16")),
    **dict.fromkeys(("and", "or", "xor"), (*_WORDS, "si64")),
}


def _shared(form: Form) -> Operand:
    return form.optional_operand("result") or form.operand("src")


@rule("ttng.TMAOpInterface")
def copy_goes_through_a_descriptor(form: Form) -> Findings:
    source, allowed = form.operand("desc"), DESCRIPTORS if form.name == _LOAD else DESCRIPTORS[:1]
    if type_name(source.type) not in allowed and not isinstance(source.type, OpaqueType):
        message = f"desc is {spelt(form, source.type)}, but must be a !{' or a !'.join(allowed)}"
        finding = Finding("invalid-type", type_span(source), message)
        yield from recent([finding]) if type_name(source.type) == POINTER else [finding]


@rule(_LOAD, _STORE, _REDUCE)
def copy_moves_one_block(form: Form) -> Findings:
    source, given = form.operand("desc"), len(form.group("coord"))
    rank, windows = len(descriptor(source.type).shape), type_name(source.type) == IM2COL
    least, most = (3, _MOST_DIMENSIONS) if windows else (rank, rank)
    if not least <= given <= most or not 0 < given <= _MOST_DIMENSIONS:
        wanted = f"from {least} to {most}" if windows else str(rank)
        if not windows and given == rank:
            wanted += ", and the copy engine takes from 1 to 5"
        message = f"this has {counted(given, 'coordinate')}, but the descriptor needs {wanted}"
        yield Finding("count-mismatch", None, message)
    offsets, needed = len(form.group("offsets")), given - 2 if windows else 0
    if offsets != needed:
        message = f"this has {counted(offsets, 'offset')}, but the descriptor needs {needed}"
        yield Finding("count-mismatch", None, message)
    yield from holds_one_block(form, _shared(form))
    yield from _buffer_suits_the_descriptor(form)
    if form.name == _REDUCE and isinstance(source.type, DialectType):
        kind, element = case(form, "kind"), source.type.params["elementType"]
        if element.exact and element.text not in _REDUCED.get(kind or "", ()):
            message = f"the copy engine has no {kind} of {element}"
            yield Finding("invalid-attribute", form.at("kind"), message)


@rule(_GATHER, _SCATTER)
def copy_moves_the_chosen_rows(form: Form) -> Findings:
    yield from holds_the_chosen_rows(form, _shared(form))
    yield from _buffer_suits_the_descriptor(form)
    if laid_out((offsets := form.operand("x_offsets")).type):
        bases = layout_of(offsets.type).bases
        if bases["register"][:2] != ((1,), (2,)) or any(map(any, bases["lane"])):
            message = (
                "x_offsets needs a layout in which all lanes of a warp hold the same runs of 4"
            )
            yield Finding("invalid-layout", type_span(offsets), message)


def _buffer_suits_the_descriptor(form: Form) -> Findings:
    operand = _shared(form)
    view = buffer(operand.type)
    if form.name in (_LOAD, _GATHER):
        yield from is_mutable(form, operand)
    else:
        yield from recent(stays_in_its_blocks(form, operand))
    yield from recent(has_layout(form, operand, (NVMMA,)))
    yield from recent(_layouts_agree(form, operand))
    if flag(form, "multicast") and all(map(any, cluster_of(view.encoding))):
        message = "multicast needs a layout in which several CTAs hold the same part"
        yield Finding("invalid-layout", form.at("multicast"), message)


def _layouts_agree(form: Form, operand: Operand) -> Findings:
    view, described = buffer(operand.type), descriptor(form.operand("desc").type).encoding
    names = "swizzlingByteWidth", "transposed", "elementBitWidth", "fp4Padded"
    if rank_of(view.encoding) != len(view.shape):
        message = f"the buffer has rank {len(view.shape)}, but its layout {rank_of(view.encoding)}"
    elif kind_of(described) != NVMMA or any(
        differ(field(described, name), field(view.encoding, name)) for name in names
    ):
        given = spelt(form, view.encoding), spelt(form, described)
        message = f"the buffer's layout is {given[0]}, but the descriptor's is {given[1]}"
    elif field(described, "transposed"):
        message = "the copy engine cannot take a transposed layout"
    elif field(described, "fp4Padded") and form.name != _LOAD:
        message = f"{form.name} cannot take a layout with fp4Padded"
    else:
        return
    yield Finding("invalid-layout", type_span(operand), message)


@rule("ttng.tensormap_create")
def lists_cover_every_dimension(form: Form) -> Findings:
    rank = len(form.group("box_dim"))
    for name, wanted in ("global_dim", rank), ("global_stride", rank - 1), ("element_stride", rank):
        if (given := len(form.group(name))) != wanted:
            message = (
                f"{name} has {counted(given, 'value')}, but a box of rank {rank} needs {wanted}"
            )
            yield Finding("count-mismatch", None, message)
