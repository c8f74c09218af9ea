"""What the rules ask of operands and results, any of which may be unranked or quantized."""

from collections.abc import Sequence

from mlir_ir.dialects.quant.types import quantized
from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.tensors import disagreement, is_quantized, sizes_differ
from mlir_ir.findings import Finding, UnreadableError, counted
from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ, may_equal
from mlir_ir.model.types import (
    DYNAMIC,
    DialectType,
    IntegerType,
    Shape,
    ShapedType,
    Type,
    element_of,
    type_name,
)
from mlir_ir.ods.constraints.places import role


def named(*mnemonics: str) -> list[str]:
    return [f"tosa.{mnemonic}" for mnemonic in mnemonics]


def known_shape(value: Typed) -> Shape | None:
    type_ = value.type
    return type_.shape if isinstance(type_, ShapedType) and type_.ranked else None


def sizes_of(value: Typed, rank: int) -> Shape:
    """The shape of a value that its table gives this rank, if it has any."""
    return known_shape(value) or (DYNAMIC,) * rank


def length_of(value: Typed) -> int:
    """How many sizes a `!tosa.shape` holds."""
    if not isinstance(value.type, DialectType):
        raise UnreadableError
    return int(value.type.params["rank"])


def stored(type_: Type) -> Type:
    """The element type, or the integer that a quantized one is stored in."""
    element = element_of(type_)
    if view := quantized(element):
        return IntegerType(view.width, "i" if view.signed else "ui")
    if is_quantized(element) or not element.exact:
        raise UnreadableError
    return element


def stores(value: Typed, type_: Type) -> bool:
    """Our quantized types do not tell `si8` storage from `i8`."""
    element = stored(value.type)
    return may_equal(element, type_) or (
        is_quantized(element_of(value.type)) and type_.text == f"s{element}"
    )


def constant(op: Operation, name: str) -> Sequence[int]:
    """An operand's numbers; empty unless a constant defines it."""
    value = op.value(op.form.operand(name))
    form = value.op.form if value and value.op else None
    if not form or not form.valid or not form.has_trait("ConstantLike"):
        return ()
    values = form.attr("values", DenseElementsAttr) or form.attr("value", DenseElementsAttr)
    if not values or not values.type.exact:
        return ()
    if differ(form.result.type, op.form.operand(name).type):
        return ()
    return values.expanded()


def keeps_its_elements(form: Form) -> Findings:
    """The result has exactly the element type of the first operand."""
    if differ(element_of(form.operands[0].type), element_of(form.result.type)):
        yield disagreement(
            form, "element-type-mismatch", form.result, form.operands[0], "element type"
        )


def same_elements(form: Form, first: Typed, *others: Typed) -> Findings:
    """MLIR compares only numbers and types with one scale."""
    for value in others:
        one, other = element_of(first.type), element_of(value.type)
        if differ(one, other) and _is_compared(one) and _is_compared(other):
            yield disagreement(form, "element-type-mismatch", value, first, "element type")


def _is_compared(element: Type) -> bool:
    view = quantized(element)
    return view.axis is None if view else not type_name(element)


def same_storage(form: Form, first: Typed, value: Typed) -> Findings:
    if not stores(first, stored(value.type)) and not stores(value, stored(first.type)):
        yield disagreement(form, "element-type-mismatch", value, first, "element type")


def same_rank(form: Form, *values: Typed) -> Findings:
    ranked = [(it, len(shape)) for it in values if (shape := known_shape(it)) is not None]
    for value, rank in ranked[1:]:
        if rank != ranked[0][1]:
            yield disagreement(form, "rank-mismatch", value, ranked[0][0], "rank")


def covers_dimensions(form: Form, name: str, value: Typed, each: int = 1) -> Findings:
    """A `!tosa.shape` operand has `each` numbers for every dimension of a value."""
    shape, operand = known_shape(value), form.operand(name)
    if shape is not None and (length := length_of(operand)) != each * len(shape):
        message = (
            f"{name} has {counted(length, 'number')}, but {value.type} needs {each * len(shape)}"
        )
        yield Finding("rank-mismatch", operand, message)


def axis_is_in(form: Form, value: Typed, scalars: bool = False) -> Findings:
    """With `scalars`, a tensor of rank 0 has the axis 0."""
    axis, shape = number(form, "axis"), known_shape(value)
    if axis < 0 or (shape is not None and axis >= max(len(shape), scalars)):
        yield Finding("out-of-bounds", form.at("axis"), f"{value.type} has no dimension {axis}")


def size_is(form: Form, value: Typed, axis: int, wanted: int, why: str) -> Findings:
    """`why` is what makes it so, with its verb. A negative axis counts from the end."""
    shape = known_shape(value)
    if shape and sizes_differ(shape[axis], wanted):
        size = f"size #{axis % len(shape)} of {role(form, value)} is {shape[axis]}"
        yield Finding("shape-mismatch", type_span(value), f"{size}, but {why} {wanted}")


class Dimensions:
    """Sizes that several values must agree on, each known by a letter."""

    def __init__(self, form: Form) -> None:
        self._form = form
        self._known: dict[str, tuple[int, Typed]] = {}

    def __getitem__(self, letter: str) -> int:
        return self._known[letter][0] if letter in self._known else DYNAMIC

    def match(self, value: Typed, letters: str) -> Findings:
        """There is a letter for each of the last dimensions, or `_` for one that is free."""
        shape = known_shape(value) or ()
        for axis in range(-min(len(letters), len(shape)), 0):
            letter, size = letters[axis], shape[axis]
            if letter != "_" and size != DYNAMIC:
                wanted, source = self._known.setdefault(letter, (size, value))
                if size != wanted:
                    why = f"{role(self._form, source)} makes it"
                    yield from size_is(self._form, value, axis, wanted, why)
