"""The `linalg.generic` that stands for a gather, and the tensor that it fills."""

from mlir_ir.dialects.stablehlo.gather import INHERENT, Gather, read_gather
from mlir_ir.dialects.stablehlo.indexing import gather_meets_its_specification
from mlir_ir.findings import UnreadableError
from mlir_ir.model.affine import AffineMapAttr
from mlir_ir.model.attributes import ArrayAttr, Attribute
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import DYNAMIC, OpaqueType, TensorType
from mlir_ir.ods.term_format import make_attribute
from mlir_passes.gather_to_linalg.indexing import OperandIndex
from mlir_passes.gather_to_linalg.sizes import constant, size_of
from mlir_passes.patterns import operands
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.drafts import AnyValue, NewRegion, NewValue
from mlir_passes.rewriter.rewriter import Refusal


def lower_gather(op: Operation, gather: Gather, build: Builder) -> AnyValue:
    operand: AnyValue
    operand, indices = operands(op)
    result = _empty_result(gather, indices, build)
    # With nothing to read, a gather has a meaning only if its result is empty too.
    if 0 not in (*gather.operand.shape, *gather.result_shape, *gather.result.shape):
        if not gather.operand.ranked:
            ranked = TensorType([DYNAMIC] * len(gather.slice_sizes), gather.operand.element)
            operand = build.value("tensor.cast", ranked, operand, hint="operand")
            gather = gather._replace(operand=ranked)
        result = _filled(gather, operand, indices, result, build)
    assert result.op
    discardable = {name: it for name, it in op.form.attributes.items() if name not in INHERENT}
    result.op.attributes = {**discardable, **result.op.attributes}
    return result if gather.result.ranked else build.value("tensor.cast", gather.result, result)


def lowerable(form: Form) -> Gather:
    # An imported table may have a gather to which the rules were not applied.
    for fault in gather_meets_its_specification(form) if form.understood else ():
        raise Refusal(fault.message)
    try:
        gather = read_gather(form)
    except UnreadableError:
        raise Refusal("part of it is written in a syntax that is not known") from None
    if not gather.indices.ranked:
        raise Refusal("the rank of its start indices is not known")
    if isinstance(gather.indices.element, OpaqueType):
        raise Refusal(f"{gather.indices.element} is not known to be an integer")
    if gather.operand.element.text != gather.result.element.text:
        raise Refusal(f"{gather.operand.element} may differ from {gather.result.element}")
    shapes = gather.result_shape, gather.result.shape or gather.result_shape
    if 0 in gather.operand.shape and all(max(sizes) > 0 for sizes in zip(*shapes, strict=True)):
        raise Refusal("it reads from an empty tensor, and so its result is not defined")
    return gather


def _empty_result(gather: Gather, indices: AnyValue, build: Builder) -> NewValue:
    """The written type may know more or fewer sizes than the operands imply."""
    implied = gather.result_shape
    type_ = gather.result if gather.result.ranked else TensorType(implied, gather.result.element)
    sources = {dim: source for source, dim in gather.batch_dims.items()}
    sizes = [
        size_of(indices, sources[dim], build) if size == DYNAMIC else constant(size, build)
        for dim, size in enumerate(implied)
        if type_.shape[dim] == DYNAMIC
    ]
    return build.value("tensor.empty", type_, sizes, hint="init")


def _filled(
    gather: Gather, operand: AnyValue, indices: AnyValue, empty: AnyValue, build: Builder
) -> NewValue:
    body, element = build.body(), gather.operand.element
    index = OperandIndex(gather, operand, indices, build, body).components()
    value = body.value("tensor.extract", element, operand, index, hint="element")
    body.op("linalg.yield", [value])
    region = NewRegion([build.argument(element, "out")], body.items)
    attributes = _loops(gather.result_rank, build)
    return build.op(
        "linalg.generic", [(), empty], [empty.type], attributes, regions=[region]
    ).result


def _loops(rank: int, build: Builder) -> dict[str, Attribute]:
    parallel = make_attribute(build.rewriter.dialects, "linalg.iterator_type", value="parallel")
    return {
        "indexing_maps": ArrayAttr([AffineMapAttr.identity(rank)]),
        "iterator_types": ArrayAttr([parallel] * rank),
    }
