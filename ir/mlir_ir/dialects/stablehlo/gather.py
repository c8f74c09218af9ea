"""A gather as its specification sees it, whichever way it is spelt."""

from typing import Any, NamedTuple, NoReturn

from mlir_ir.codes import Code
from mlir_ir.dialects.stablehlo.dimension_numbers import GATHERS, DimensionNumbers, Dims
from mlir_ir.dialects.stablehlo.places import NUMBERS, SIZES, place
from mlir_ir.findings import Finding, ParseError, Span, UnreadableError, counted, misspelt
from mlir_ir.model.attributes import (
    Attribute,
    DialectAttr,
    DictionaryAttr,
    IntegerAttr,
    OpaqueAttr,
    integers,
)
from mlir_ir.model.elements import DenseElementsAttr, DenseResourceAttr
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.types import IndexType, IntegerType, OpaqueType, Shape, TensorType
from mlir_ir.ods.constraints.fields import shown

SORTED = "indices_are_sorted"
INHERENT = (NUMBERS, SIZES, SORTED)
# A splat can stand for more numbers than memory holds.
_LONGEST_LIST = 10_000


class Gather(NamedTuple):
    """The derived lists have a meaning only if the gather meets its constraints."""

    operand: TensorType
    indices: TensorType
    result: TensorType
    numbers: DimensionNumbers
    slice_sizes: Dims

    @property
    def window_dims(self) -> list[int]:
        """The operand's dimensions that `offset_dims` run along, in the same order."""
        dropped = {*self.numbers.collapsed_slice_dims, *self.numbers.operand_batching_dims}
        return [dim for dim in range(len(self.slice_sizes)) if dim not in dropped]

    @property
    def index_batch_dims(self) -> list[int]:
        """The dimensions of the start indices that pick an index vector."""
        return [dim for dim in range(self.indices.rank) if dim != self.numbers.index_vector_dim]

    @property
    def result_rank(self) -> int:
        return len(self.numbers.offset_dims) + len(self.index_batch_dims)

    @property
    def batch_dims(self) -> dict[int, int]:
        """For each of `index_batch_dims`, the dimension of the result that runs along it."""
        batch = [dim for dim in range(self.result_rank) if dim not in self.numbers.offset_dims]
        return dict(zip(self.index_batch_dims, batch, strict=True))

    @property
    def result_shape(self) -> Shape:
        """What the start indices and the slice sizes imply."""
        sizes = {dim: self.indices.shape[source] for source, dim in self.batch_dims.items()}
        windows = (self.slice_sizes[dim] for dim in self.window_dims)
        sizes.update(zip(self.numbers.offset_dims, windows, strict=True))
        return tuple(size for _, size in sorted(sizes.items()))


def read_gather(form: Form) -> Gather:
    """Raises ParseError for a part of the wrong kind, and UnreadableError for an unknown one."""
    if not form.understood or _has_hidden_properties(form):
        raise UnreadableError
    parts = (form.operands, 2, "operand"), (form.results, 1, "result"), (form.regions, 0, "region")
    for given, count, noun in parts:
        if len(given) != count:
            message = f"a gather has {counted(count, noun)}, but this has {len(given)}"
            _fail("count-mismatch", None, message)
    for name in NUMBERS, SIZES:
        if name not in form.attributes:
            _fail("missing-attribute", None, f"{form.name} needs the attribute {name}")
    flag = form.attributes.get(SORTED)
    if flag and flag.text not in ("true", "false"):
        _reject(form, SORTED, flag, "true or false")
    return Gather(
        _tensor(form.operands[0], "the operand"),
        _tensor(form.operands[1], "start_indices"),
        _tensor(form.result, "the result"),
        _numbers(form),
        _dims(form, SIZES, form.attributes[SIZES]),
    )


def _has_hidden_properties(form: Form) -> bool:
    """Whether `form.attributes` lacks a property, or has a plain attribute in its place."""
    if not isinstance(form.properties, DictionaryAttr):
        return form.properties is not None
    return any(form.attributes[name] is not it for name, it in form.properties.entries.items())


def _tensor(typed: Typed, role: str) -> TensorType:
    if isinstance(typed.type, OpaqueType):
        raise UnreadableError
    if not isinstance(typed.type, TensorType):
        _fail("invalid-type", type_span(typed), f"{role} must be a tensor, but is {typed.type}")
    return typed.type


def _numbers(form: Form) -> DimensionNumbers:
    written = form.attributes[NUMBERS]
    if isinstance(written, DialectAttr) and written.name in GATHERS:
        return DimensionNumbers(**written.params)
    if not isinstance(written, DictionaryAttr):
        _reject(form, NUMBERS, written, f"a #{form.name}<...>")
    fields: dict[str, Any] = {}
    for name, value in written.entries.items():
        if name not in DimensionNumbers._fields:
            at, message = place(form, name) or form.span, f"{NUMBERS} has no field {name}"
            slip = misspelt("unknown-keyword", at, message, name, DimensionNumbers._fields)
            _fail(slip.code, at, slip.message)
        if name != "index_vector_dim":
            fields[name] = _dims(form, name, value)
        elif isinstance(value, IntegerAttr):
            fields[name] = value.value
        else:
            _reject(form, name, value, "an integer")
    return DimensionNumbers(**fields)


def _dims(form: Form, name: str, written: Attribute) -> Dims:
    dims = integers(written)
    if isinstance(written, DenseElementsAttr) and written.type.rank <= 1:
        if written.type.size > _LONGEST_LIST:
            raise UnreadableError
        if isinstance(written.type.element, (IntegerType, IndexType)):
            dims = written.expanded()
    if dims is None or not all(isinstance(dim, int) for dim in dims):
        _reject(form, name, written, "a list of integers")
    return dims


def _reject(form: Form, name: str, written: Attribute, wanted: str) -> NoReturn:
    if isinstance(written, (OpaqueAttr, DenseResourceAttr)):
        raise UnreadableError
    _fail("invalid-attribute", place(form, name), f"{name} must be {wanted}, not {shown(written)}")


def _fail(code: Code, at: Span | None, message: str) -> NoReturn:
    raise ParseError(Finding(code, at, message))
