"""What the patterns build with: LLVM ops in place of one SPIR-V op."""

from collections.abc import Sequence

from mlir_ir.model.attributes import (
    Attribute,
    DenseArrayAttr,
)
from mlir_ir.model.elements import DenseElementsAttr, number_attribute, number_literal
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import (
    I1,
    I32,
    FloatType,
    Type,
    VectorType,
    bit_width,
    element_of,
    with_element,
)
from mlir_ir.ods.enums import enum_attribute
from mlir_passes.patterns import Patterns, operands
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.spirv_to_llvm.layouts import converted
from mlir_passes.spirv_to_llvm.symbols import Symbols


class Build:
    """Ops are named without `llvm.`. Values have LLVM types, on the way in and on the way out."""

    def __init__(self, op: Operation, builder: Builder, symbols: Symbols) -> None:
        self._op = op
        self.builder = builder
        self.symbols = symbols
        self.dialects = builder.rewriter.dialects

    @property
    def type(self) -> Type:
        """What the op's result is to be."""
        return converted(self._op.results[0].type)

    def inputs(self, group: str | None = None) -> list[AnyValue]:
        return [self.input(value) for value in operands(self._op, group)]

    def input(self, value: AnyValue) -> AnyValue:
        return self.builder.cast(value, converted(value.type))

    def value(
        self, name: str, type_: Type, *inputs: AnyValue, hint: str = "", **attributes: Attribute
    ) -> AnyValue:
        return self.builder.op(f"llvm.{name}", inputs, [type_], attributes, hint=hint).result

    def like(
        self, name: str, first: AnyValue, *rest: AnyValue | int | float, hint: str = ""
    ) -> AnyValue:
        """An op whose operands and result all have one type. A number stands for a constant."""
        others = [self._operand(each, first.type) for each in rest]
        if stray := next((it for it in others if it.type != first.type), None):
            raise Refusal(f"it mixes {first.type} with {stray.type}")
        return self.value(name, first.type, first, *others, hint=hint)

    def compare(
        self, test: str, left: AnyValue, right: AnyValue | int | float, hint: str = ""
    ) -> AnyValue:
        name = "fcmp" if isinstance(element_of(left.type), FloatType) else "icmp"
        type_, right = with_element(left.type, I1), self._operand(right, left.type)
        predicate = enum_attribute(self.dialects.op(f"llvm.{name}"), "predicate", test)
        return self.value(name, type_, left, right, hint=hint, predicate=predicate)

    def select(self, condition: AnyValue, chosen: AnyValue, otherwise: AnyValue) -> AnyValue:
        return self.value("select", chosen.type, condition, chosen, otherwise)

    def constant(self, number: int | float, type_: Type) -> AnyValue:
        """A scalar, or a vector with that number in every lane."""
        element = element_of(type_)
        value: Attribute = number_attribute(number, element)
        if isinstance(type_, VectorType):
            value = DenseElementsAttr(type_, number_literal(number, element))
        lanes = f"{type_.size}x" if isinstance(type_, VectorType) else ""
        hint = f"%c{number:g}_{lanes}{element}".replace("-", "m").replace("+", "")
        return self.builder.value("llvm.mlir.constant", type_, hint=hint, shared=True, value=value)

    def undefined(self, type_: Type) -> AnyValue:
        return self.builder.value("llvm.mlir.undef", type_, hint="%undef", shared=True)

    def resized(self, value: AnyValue, element: Type, widen: str = "zext") -> AnyValue:
        """An integer or a vector of them at another width."""
        before, after = width_of(value.type), width_of(element)
        if before == after:
            return value
        name = widen if before < after else "trunc"
        return self.value(name, with_element(value.type, element), value)

    def lane(self, vector: AnyValue, index: int) -> AnyValue:
        type_, position = element_of(vector.type), self.constant(index, I32)
        return self.value("extractelement", type_, vector, position, hint="lane")

    def lanes(self, value: AnyValue) -> list[AnyValue]:
        """A scalar is its own only lane."""
        if not isinstance(value.type, VectorType):
            return [value]
        return [self.lane(value, index) for index in range(value.type.size)]

    def with_lane(self, vector: AnyValue, index: int, lane: AnyValue) -> AnyValue:
        position = self.constant(index, I32)
        return self.value("insertelement", vector.type, vector, lane, position, hint="part")

    def vector(self, type_: Type, lanes: Sequence[AnyValue | None]) -> AnyValue:
        """None is a lane whose value is undefined."""
        vector = self.undefined(type_)
        for index, lane in enumerate(lanes):
            if lane:
                vector = self.with_lane(vector, index, lane)
        return vector

    def shuffle(self, first: AnyValue, second: AnyValue, mask: Sequence[int]) -> AnyValue:
        type_ = VectorType([len(mask)], element_of(first.type))
        selectors = DenseArrayAttr(I32, mask)
        return self.value("shufflevector", type_, first, second, hint="lanes", mask=selectors)

    def splat(self, scalar: AnyValue, type_: Type) -> AnyValue:
        """The scalar in every lane, if the type has lanes."""
        if not isinstance(type_, VectorType):
            return scalar
        first = self.vector(type_, [scalar])
        return self.shuffle(first, first, [0] * type_.size)

    def _operand(self, given: AnyValue | int | float, type_: Type) -> AnyValue:
        return given if isinstance(given, AnyValue) else self.constant(given, type_)


lowers: Patterns[Build] = Patterns()


def width_of(type_: Type) -> int:
    return bit_width(element_of(type_)) or 0


def spirv(*names: str) -> list[str]:
    return [f"spirv.{name}" for name in names]


def short_name(op: Operation) -> str:
    return op.name.removeprefix("spirv.")
