"""Shifts and bit fields.

An LLVM shift by the whole width is poison. A field needs one only when it is empty, and a select
does not pass on the poison of the value that it does not choose.
"""

from mlir_ir.model.operation import Operation
from mlir_ir.model.types import element_of
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.spirv_to_llvm.build import Build, lowers, short_name, spirv, width_of

_SHIFTS = {"ShiftLeftLogical": "shl", "ShiftRightLogical": "lshr", "ShiftRightArithmetic": "ashr"}


@lowers(*spirv(*_SHIFTS))
def shift(op: Operation, build: Build) -> AnyValue:
    base, amount = build.inputs()
    return build.like(_SHIFTS[short_name(op)], base, build.resized(amount, element_of(base.type)))


def _field(build: Build) -> tuple[AnyValue, AnyValue, AnyValue]:
    """As scalars: the offset, the number of bits outside the field, and whether it is empty."""
    element = element_of(build.type)
    offset, count = (build.resized(it, element) for it in build.inputs()[-2:])
    outside = build.like("sub", build.constant(width_of(element), element), count, hint="outside")
    return offset, outside, build.compare("eq", count, 0, hint="empty")


@lowers("spirv.BitFieldInsert")
def insert_field(op: Operation, build: Build) -> AnyValue:
    base, inserted, *_ = build.inputs()
    offset, outside, empty = _field(build)
    ones = build.like("lshr", build.constant(-1, offset.type), outside, hint="ones")
    mask = build.splat(build.like("shl", ones, offset, hint="mask"), base.type)
    kept = build.like("and", base, build.like("xor", mask, -1), hint="kept")
    moved = build.like("shl", inserted, build.splat(offset, base.type))
    field = build.like("and", moved, mask, hint="field")
    return build.select(empty, base, build.like("or", kept, field))


@lowers("spirv.BitFieldSExtract", "spirv.BitFieldUExtract")
def extract_field(op: Operation, build: Build) -> AnyValue:
    base = build.inputs()[0]
    offset, outside, empty = _field(build)
    above = build.splat(build.like("sub", outside, offset, hint="above"), base.type)
    name = "ashr" if op.name == "spirv.BitFieldSExtract" else "lshr"
    field = build.like(name, build.like("shl", base, above), build.splat(outside, base.type))
    return build.select(empty, build.constant(0, base.type), field)
