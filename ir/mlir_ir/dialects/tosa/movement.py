"""The ops that move elements without changing them."""

from math import prod

from mlir_ir.dialects.shared.dimensions import number, permutation_fault, shaped
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.dialects.shared.tensors import (
    has_inputs,
    refined,
    result_has,
    tensor,
)
from mlir_ir.dialects.tosa.values import (
    axis_is_in,
    constant,
    covers_dimensions,
    keeps_its_elements,
    known_shape,
    length_of,
    named,
    same_elements,
    same_rank,
    size_is,
)
from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import (
    DYNAMIC,
    TensorType,
    element_of,
    shape_of,
)
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context

# In a list of sizes, one that is left to be worked out.
_OPEN = -1


@verifies(*named("pad", "reverse", "slice", "tile", "transpose"))
@first_fault
def elements_and_rank_are_kept(form: Form) -> Findings:
    yield from same_elements(form, form.operands[0], form.result)
    yield from same_rank(form, form.operands[0], form.result)


def _at_least(op: Operation, name: str, least: int) -> Findings:
    for value in constant(op, name):
        if value < least and value != _OPEN:
            message = f"{name} holds {value}, but each must be -1 or at least {least}"
            yield Finding("invalid-operand", op.form.operand(name), message)


@verifies("tosa.concat")
@first_fault
def inputs_join_along_the_axis(form: Form) -> Findings:
    yield from has_inputs(form, form.operands)
    yield from same_elements(form, form.result, *form.operands)
    yield from keeps_its_elements(form)
    ranked = [each for each in form.operands if known_shape(each) is not None]
    if not ranked:
        return
    yield from axis_is_in(form, ranked[0])
    yield from same_rank(form, *ranked)
    axis, shapes = number(form, "axis"), [shape_of(each.type) for each in ranked]
    joined = list(refined(shapes))
    for value in ranked:
        for other, size in enumerate(joined):
            if other != axis:
                yield from size_is(form, value, other, size, "another input has")
    lengths = [shape[axis] for shape in shapes]
    known = len(ranked) == len(form.operands) and DYNAMIC not in lengths
    joined[axis] = sum(lengths) if known else DYNAMIC
    yield from result_has(form, joined, "joining the inputs gives")


@verifies_in_context("tosa.pad", until="23")
@first_fault
def padding_gives_the_outputs_sizes(op: Operation, _: Context) -> Findings:
    form, source = op.form, op.form.operands[0]
    yield from same_elements(form, form.result, form.operand("pad_const"))
    shape, padding = tensor(source).shape, constant(op, "padding")
    if known_shape(form.result) is None or (not padding and length_of(form.operand("padding"))):
        return
    yield from covers_dimensions(form, "padding", source, each=2)
    yield from _at_least(op, "padding", 0)
    for axis, size in enumerate(shape):
        if size != DYNAMIC:
            padded = size + sum(padding[2 * axis : 2 * axis + 2])
            yield from size_is(form, form.result, axis, padded, "the padding gives")


@verifies("tosa.slice")
@first_fault
def slice_covers_every_dimension(form: Form) -> Findings:
    for name in "start", "size":
        yield from covers_dimensions(form, name, form.operands[0])


@verifies_in_context("tosa.slice", since="23")
@first_fault
def slice_is_within_the_input(op: Operation, _: Context) -> Findings:
    form, starts, sizes = op.form, constant(op, "start"), constant(op, "size")
    yield from _at_least(op, "start", 0)
    yield from _at_least(op, "size", 1)
    if sizes and _OPEN not in sizes:
        yield from result_has(form, sizes, "these sizes give")
    extents = zip(starts, sizes, shape_of(form.operands[0].type), strict=False)
    for axis, (start, size, whole) in enumerate(extents):
        if whole != DYNAMIC and _OPEN not in (start, size) and start + size > whole:
            message = f"the slice ends at {start + size}, but size #{axis} of the input is {whole}"
            yield Finding("out-of-bounds", form.operand("size"), message)


@verifies_in_context("tosa.tile")
@first_fault
def each_dimension_has_a_multiple(op: Operation, _: Context) -> Findings:
    for value in op.form.operands[0], op.form.result:
        yield from covers_dimensions(op.form, "multiples", value)
    yield from _at_least(op, "multiples", 1)


@verifies_in_context("tosa.reshape")
@first_fault
def reshape_keeps_every_element(op: Operation, _: Context) -> Findings:
    yield from keeps_its_elements(op.form)
    yield from reshaped(op, "shape")


def reshaped(op: Operation, name: str) -> Findings:
    """The first result is the first operand, in the shape that the operand `name` holds."""
    form, sizes, at = op.form, constant(op, name), op.form.operand(name)
    if not sizes and length_of(at):
        return
    if (open_ := sizes.count(_OPEN)) > 1:
        yield Finding("invalid-operand", at, f"only one size may be -1, but {open_} are")
    result = tensor(form.result)
    yield from covers_dimensions(form, name, form.result)
    yield from _at_least(op, name, 0)
    yield from result_has(
        form, [DYNAMIC if it == _OPEN else it for it in sizes], "the new shape is"
    )
    source = tensor(form.operands[0])
    if not source.static:
        return
    count = result.size if result.static else prod(size for size in sizes if size > 0)
    exact = result.static or all(size > 0 for size in sizes)
    if count > source.size or (exact and count != source.size):
        message = f"{source} has {counted(source.size, 'element')}, but the new shape needs {count}"
        yield Finding("shape-mismatch", form.result, message)


@verifies("tosa.reverse")
@first_fault
def reversed_axis_exists(form: Form) -> Findings:
    return axis_is_in(form, form.operands[0], scalars=True)


@verifies("tosa.reverse", until="22")
@first_fault
def result_has_the_reversed_axis(form: Form) -> Findings:
    if known_shape(form.operands[0]) is None and number(form, "axis") >= 0:
        yield from axis_is_in(form, form.result, scalars=True)


@verifies("tosa.transpose")
@first_fault
def permutation_gives_the_outputs_sizes(form: Form) -> Findings:
    order = static_list(form, "perms")
    for value in form.operands[0], form.result:
        shape = known_shape(value)
        type_ = (
            TensorType([DYNAMIC] * len(order), element_of(value.type))
            if shape is None
            else shaped(value)
        )
        if fault := permutation_fault(form, "perms", type_):
            yield fault
    shape = tensor(form.operands[0]).shape
    yield from result_has(form, [shape[axis] for axis in order], "this permutation gives")
