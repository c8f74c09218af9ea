"""Reads and writes the members of composites, wherever their layouts put them."""

from collections.abc import Sequence

from mlir_ir.dialects.spirv.types import member_type
from mlir_ir.model.attributes import DenseArrayAttr
from mlir_ir.model.types import I64, Type, VectorType
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.spirv_to_llvm.build import Build
from mlir_passes.spirv_to_llvm.layouts import AggregateField, converted, field_of

# An aggregate that LLVM cannot take in one op costs a few ops for each part.
MOST_PARTS = 4096


def member(build: Build, whole: AnyValue, type_: Type, indices: Sequence[int]) -> AnyValue:
    """A member at any depth of a value whose SPIR-V type is `type_`."""
    field, reached, lane = _reach(type_, indices)
    part = extract(build, whole, field)
    if isinstance(vector := converted(reached), VectorType) and field.type != vector:
        lanes = [
            extract(build, part, AggregateField((it,), vector.element)) for it in range(vector.size)
        ]
        part = build.vector(vector, lanes)
    return part if lane is None else build.lane(part, lane)


def with_member(
    build: Build, whole: AnyValue, type_: Type, indices: Sequence[int], part: AnyValue
) -> AnyValue:
    field, _, lane = _reach(type_, indices)
    if lane is not None:
        part = build.with_lane(member(build, whole, type_, indices[:-1]), lane, part)
    if part.type == field.type:
        return insert(build, whole, field.path, part)
    for index, each in enumerate(build.lanes(part)):
        whole = insert(build, whole, (*field.path, index), each)
    return whole


def assembled(build: Build, type_: Type, members: Sequence[AnyValue]) -> AnyValue:
    whole = build.undefined(converted(type_))
    for index, part in enumerate(members):
        whole = with_member(build, whole, type_, [index], part)
    return whole


def _reach(type_: Type, indices: Sequence[int]) -> tuple[AggregateField, Type, int | None]:
    """Follows indices as far as a vector: the field, its SPIR-V type, and any index left."""
    field = AggregateField((), converted(type_))
    for index in indices:
        if isinstance(type_, VectorType):
            return field, type_, index
        step = field_of(type_, index)
        field, type_ = AggregateField(field.path + step.path, step.type), member_type(type_, index)
    return field, type_, None


def extract(build: Build, whole: AnyValue, field: AggregateField) -> AnyValue:
    if not field.path:
        return whole
    position = DenseArrayAttr(I64, field.path)
    return build.value("extractvalue", field.type, whole, hint="member", position=position)


def insert(build: Build, whole: AnyValue, path: Sequence[int], part: AnyValue) -> AnyValue:
    if not path:
        return part
    position = DenseArrayAttr(I64, path)
    return build.value("insertvalue", whole.type, whole, part, hint="part", position=position)
