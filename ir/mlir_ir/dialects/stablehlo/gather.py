"""A gather as its specification sees it, however it is spelt, and a scatter as its mirror."""

from typing import Any, NamedTuple, NoReturn

from mlir_ir.dialects.stablehlo.numbers import Numbers, integers_in, parameters
from mlir_ir.dialects.stablehlo.terms import SCATTER_FIELDS, DimensionNumbers, Dims
from mlir_ir.findings import Finding, ParseError, UnreadableError, misspelt
from mlir_ir.model.attributes import Attribute, DictionaryAttr, IntegerAttr, OpaqueAttr
from mlir_ir.model.elements import DenseElementsAttr, DenseResourceAttr
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.types import DYNAMIC, Shape, TensorType
from mlir_ir.ods.constraints.fields import shown

NUMBERS, SIZES, SCATTER_NUMBERS = "dimension_numbers", "slice_sizes", "scatter_dimension_numbers"
INHERENT = (NUMBERS, SIZES, "indices_are_sorted")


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
    """Raises ParseError for a part of the wrong kind, and UnreadableError for an unknown one.

    Slice sizes that are an operand are DYNAMIC.
    """
    if not form.understood:
        raise UnreadableError
    operand, indices, result = map(_tensor, (*form.operands[:2], form.result))
    sizes = (DYNAMIC,) * operand.rank
    if not form.group(SIZES):
        sizes = _dims(Numbers(form, SIZES, ()), form.attributes[SIZES])
    return Gather(operand, indices, result, _numbers(form), sizes)


def read_scatter(form: Form) -> Gather:
    """The gather that would read what a scatter writes: its result stands for the updates."""
    names = "inputs", "scatter_indices", "updates"
    operand, indices, updates = (_tensor(form.operand(name)) for name in names)
    fields = parameters(form, SCATTER_NUMBERS)
    numbers = DimensionNumbers(*(fields[name] for name in SCATTER_FIELDS))
    return Gather(operand, indices, updates, numbers, (DYNAMIC,) * operand.rank)


def _tensor(typed: Typed) -> TensorType:
    if not isinstance(typed.type, TensorType):
        raise UnreadableError
    return typed.type


def _numbers(form: Form) -> DimensionNumbers:
    written = form.attr(NUMBERS, DictionaryAttr)
    if written is None:
        return DimensionNumbers(**parameters(form, NUMBERS))
    fields: dict[str, Any] = {}
    for name, value in written.entries.items():
        field = Numbers(form, name, (), NUMBERS)
        if name not in DimensionNumbers._fields:
            at, message = field.at() or form.span, f"{NUMBERS} has no field {name}"
            slip = misspelt("unknown-keyword", at, message, name, DimensionNumbers._fields)
            raise ParseError(slip._replace(fix=None))
        if name != "index_vector_dim":
            fields[name] = _dims(field, value)
        elif isinstance(value, IntegerAttr):
            fields[name] = value.value
        else:
            _reject(field, value, "an integer")
    return DimensionNumbers(**fields)


def _dims(field: Numbers, written: Attribute) -> Dims:
    nested = isinstance(written, DenseElementsAttr) and written.type.rank > 1
    dims = None if nested or isinstance(written, IntegerAttr) else integers_in(written)
    if dims is None:
        _reject(field, written, "a list of integers")
    return dims


def _reject(field: Numbers, written: Attribute, wanted: str) -> NoReturn:
    if isinstance(written, (OpaqueAttr, DenseResourceAttr)):
        raise UnreadableError
    message = f"{field.name} must be {wanted}, not {shown(written)}"
    raise ParseError(Finding("invalid-attribute", field.at(), message))
