"""Loads, stores and copies, which touch only the bytes that hold the value."""

from itertools import islice

from mlir_ir.dialects.llvm.types import POINTER
from mlir_ir.dialects.spirv.types import pointee_of
from mlir_ir.model.attributes import UNIT, Attribute, DenseArrayAttr, IntegerAttr, TypeAttr
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import I32
from mlir_ir.ods.enums import flags
from mlir_passes.patterns import operands
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.spirv_to_llvm.aggregates import MOST_PARTS, extract, insert
from mlir_passes.spirv_to_llvm.build import Build, lowers
from mlir_passes.spirv_to_llvm.layouts import AggregateField, converted, data_layout_of, solid_parts

_ACCESS_FLAGS = {"Volatile": "volatile_", "Nontemporal": "nontemporal"}


@lowers("spirv.Load")
def load(op: Operation, build: Build) -> AnyValue:
    return _loaded(op, build, operands(op)[0])


@lowers("spirv.Store")
def store(op: Operation, build: Build) -> None:
    pointer, value = operands(op)
    _store(op, build, pointer, build.input(value))


@lowers("spirv.CopyMemory")
def copy(op: Operation, build: Build) -> None:
    target, source = operands(op)
    # A single set of memory operands holds for both sides.
    prefix = "source_" if "source_memory_access" in op.form.attributes else ""
    _store(op, build, target, _loaded(op, build, source, prefix, "%copied"))


def _loaded(
    op: Operation, build: Build, pointer: Value, prefix: str = "", hint: str = ""
) -> AnyValue:
    type_ = converted(pointee_of(pointer.type))
    whole = build.undefined(type_)
    for field, attributes in _parts(op, pointer, prefix):
        address = _address(build, pointer, field)
        part = build.builder.op("llvm.load", [address], [field.type], attributes, hint=hint).result
        whole = insert(build, whole, field.path, part)
    return whole


def _store(op: Operation, build: Build, pointer: Value, value: AnyValue) -> None:
    for field, attributes in _parts(op, pointer):
        inputs = [extract(build, value, field), _address(build, pointer, field)]
        build.builder.op("llvm.store", inputs, (), attributes)


def _parts(
    op: Operation, pointer: Value, prefix: str = ""
) -> list[tuple[AggregateField, dict[str, Attribute]]]:
    """What to access, and how. LLVM's access to a whole aggregate would include its gaps."""
    held, attributes = pointee_of(pointer.type), _access(op, pointer, prefix)
    if not data_layout_of(held).gaps:
        return [(AggregateField((), converted(held)), attributes)]
    parts = list(islice(solid_parts(held), MOST_PARTS + 1))
    if len(parts) > MOST_PARTS:
        raise Refusal(f"the gaps in {held} split it into more than {MOST_PARTS:,} accesses")
    stated = attributes.get("alignment")
    most = stated.value if isinstance(stated, IntegerAttr) else data_layout_of(held).grain
    return [(it, {**attributes, "alignment": IntegerAttr(min(most, grain))}) for it, grain in parts]


def _address(build: Build, pointer: Value, field: AggregateField) -> AnyValue:
    if not field.path:
        return build.input(pointer)
    attributes = {
        "rawConstantIndices": DenseArrayAttr(I32, (0, *field.path)),
        "elem_type": TypeAttr(converted(pointee_of(pointer.type))),
    }
    inputs = (build.input(pointer), ())
    return build.builder.op("llvm.getelementptr", inputs, [POINTER], attributes, hint="at").result


def _access(op: Operation, pointer: Value, prefix: str = "") -> dict[str, Attribute]:
    given = flags(op.form, f"{prefix}memory_access")
    if others := given - {"Aligned", *_ACCESS_FLAGS}:
        raise Refusal(f"LLVM has no access like {min(others)}")
    attributes: dict[str, Attribute] = {
        _ACCESS_FLAGS[it]: UNIT for it in sorted(given - {"Aligned"})
    }
    layout = data_layout_of(pointee_of(pointer.type))
    if (stated := op.form.attr(f"{prefix}alignment", IntegerAttr)) and stated.value > 0:
        attributes["alignment"] = IntegerAttr(stated.value & -stated.value)
    elif layout.alignment > layout.grain:
        # LLVM would assume that a vector is aligned to its whole size.
        attributes["alignment"] = IntegerAttr(layout.grain)
    return attributes
