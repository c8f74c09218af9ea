"""The LLVM type of each SPIR-V type, with every member at the byte where SPIR-V puts it."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from mlir_ir.dialects.llvm import types as llvm
from mlir_ir.dialects.llvm.predicates import is_compatible
from mlir_ir.dialects.spirv import types as spirv
from mlir_ir.model.types import I8, IntegerType, Type, VectorType, bit_width, type_name
from mlir_passes.rewriter.rewriter import Refusal

# These change where a member's parts are, or how they are accessed.
_BINDING_DECORATIONS = frozenset(("RowMajor", "MatrixStride", "CPacked", "Volatile"))
_POINTER_BYTES = 8


class AggregateField(NamedTuple):
    """Where a member is in an LLVM aggregate, and as what it is held there."""

    path: tuple[int, ...]
    type: Type


class MemoryLayout(NamedTuple):
    """`size` and `alignment` are LLVM's. SPIR-V promises only `grain`, the largest scalar's size.

    A struct has a field for each member. An array has one, whose path follows the element's index.
    `gaps` says that strides or offsets skip bytes, which may belong to something else.
    """

    type: Type
    size: int
    alignment: int
    grain: int
    fields: Sequence[AggregateField] = ()
    gaps: bool = False


@lru_cache(maxsize=4096)
def converted(type_: Type) -> Type:
    if type_name(type_).startswith("llvm.") and is_compatible(type_):
        return type_
    return data_layout_of(type_).type


@lru_cache(maxsize=4096)
def data_layout_of(type_: Type) -> MemoryLayout:
    if spirv.params_of(type_, name := type_name(type_)) and name in _LAYOUTS:
        return _LAYOUTS[name](type_)
    if isinstance(type_, VectorType) and type_.rank == 1 and not any(type_.scalable):
        lane = data_layout_of(type_.element)
        size = _bytes(type_.size * (bit_width(lane.type) or 8 * lane.size))
        return MemoryLayout(VectorType(type_.shape, lane.type), size, size, lane.grain)
    scalar = IntegerType(type_.width) if isinstance(type_, IntegerType) else type_
    if not (width := bit_width(scalar)) or not is_compatible(scalar):
        raise Refusal(f"LLVM has no type for {type_}")
    size = _bytes(width)
    return MemoryLayout(scalar, size, size, size)


def field_of(aggregate: Type, index: int) -> AggregateField:
    fields = data_layout_of(aggregate).fields
    if type_name(aggregate) == spirv.STRUCT:
        return fields[index]
    return AggregateField((index, *fields[0].path), fields[0].type)


def solid_parts(type_: Type) -> Iterator[tuple[AggregateField, int]]:
    """The largest parts of an aggregate with gaps that have none, each with its grain."""
    for index in range(spirv.member_count(type_) or 0):
        field, member = field_of(type_, index), spirv.member_type(type_, index)
        if not data_layout_of(member).gaps:
            yield field, data_layout_of(member).grain
            continue
        for part, grain in solid_parts(member):
            yield AggregateField(field.path + part.path, part.type), grain


def _bytes(bits: int) -> int:
    return 1 << ((bits + 7) // 8 - 1).bit_length()


def _rounded_up(size: int, alignment: int) -> int:
    return size + -size % alignment


def _fitted(member: MemoryLayout, room: int, whole: Type) -> MemoryLayout:
    """LLVM gives a vector of three the room of four; an array of three takes only its own."""
    if member.size > room and isinstance(vector := member.type, VectorType):
        tight = llvm.array(vector.element, vector.size)
        member = MemoryLayout(tight, vector.size * member.grain, member.grain, member.grain)
    if member.size > room:
        raise Refusal(f"the members of {whole} would overlap")
    return member


def _filled(member: MemoryLayout) -> int:
    """How many of its bytes hold a value, if it has no gaps within."""
    return member.type.size * member.grain if isinstance(member.type, VectorType) else member.size


def _array(type_: Type) -> MemoryLayout:
    element, params = (
        data_layout_of(spirv.member_type(type_)),
        spirv.params_of(type_, type_name(type_)),
    )
    stride = params.get("stride") or element.size
    element, count = _fitted(element, stride, type_), params.get("count", 0)
    cell, path = element, tuple[int, ...]()
    if stride != element.size:
        cell, path = _packed([element], [0], stride, type_), (0,)
    field = AggregateField(path, element.type)
    gaps = element.gaps or (bool(params.get("stride")) and _filled(element) < stride)
    array = llvm.array(cell.type, count)
    return MemoryLayout(array, count * stride, cell.alignment, cell.grain, [field], gaps)


def _struct(type_: Type) -> MemoryLayout:
    params = spirv.params_of(type_, spirv.STRUCT)
    if params["members"] is None:
        raise Refusal(f"the members of {type_} are not written here")
    for decorations in (params["decorations"], *params["member_decorations"]):
        if name := next((it.name for it in decorations if it.name in _BINDING_DECORATIONS), None):
            raise Refusal(f"LLVM's structs have nothing like {name}")
    members = [data_layout_of(member) for member in params["members"]]
    alignment = max((max(it.alignment, it.grain) for it in members), default=1)
    natural, end = [], 0
    for member in members:
        natural.append(_rounded_up(end, max(member.alignment, member.grain)))
        end = natural[-1] + member.size
    offsets = list(params["offsets"]) or natural
    grain = max((it.grain for it in members), default=1)
    if offsets == natural and all(it.alignment >= it.grain for it in members):
        fields = [AggregateField((index,), it.type) for index, it in enumerate(members)]
        plain = llvm.struct([it.type for it in members])
        layout = MemoryLayout(plain, _rounded_up(end, alignment), alignment, grain, fields)
    else:
        end = max(offset + it.size for offset, it in zip(offsets, members, strict=True))
        layout = _packed(members, offsets, _rounded_up(end, grain), type_)
    skips = bool(params["offsets"]) and sum(map(_filled, members)) < layout.size
    return layout._replace(gaps=skips or any(it.gaps for it in members))


def _packed(
    members: Sequence[MemoryLayout], offsets: Sequence[int], size: int, whole: Type
) -> MemoryLayout:
    """A packed struct with the members in the order of their offsets, and bytes between them."""
    order = sorted(range(len(members)), key=offsets.__getitem__)
    body: list[Type] = []
    fields: dict[int, AggregateField] = {}
    end = 0
    for index, limit in zip(order, [*(offsets[it] for it in order[1:]), size], strict=True):
        start = offsets[index]
        member = _fitted(members[index], limit - start, whole)
        if start % member.grain or size % member.grain:
            raise Refusal(f"a member of {whole} is not aligned to its own scalars")
        body += _padding(start - end)
        fields[index] = AggregateField((len(body),), member.type)
        body.append(member.type)
        end = start + member.size
    struct = llvm.struct([*body, *_padding(size - end)], packed=True)
    grain = max(it.grain for it in members)
    return MemoryLayout(struct, size, 1, grain, [fields[index] for index in range(len(members))])


def _padding(size: int) -> list[Type]:
    return [llvm.array(I8, size)] if size else []


_LAYOUTS: dict[str, Callable[[Type], MemoryLayout]] = {
    spirv.ARRAY: _array,
    spirv.RUNTIME_ARRAY: _array,
    spirv.MATRIX: _array,
    spirv.STRUCT: _struct,
    spirv.POINTER: lambda _: MemoryLayout(
        llvm.POINTER, _POINTER_BYTES, _POINTER_BYTES, _POINTER_BYTES
    ),
}
