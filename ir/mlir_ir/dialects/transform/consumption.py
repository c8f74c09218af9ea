"""Which ops consume a handle, after which it must not be used."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.calls import signature_of
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.regions import entry_block, is_absent
from mlir_ir.dialects.shared.symbols import referent
from mlir_ir.findings import Finding, Related
from mlir_ir.model.attributes import ArrayAttr, DictionaryAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Block, Operation, Value
from mlir_ir.ods.hooks import Context, verifies_in_context

SEQUENCE = "transform.named_sequence"
READONLY, CONSUMED = "transform.readonly", "transform.consumed"
# The ops that consume their first operand. Only their C++ says so.
_CONSUMERS = frozenset(
    f"transform.{name}"
    for name in """
    affine.simplify_bounded_affine_ops affine.simplify_min_max_affine_ops affine.super_vectorize
    apply_registered_pass bufferization.empty_tensor_to_alloc_tensor
    bufferization.one_shot_bufferize foreach_match func.deduplicate_func_args
    func.replace_func_signature gpu.map_forall_to_blocks gpu.map_nested_forall_to_threads
    loop.coalesce loop.coalesce_nested loop.forall_to_for loop.forall_to_parallel loop.fuse_sibling
    loop.outline loop.parallel_for_to_nested_fors loop.peel loop.pipeline
    loop.promote_if_one_iteration loop.unroll loop.unroll_and_jam memref.alloca_to_global
    memref.make_loop_independent memref.multibuffer nvgpu.create_async_groups
    nvgpu.pipeline_shared_memory_copies nvgpu.rewrite_copy_as_tma nvgpu.rewrite_matmul_as_mma_sync
    structured.convert_conv2d_to_img2col structured.convert_to_loops structured.decompose
    structured.decompose_interface structured.decompose_winograd_op structured.flatten_elementwise
    structured.fuse structured.fuse_into_containing_op structured.generalize
    structured.gpu.map_copy_to_threads structured.hoist_pad
    structured.hoist_redundant_vector_broadcasts structured.hoist_redundant_vector_transfers
    structured.insert_slice_to_copy structured.interchange structured.linalg_copy_to_memref
    structured.lower_pack structured.lower_unpack structured.pack structured.pack_greedily
    structured.pack_transpose structured.pad structured.pad_tiling_interface structured.promote
    structured.rewrite_in_destination_passing_style structured.scalarize structured.specialize
    structured.split structured.split_reduction structured.tile_reduction_using_for
    structured.tile_reduction_using_forall structured.tile_using_for structured.tile_using_forall
    structured.transpose_conv2d structured.transpose_matmul structured.vectorize
    structured.vectorize_children_and_apply_patterns structured.winograd_conv2d
    tensor.make_loop_independent xegpu.set_desc_layout
    """.split()  # noqa: SIM905
)


def marks_of(sequence: Form) -> list[set[str]]:
    """For each argument, whether it is marked as read only, as consumed, as both or as neither."""
    signature, given = signature_of(sequence), sequence.attr("arg_attrs", ArrayAttr)
    if not given:
        return [set() for _ in signature.inputs] if signature else []
    dictionaries = (it for it in given.values if isinstance(it, DictionaryAttr))
    return [it.entries.keys() & {READONLY, CONSUMED} for it in dictionaries]


def _consumed_by(op: Operation, context: Context) -> list[Value | None]:
    """The operands that an op is known to consume."""
    if not op.form.valid:
        return []
    if op.name == "transform.include":
        callee = referent(op, context, "target", [SEQUENCE])
        marks = marks_of(callee.form) if isinstance(callee, Operation) else []
        return [it for it, mark in zip(op.operands, marks, strict=False) if mark == {CONSUMED}]
    if op.name == "transform.foreach" and (body := entry_block(op.regions[0])):
        within = {handle for handle, _ in _consumptions(body, context)}
        pairs = zip(op.operands, body.arguments, strict=False)
        return [target for target, argument in pairs if argument in within]
    return list(op.operands[:1]) if op.name in _CONSUMERS else []


def _consumptions(block: Block, context: Context) -> Iterator[tuple[Value, Operation]]:
    for op in block.operations:
        yield from ((handle, op) for handle in _consumed_by(op, context) if handle)


@verifies_in_context(SEQUENCE)
@first_fault
def arguments_are_read_or_consumed(op: Operation, context: Context) -> Findings:
    marks = marks_of(op.form)
    for place, mark in enumerate(marks):
        if len(mark) == 2 or (not mark and is_absent(op.regions[0])):
            message = f"argument #{place} must be either {READONLY} or {CONSUMED}"
            yield Finding("invalid-attribute", None, message)
    if body := entry_block(op.regions[0]):
        read = [it for it, mark in zip(body.arguments, marks, strict=False) if READONLY in mark]
        for handle, consumer in _consumptions(body, context):
            if handle in read:
                message = f"{handle.reference} is {READONLY}, but {consumer.name} consumes it"
                link = Related(consumer, "it is consumed here")
                yield Finding("invalid-attribute", None, message, related=link)


@verifies_in_context("transform.sequence")
@first_fault
def handles_are_consumed_once(op: Operation, context: Context) -> Findings:
    consumers: dict[Value, Operation] = {}
    body = entry_block(op.regions[0])
    for handle, consumer in _consumptions(body, context) if body else ():
        if handle.block is body and (first := consumers.setdefault(handle, consumer)) != consumer:
            message = (
                f"{handle.reference} is consumed by {first.name}, and again by {consumer.name}"
            )
            link = Related(consumer, "it is consumed again here")
            yield Finding("invalid-operand", None, message, related=link, owner=handle.op)
