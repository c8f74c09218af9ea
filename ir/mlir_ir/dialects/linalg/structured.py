"""The rules on a structured op's operands, results and indexing maps."""

from collections.abc import Callable, Iterator

from mlir_ir.dialects.linalg.contractions import contraction_fault, convolution_fault
from mlir_ir.dialects.linalg.functions import function_fault, is_between_floats
from mlir_ir.dialects.linalg.loops import element_in, extent_of, nest_of, outputs_of, window_steps
from mlir_ir.dialects.shared.destinations import destination_fault
from mlir_ir.dialects.shared.dimensions import permutation_fault, selection_fault, shaped
from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.dialects.shared.indexing_maps import extents_fault, maps_fault
from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.term import differ
from mlir_ir.model.types import UNKNOWN, MemRefType, Shape, TensorType, dims
from mlir_ir.ods.hooks import verifies


@verifies("linalg.LinalgOp", until="23")
def operands_fit_one_loop_nest(form: Form) -> Iterator[Finding]:
    return _first_fault(form)


@verifies("linalg.LinalgOp", since="main")
def operands_fit_one_loop_nest_and_any_floats_convert(form: Form) -> Iterator[Finding]:
    yield from (each for each in _first_fault(form) if not is_between_floats(each, form))


def _first_fault(form: Form) -> Iterator[Finding]:
    """One slip usually breaks several of these conditions, and so only the first is reported."""
    if any(it.type is UNKNOWN for it in form.operands):
        return
    particular = _PARTICULAR.get(form.name)
    if fault := (
        _mixture_fault(form)
        or destination_fault(form, outputs_of(form))
        or (particular and particular(form))
        or _window_fault(form)
        or _nest_fault(form)
        or function_fault(form)
    ):
        yield fault


def _mixture_fault(form: Form) -> Finding | None:
    held = [each for each in form.operands if isinstance(each.type, (TensorType, MemRefType))]
    if form.operands and not held:
        return Finding("invalid-operand", None, "this needs a tensor or a memref to loop over")
    for each in held:
        if type(each.type) is not type(held[0].type):
            message = f"tensors and memrefs cannot be mixed, but {each.type} follows {held[0].type}"
            return Finding("invalid-type", each, message)
    return None


def _window_fault(form: Form) -> Finding | None:
    if form.definition and form.definition.attribute("strides"):
        for attribute in "strides", "dilations":
            if 0 in (window_steps(form, attribute) or ()):
                return Finding("invalid-attribute", form.at(attribute), f"{attribute} cannot be 0")
    return None


def _nest_fault(form: Form) -> Finding | None:
    if (nest := nest_of(form)) is None:
        return None
    shapes = [extent_of(each) for each in form.operands]
    return (
        maps_fault(form, nest.maps, nest.loops, shapes)
        or contraction_fault(form, nest.maps)
        or convolution_fault(form, nest.maps)
        or extents_fault(form, nest.maps, nest.loops, shapes)
    )


def _shape_fault(operand: Operand, expected: Shape, why: str) -> Finding | None:
    """These ops need equal shapes, so that `?` does not stand for a static size."""
    if extent_of(operand) == expected:
        return None
    return Finding(
        "shape-mismatch", operand, f"this is {operand.type}, but {why} [{dims(expected)}]"
    )


def _map_fault(form: Form) -> Finding | None:
    shape = extent_of(form.operand("init"))
    faults = (_shape_fault(each, shape, "the output's shape is") for each in form.group("inputs"))
    return next(filter(None, faults), None)


def _reduce_fault(form: Form) -> Finding | None:
    if not (inputs := form.group("inputs")):
        return Finding("count-mismatch", None, "there must be at least one input")
    first, dropped = shaped(inputs[0]), static_list(form, "dimensions")
    rest = tuple(size for dimension, size in enumerate(first.shape) if dimension not in dropped)
    faults = (
        *(_shape_fault(each, first.shape, "the first input's shape is") for each in inputs),
        selection_fault(form, "dimensions", first),
        *(_shape_fault(each, rest, "the reduction leaves") for each in outputs_of(form)),
    )
    return next(filter(None, faults), None)


def _transpose_fault(form: Form) -> Finding | None:
    source = shaped(form.operand("input"))
    if fault := permutation_fault(form, "permutation", source):
        return fault
    permuted = tuple(source.shape[dimension] for dimension in static_list(form, "permutation"))
    return _shape_fault(form.operand("init"), permuted, "this permutation gives")


def _broadcast_fault(form: Form) -> Finding | None:
    output, added = shaped(form.operand("init")), static_list(form, "dimensions")
    kept = tuple(size for dimension, size in enumerate(output.shape) if dimension not in added)
    why = f"{output} without the dimensions {list(added)} is"
    fault = selection_fault(form, "dimensions", output)
    return fault or _shape_fault(form.operand("input"), kept, why)


def _fill_fault(form: Form) -> Finding | None:
    if (len(form.operands), len(outputs_of(form))) != (2, 1):
        operands = counted(len(form.operands), "operand")
        return Finding("count-mismatch", None, f"this has {operands}, not a value and an output")
    value, output = form.operands
    if differ(value.type, element_in(output)):
        message = f"the value is {value.type}, but {output.type} holds {element_in(output)}"
        return Finding("element-type-mismatch", value, message)
    return None


_PARTICULAR: dict[str, Callable[[Form], Finding | None]] = {
    "linalg.broadcast": _broadcast_fault,
    "linalg.fill": _fill_fault,
    "linalg.map": _map_fault,
    "linalg.reduce": _reduce_fault,
    "linalg.transpose": _transpose_fault,
}
