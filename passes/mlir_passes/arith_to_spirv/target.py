"""Which SPIR-V type carries each arith type on a target."""

from functools import lru_cache

from mlir_ir.dialects.spirv.target import TARGET_ENV, capabilities, target_env, triple_of
from mlir_ir.dialects.spirv.types import array_type
from mlir_ir.model.attributes import ArrayAttr, DialectAttr
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import (
    I8,
    I32,
    I64,
    FloatType,
    IndexType,
    IntegerType,
    TensorType,
    Type,
    VectorType,
    bit_width,
    element_of,
    with_element,
)
from mlir_passes.rewriter.rewriter import Refusal

# The scalar types of SPIR-V, and the capability that each needs.
_SCALARS = {
    "i1": None, "i8": "Int8", "i16": "Int16", "i32": None, "i64": "Int64",
    "f16": "Float16", "bf16": "BFloat16TypeKHR", "f32": None, "f64": "Float64",
}  # fmt: skip
_LANES = {2: None, 3: None, 4: None, 8: "Vector16", 16: "Vector16"}


class Target:
    """`instructions` is its extended instruction set: "GL", "CL", or "" if it has neither."""

    def __init__(self, offered: frozenset[str], version: str) -> None:
        self.capabilities = offered
        self.is_shader = "Shader" in offered
        self.instructions = "GL" if self.is_shader else "CL" if "Kernel" in offered else ""
        self.index = I64 if "Int64" in offered else I32
        self.selects_whole_vectors = version >= "v1.4"
        self._carriers: dict[str, Type] = {}

    def carrier(self, type_: Type) -> Type:
        """The type of the SPIR-V values that stand for those of an arith type."""
        if type_.text not in self._carriers:
            self._carriers[type_.text] = self._carrier(type_)
        return self._carriers[type_.text]

    def constant_carrier(self, type_: Type) -> Type:
        """A tensor can be a constant too, as nested arrays, though nothing computes on those.

        An 8-bit float is held as the integer with its bits, as upstream holds it.
        """
        if not isinstance(type_, TensorType) and is_byte_float(element_of(type_)):
            return self.carrier(with_element(type_, I8))
        if not isinstance(type_, TensorType):
            return self.carrier(type_)
        if type_.encoding or not all(0 < size < 2**32 for size in type_.shape):
            raise Refusal(f"no SPIR-V array can hold {type_}")
        carrier = self._scalar(type_.element)
        for size in reversed(type_.shape or (1,)):
            carrier = array_type(carrier, size)
        return carrier

    def width(self, type_: Type) -> int:
        """How many of its carrier's bits an element has."""
        return bit_width(element_of(type_)) or self.index.width

    def _carrier(self, type_: Type) -> Type:
        if not isinstance(type_, VectorType):
            return self._scalar(type_)
        if any(type_.scalable) or type_.size not in ((1, *_LANES) if type_.rank == 1 else (1,)):
            raise Refusal(f"SPIR-V has no {type_}: a vector is one row of 2, 3, 4, 8 or 16")
        element = self._scalar(type_.element)
        if type_.size == 1:
            return element
        self._require(_LANES[type_.size], type_)
        return VectorType(type_.shape, element)

    def _scalar(self, type_: Type) -> Type:
        if isinstance(type_, IndexType):
            return self.index
        if type_.text in _SCALARS and self._has(_SCALARS[type_.text]):
            return type_
        if isinstance(type_, IntegerType) and type_.signedness == "i" and 0 < type_.width <= 64:
            if type_.width < 32:
                return I32
            self._require("Int64", type_)
            return I64
        self._require(_SCALARS.get(type_.text), type_)
        raise Refusal(f"SPIR-V has no arithmetic on {type_}")

    def _has(self, capability: str | None) -> bool:
        return capability is None or capability in self.capabilities

    def _require(self, capability: str | None, type_: Type) -> None:
        if not self._has(capability):
            raise Refusal(f"{type_} needs the {capability} capability, which the target lacks")


def is_byte_float(type_: Type) -> bool:
    return isinstance(type_, FloatType) and type_.width == 8


def environment_of(op: Operation) -> DialectAttr | None:
    """The nearest `#spirv.target_env`, which a gpu.module may also list among its targets."""
    holder: Operation | None = op
    while holder:
        if TARGET_ENV in holder.form.attributes:
            return target_env(holder)
        if holder.name == "gpu.module" and (targets := holder.form.attr("targets", ArrayAttr)):
            for target in targets.values:
                if isinstance(target, DialectAttr) and target.name == TARGET_ENV:
                    return target
        holder = holder.parent
    return None


@lru_cache(maxsize=32)
def target_of(environment: DialectAttr | None) -> Target:
    if environment is None:
        return Target(frozenset(("Shader", "Int64", "Float16", "Float64")), "v1.0")
    return Target(capabilities(environment), triple_of(environment).params["version"])
