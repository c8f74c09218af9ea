"""Builds SPIR-V ops on carriers, and fills their upper bits where those could be seen."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from mlir_ir.model.attributes import ArrayAttr, Attribute, IntegerAttr
from mlir_ir.model.elements import DenseElementsAttr, number_attribute, number_literal
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import I1, I32, Type, VectorType, element_of, with_element
from mlir_passes.arith_to_spirv import bits
from mlir_passes.arith_to_spirv.bits import Bits
from mlir_passes.arith_to_spirv.boundaries import converted
from mlir_passes.arith_to_spirv.target import Target
from mlir_passes.patterns import Patterns, operands
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.drafts import AnyValue, NewValue, stem

V = TypeVar("V", bound=AnyValue)


class SpirvBuilder:
    """Serves one arith op. `type` carries its first result; `known` lasts for the whole run."""

    def __init__(
        self, op: Operation, builder: Builder, target: Target, known: dict[AnyValue, Bits]
    ) -> None:
        self.builder = builder
        self.target = target
        self.inputs = operands(op)
        result = op.results[0].type
        self.type = target.carrier(result) if self.inputs else target.constant_carrier(result)
        self.width = target.width(result)
        self._known = known

    @property
    def emulated(self) -> bool:
        return self.width < self.target.width(self.type)

    def carried(self, value: Value) -> AnyValue:
        """A value in its carrier, with anything in the upper bits."""
        return converted(self.builder, value, self.target.carrier(value.type))

    def operands(self) -> list[AnyValue]:
        return [self.carried(value) for value in self.inputs]

    def filled(self, value: Value, signed: bool) -> AnyValue:
        """A value in its carrier, extended with its sign or with zeros."""
        return self.extended(self.carried(value), self.target.width(value.type), signed, value.name)

    def filled_operands(self, signed: bool) -> list[AnyValue]:
        return [self.filled(value, signed) for value in self.inputs]

    def extended(self, value: AnyValue, width: int, signed: bool, name: str) -> AnyValue:
        """The extension of a carrier's low bits, named after `name`."""
        spare, known, type_ = self.target.width(value.type) - width, self.bits(value), value.type
        if not spare or known.fills(width, signed):
            return value
        if known.numbers:
            return self.constant(type_, *(bits.extended(it, width, signed) for it in known.numbers))
        if known.unmasked and known.unsigned >= width:
            value = known.unmasked
        name = stem(name)
        if not signed:
            mask = self.constant(type_, (1 << width) - 1)
            low = self._shared("spirv.BitwiseAnd", value, mask, f"{name}_zext")
            return self.knowing(low, bits.within(width)._replace(unmasked=value))
        amount = self.constant(type_, spare)
        top = self._shared("spirv.ShiftLeftLogical", value, amount, f"{name}_top")
        low = self._shared("spirv.ShiftRightArithmetic", top, amount, f"{name}_sext")
        return self.knowing(low, bits.within(signed=width))

    def bits(self, value: AnyValue) -> Bits:
        return self._known.get(value, bits.UNKNOWN)

    def knowing(self, value: V, known: Bits) -> V:
        self._known[value] = known
        return value

    def op(self, name: str, *inputs: AnyValue, hint: str = "") -> NewValue:
        """An op whose result has the type of its last operand."""
        return self.builder.op(name, inputs, [inputs[-1].type], hint=hint).result

    def test(self, name: str, *inputs: AnyValue, hint: str = "") -> NewValue:
        """An op that gives a boolean for each lane."""
        return self.builder.op(name, inputs, [with_element(inputs[0].type, I1)], hint=hint).result

    def select(self, condition: AnyValue, a: AnyValue, b: AnyValue, hint: str = "") -> NewValue:
        chosen = self.op("spirv.Select", condition, a, b, hint=hint)
        return self.knowing(chosen, bits.of_either(self.bits(a), self.bits(b)))

    def copied(self, value: AnyValue) -> NewValue:
        """The same value from an op of its own. MLIR's SPIR-V dialect has no plain copy."""
        always = self.constant(with_element(value.type, I1), 1)
        return self.op("spirv.Select", always, value, value)

    def extract(self, composite: AnyValue, index: int, type_: Type, hint: str = "") -> NewValue:
        indices = ArrayAttr([IntegerAttr(index, I32)])
        name = "spirv.CompositeExtract"
        return self.builder.value(name, type_, composite, hint=hint, indices=indices)

    def construct(self, lanes: Sequence[AnyValue], hint: str = "") -> NewValue:
        type_ = VectorType([len(lanes)], lanes[0].type)
        return self.builder.value("spirv.CompositeConstruct", type_, lanes, hint=hint)

    def constant(self, type_: Type, *numbers: int) -> NewValue:
        """A number for each lane, or one for all."""
        value, hint, known = _constant(type_, numbers)
        made = self.builder.value("spirv.Constant", type_, hint=hint, shared=True, value=value)
        return self.knowing(made, known)

    def _shared(self, name: str, value: AnyValue, other: AnyValue, hint: str) -> NewValue:
        return self.builder.value(name, value.type, value, other, hint=hint, shared=True)


def literal(type_: Type, numbers: Sequence[int | float]) -> Attribute:
    """The attribute of a scalar or a vector, from a number for each lane or one for all."""
    element = element_of(type_)
    if not isinstance(type_, VectorType):
        return number_attribute(numbers[0], element)
    text = ", ".join(number_literal(number, element) for number in numbers)
    return DenseElementsAttr(type_, f"[{text}]" if len(numbers) > 1 else text)


@lru_cache(maxsize=256)
def _constant(type_: Type, numbers: tuple[int, ...]) -> tuple[Attribute, str, Bits]:
    element, lanes = element_of(type_), f"x{type_.size}" if isinstance(type_, VectorType) else ""
    shown = str(numbers[0]).replace("-", "m") if len(numbers) == 1 else "st"
    name = f"%c{shown}_{element}" if element != I1 else "%true" if numbers[0] else "%false"
    return literal(type_, numbers), name + lanes, bits.of_numbers(numbers)


lowers: Patterns[SpirvBuilder] = Patterns()
# These come first for an op on i1, since SPIR-V's booleans are not integers.
lowers_booleans: Patterns[SpirvBuilder] = Patterns()
