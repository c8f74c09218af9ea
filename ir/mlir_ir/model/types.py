"""MLIR's builtin types, and the two classes that stand for every dialect's."""

from collections.abc import Mapping, Sequence
from math import prod
from typing import Any, Final, Literal

from mlir_ir.model.term import Term, listed, may_equal

# MLIR's own marker for `?`, which also appears in attributes such as `static_offsets`.
DYNAMIC: Final = -(2**63)
Shape = tuple[int, ...]
Signedness = Literal["i", "si", "ui"]

FLOAT_WIDTHS = {
    "f16": 16, "bf16": 16, "tf32": 19, "f32": 32, "f64": 64, "f80": 80, "f128": 128,
    "f4E2M1FN": 4, "f6E2M3FN": 6, "f6E3M2FN": 6, "f8E5M2": 8, "f8E4M3": 8, "f8E4M3FN": 8,
    "f8E5M2FNUZ": 8, "f8E4M3FNUZ": 8, "f8E4M3B11FNUZ": 8, "f8E3M4": 8, "f8E8M0FNU": 8,
    "f8E5M3FNU": 8,
}  # fmt: skip


class Type(Term):
    __slots__ = ()


class IntegerType(Type):
    __slots__ = ("signedness", "width")

    def __init__(self, width: int, signedness: Signedness = "i") -> None:
        super().__init__(f"{signedness}{width}")
        self.width = width
        self.signedness = signedness


class IndexType(Type):
    __slots__ = ()


class FloatType(Type):
    __slots__ = ("width",)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.width = FLOAT_WIDTHS[name]


class NoneType(Type):
    __slots__ = ()


class TokenType(Type):
    __slots__ = ()


class ComplexType(Type):
    __slots__ = ("element",)

    def __init__(self, element: Type) -> None:
        super().__init__(f"complex<{element}>", (element,))
        self.element = element


class TupleType(Type):
    __slots__ = ("elements",)

    def __init__(self, elements: Sequence[Type]) -> None:
        super().__init__(f"tuple<{listed(elements)}>", elements)
        self.elements = tuple(elements)


class FunctionType(Type):
    __slots__ = ("inputs", "results")

    def __init__(self, inputs: Sequence[Type], results: Sequence[Type]) -> None:
        super().__init__(f"({listed(inputs)}) -> {result_list(results)}", (*inputs, *results))
        self.inputs = tuple(inputs)
        self.results = tuple(results)


class ShapedType(Type):
    """An unranked type has `ranked` False and an empty shape."""

    __slots__ = ("element", "ranked", "shape")

    def __init__(
        self, text: str, shape: Sequence[int] | None, element: Type, parts: Sequence[object] = ()
    ) -> None:
        super().__init__(text, (element, *parts))
        self.ranked = shape is not None
        self.shape: Shape = tuple(shape or ())
        self.element = element

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def static(self) -> bool:
        return self.ranked and DYNAMIC not in self.shape

    @property
    def size(self) -> int:
        """The number of elements, or DYNAMIC."""
        return prod(self.shape) if self.static else DYNAMIC

    def resembles(self, other: Term) -> bool:
        if not isinstance(other, ShapedType) or type(self) is not type(other):
            return False
        same_shape = self.ranked == other.ranked and self.shape == other.shape
        return same_shape and may_equal(self.element, other.element)


class VectorType(ShapedType):
    __slots__ = ("scalable",)

    def __init__(self, shape: Sequence[int], element: Type, scalable: Sequence[bool] = ()) -> None:
        self.scalable = tuple(scalable) or (False,) * len(shape)
        prefix = "".join(
            [f"[{size}]x" if self.scalable[at] else f"{size}x" for at, size in enumerate(shape)]
        )
        super().__init__(f"vector<{prefix}{element}>", shape, element)


class TensorType(ShapedType):
    __slots__ = ("encoding",)

    def __init__(
        self, shape: Sequence[int] | None, element: Type, encoding: Term | None = None
    ) -> None:
        suffix = f", {encoding}" if encoding else ""
        text = f"tensor<{shape_prefix(shape)}{element}{suffix}>"
        super().__init__(text, shape, element, (encoding,))
        self.encoding = encoding


class MemRefType(ShapedType):
    """`layout` is None for the identity, and `memory_space` is None for the default."""

    __slots__ = ("layout", "memory_space")

    def __init__(
        self,
        shape: Sequence[int] | None,
        element: Type,
        layout: Term | None = None,
        memory_space: Term | None = None,
    ) -> None:
        suffix = "".join(f", {part}" for part in (layout, memory_space) if part)
        if memory_space and memory_space.text[0] in "-0123456789":
            suffix = suffix.removesuffix(" : i64")
        text = f"memref<{shape_prefix(shape)}{element}{suffix}>"
        super().__init__(text, shape, element, (layout, memory_space))
        self.layout = layout
        self.memory_space = memory_space


class DialectType(Type):
    """A type such as `!llvm.ptr<1>`: `name` is "llvm.ptr", and `params` use the `.td` names."""

    __slots__ = ("name", "params")

    def __init__(self, name: str, text: str, params: Mapping[str, Any]) -> None:
        super().__init__(text, params.values())
        self.name = name
        self.params = params

    def resembles(self, other: Term) -> bool:
        return isinstance(other, DialectType) and self.name == other.name


class ShapedDialectType(ShapedType):
    """A dialect's type that is also a ShapedType, such as `!xegpu.tensor_desc`."""

    __slots__ = ("name", "params")

    def __init__(
        self,
        name: str,
        text: str,
        params: Mapping[str, Any],
        shape: Sequence[int] | None,
        element: Type,
    ) -> None:
        super().__init__(text, shape, element, tuple(params.values()))
        self.name = name
        self.params = params


class OpaqueType(Type):
    """A type whose dialect or parameters cannot be read. Only its name is known."""

    __slots__ = ("name",)

    def __init__(self, name: str, text: str) -> None:
        super().__init__(text)
        self.name = name
        self.exact = False

    def resembles(self, other: Term) -> bool:
        if not self.name:
            return True
        # A dialect may spell one type in several ways, and so only the dialect is compared.
        return type_name(other).partition(".")[0] == self.name.partition(".")[0]


class UnprefixedType(OpaqueType):
    """Text such as `i8`, which is either the builtin type or a dialect's without its prefix."""

    __slots__ = ()

    def resembles(self, other: Term) -> bool:
        return not isinstance(other, UnprefixedType) and super().resembles(other)


# The type of a value whose definition could not be read. It may equal any type.
UNKNOWN: Final = OpaqueType("", "<unknown>")
INDEX: Final = IndexType("index")
NONE: Final = NoneType("none")
TOKEN: Final = TokenType("token")
I1, I8, I32, I64 = (IntegerType(width) for width in (1, 8, 32, 64))
F16, BF16, F32, F64 = (FloatType(name) for name in ("f16", "bf16", "f32", "f64"))


def type_name(term: Term) -> str:
    """A dialect type's name, such as "xegpu.tensor_desc"; empty for a builtin type."""
    return term.name if isinstance(term, (DialectType, ShapedDialectType, OpaqueType)) else ""


def element_of(type_: Type) -> Type:
    return type_.element if isinstance(type_, ShapedType) else type_


def shape_of(type_: Type) -> Shape:
    return type_.shape if isinstance(type_, ShapedType) else ()


def with_element(type_: Type, element: Type) -> Type:
    """The same vector, tensor or memref of another element; for a scalar, that element."""
    if isinstance(type_, VectorType):
        return VectorType(type_.shape, element, type_.scalable)
    if isinstance(type_, TensorType):
        return TensorType(type_.shape if type_.ranked else None, element, type_.encoding)
    if isinstance(type_, MemRefType):
        shape = type_.shape if type_.ranked else None
        return MemRefType(shape, element, type_.layout, type_.memory_space)
    return element


def bit_width(type_: Type) -> int | None:
    """The width of an integer or float type."""
    return type_.width if isinstance(type_, (IntegerType, FloatType)) else None


def compatible(first: Sequence[int], second: Sequence[int]) -> bool:
    """Whether two shapes have one rank, and agree wherever both are static."""
    pairs = zip(first, second, strict=False)
    return len(first) == len(second) and all(a == b or DYNAMIC in (a, b) for a, b in pairs)


def dims(shape: Sequence[int]) -> str:
    """A shape as MLIR spells it: `8x?`."""
    return "x".join("?" if size == DYNAMIC else str(size) for size in shape)


def shape_prefix(shape: Sequence[int] | None) -> str:
    return "*x" if shape is None else f"{dims(shape)}x" if shape else ""


def result_list(types: Sequence[Type]) -> str:
    """Types as they follow an arrow."""
    bare = len(types) == 1 and not isinstance(types[0], FunctionType)
    return types[0].text if bare else f"({listed(types)})"
