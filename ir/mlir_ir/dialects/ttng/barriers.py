"""Barriers in shared memory, and the ops that work across the blocks of a cluster."""

from mlir_ir.dialects.shared.triton.encodings import SWIZZLED, cluster_of, field, kind_of
from mlir_ir.dialects.shared.triton.launch import BLOCKS, SPECIALIZE, blocks_of
from mlir_ir.dialects.shared.triton.linear import powers_below
from mlir_ir.dialects.shared.triton.rules import (
    Findings,
    has_shape,
    is_mutable,
    number,
    recent,
    rule,
    rule_in_context,
    same_contents,
)
from mlir_ir.dialects.shared.triton.types import buffer, shaped
from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form, Operand, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import I64, shape_prefix
from mlir_ir.ods.constraints.places import role
from mlir_ir.ods.hooks import Context

_COMPLETING = ("tc_gen5_mma", "tc_gen5_mma_scaled", "tc_gen5_commit", "clc_try_cancel")
_MOST_COMMITTED = 4


def _barriers(form: Form) -> list[Operand]:
    return [it for name in ("alloc", "barrier", "mbarrier", "barriers") for it in form.group(name)]


@rule_in_context("ttng.MBarrierOpInterface")
def barrier_is_a_word_for_each_block(op: Operation, _: Context) -> Findings:
    addressed = _mask(op.form, "multicastCTA") or "fromCTA" in op.form.attributes
    for operand in _barriers(op.form):
        view, blocks = buffer(operand.type), blocks_of(op)
        if differ(view.element, I64) or len(view.shape) != 1 or view.shape[0] > blocks:
            wanted = "1xi64" if blocks == 1 else f"from 1xi64 to {blocks}xi64"
            message = (
                f"the barrier is {shape_prefix(view.shape)}{view.element}, but must be {wanted}"
            )
            yield Finding("invalid-type", type_span(operand), message)
        yield from recent(_is_plain(operand))
        if op.name == "ttng.init_barrier" and view.shape[0] < blocks and op.enclosing(SPECIALIZE):
            message = f"a barrier that CTAs share must be set up outside {SPECIALIZE}"
            yield from recent([Finding("wrong-parent", None, message)])
        if op.name.partition(".")[2] in _COMPLETING or addressed:
            yield from recent(_is_one_for_each_block(operand, blocks))


def _mask(form: Form, name: str) -> int:
    return number(form, name) if name in form.attributes else 0


def _is_plain(operand: Operand) -> Findings:
    view, names = buffer(operand.type), ("vec", "perPhase", "maxPhase")
    swizzles = kind_of(view.encoding) == SWIZZLED and any(
        field(view.encoding, it) != 1 for it in names
    )
    if view.is_part or swizzles:
        message = "a barrier cannot be a slice, and its vec, perPhase and maxPhase must be 1"
        yield Finding("invalid-layout", type_span(operand), message)


def _is_one_for_each_block(operand: Operand, blocks: int) -> Findings:
    encoding, wanted = buffer(operand.type).encoding, [[step] for step in powers_below(blocks)]
    if kind_of(encoding) == SWIZZLED and list(map(list, cluster_of(encoding))) != wanted:
        message = f"each CTA needs a barrier of its own, which is CGALayout = {wanted}"
        yield Finding("invalid-layout", type_span(operand), message)


@rule("ttng.init_barrier", "ttng.arrive_barrier")
def count_is_positive(form: Form) -> Findings:
    if not number(form, "count"):
        yield Finding("invalid-attribute", form.at("count"), "the count must be 1 or more")


@rule_in_context("ttng.arrive_barrier", "ttng.barrier_expect")
def masks_are_within_the_cluster(op: Operation, _: Context) -> Findings:
    blocks = blocks_of(op)
    for name in "fromCTA", "multicastCTA":
        if not 0 <= (mask := _mask(op.form, name)) < blocks:
            message = f"{name} is {mask}, but the cluster has {counted(blocks, 'CTA')}"
            yield Finding("out-of-bounds", op.form.at(name), message)


@rule_in_context(
    "ttng.cluster_barrier", "ttng.fence_mbarrier_init_release_cluster", "ttng.async_shared_store"
)
def cluster_has_several_blocks(op: Operation, _: Context) -> Findings:
    if blocks_of(op) < 2:
        yield Finding("invalid-attribute", None, f"{op.name} needs {BLOCKS} to be 2 or more")


@rule("ttng.async_shared_store")
def store_writes_the_whole_view(form: Form) -> Findings:
    yield from is_mutable(form, form.operand("dst"))
    yield from same_contents(form, form.operand("src"), form.operand("dst"))


@rule("ttng.tc_gen5_commit")
def commit_names_few_buffers(form: Form) -> Findings:
    if (count := len(form.group("descs"))) > _MOST_COMMITTED:
        message = f"this names {count} buffers, but may name at most {_MOST_COMMITTED}"
        yield Finding("count-mismatch", None, message)


@rule("ttng.clc_try_cancel", "ttng.clc_try_cancel_sync", "ttng.clc_load_result")
def response_is_two_words(form: Form) -> Findings:
    response = (*form.operands, *form.results)[0]
    yield from has_shape(form, response, (2,), "a response is")
    if differ(element := shaped(response.type).element, I64):
        message = f"{role(form, response)} holds {element}, but a response holds i64"
        yield Finding("element-type-mismatch", type_span(response), message)
