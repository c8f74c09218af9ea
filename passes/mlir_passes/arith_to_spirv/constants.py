"""Constants."""

from mlir_ir.model.attributes import Attribute, FloatAttr, IntegerAttr, integer_value
from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.model.floats import Float
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import I8, FloatType, TensorType, element_of
from mlir_passes.arith_to_spirv import bits
from mlir_passes.arith_to_spirv.building import SpirvBuilder, literal, lowers
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.rewriter.rewriter import Refusal


def integers_of(constant: Operation) -> tuple[int, ...]:
    """The numbers of a constant, or the bits of 8-bit floats; none if they are not written out."""
    value = constant.form.attributes["value"]
    if isinstance(value, DenseElementsAttr):
        numbers = value.values
    else:
        numbers = (value.value,) if isinstance(value, IntegerAttr | FloatAttr) else ()
    return tuple(integer_value(it.bits, I8) if isinstance(it, Float) else it for it in numbers)


@lowers("arith.constant")
def constant(op: Operation, build: SpirvBuilder) -> AnyValue:
    value, known = op.form.attributes["value"], bits.UNKNOWN
    if not isinstance(value, IntegerAttr | FloatAttr | DenseElementsAttr):
        raise Refusal("its value is neither a number nor a dense list")
    if isinstance(value, DenseElementsAttr) and isinstance(value.type, TensorType):
        return build.builder.value("spirv.Constant", build.type, value=_in_arrays(value, build))
    same = value.type == build.type
    if not isinstance(element_of(build.type), FloatType):
        numbers = integers_of(op)
        value, known = value if same else literal(build.type, numbers), bits.of_numbers(numbers)
    elif isinstance(value, DenseElementsAttr) and not same:
        value = FloatAttr(value.values[0])
    made = build.builder.op("spirv.Constant", (), [build.type], {"value": value})
    # It goes if every user takes another extension of the number instead.
    made.shared = build.emulated
    return build.knowing(made.result, known)


def _in_arrays(value: DenseElementsAttr, build: SpirvBuilder) -> Attribute:
    shape, element = value.type.shape, build.target.carrier(value.type.element)
    if element == value.type.element:
        return value
    rows = [str(number) for number in value.values]
    for size in reversed(shape) if len(rows) > 1 else ():
        rows = [f"[{', '.join(rows[at : at + size])}]" for at in range(0, len(rows), size)]
    return DenseElementsAttr(TensorType(shape, element), rows[0])
