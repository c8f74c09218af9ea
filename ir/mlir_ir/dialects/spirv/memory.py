"""Loads, stores, access chains, atomics and barriers."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.spirv import types
from mlir_ir.dialects.spirv.composites import member_at
from mlir_ir.dialects.spirv.constants import integer_in, origin_fault
from mlir_ir.dialects.spirv.tokens import (
    enum_of,
    parse_colon_type,
    parse_enum_attribute,
    parse_i32,
    parse_named,
    parse_quoted_case,
)
from mlir_ir.dialects.spirv.types import pointee_of, pointer_type, storage_class_of
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import UNKNOWN, Type, VectorType
from mlir_ir.ods.enums import flags
from mlir_ir.ods.hooks import Context, parses, verifies, verifies_in_context

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser

_BLOCK_WRITE = "spirv.INTEL.SubgroupBlockWrite"
_ORDERINGS = ("Acquire", "Release", "AcquireRelease", "SequentiallyConsistent")
_ATOMIC_UPDATES = "And IAdd IDecrement IIncrement ISub Or SMax SMin UMax UMin Xor"


def _parse_pointer(parser: OpParser) -> tuple[Operand, str]:
    storage_class = parse_quoted_case(parser, enum_of(parser, "StorageClass"))
    return parser.operand(), storage_class


def _add_pointer(parser: OpParser, group: str, pointer: tuple[Operand, str], to: Type) -> None:
    parser.add_operands(group, [pointer[0]], pointer_type(to, pointer[1]))


def _parse_access(parser: OpParser, prefix: str = "") -> None:
    """An optional `["Volatile"]` or `["Aligned", 4]`."""
    if parser.accept("["):
        if "Aligned" in parse_enum_attribute(parser, f"{prefix}memory_access").split("|"):
            parser.expect(",")
            parse_named(parser, f"{prefix}alignment", parse_i32)
        parser.expect("]")


@parses("spirv.Load")
def parse_load(parser: OpParser) -> None:
    pointer = _parse_pointer(parser)
    _parse_access(parser)
    parser.attr_dict()
    value = parse_colon_type(parser)
    _add_pointer(parser, "ptr", pointer, value.type)
    parser.add_results("value", [value])


@parses("spirv.Store", _BLOCK_WRITE)
def parse_store(parser: OpParser) -> None:
    pointer = _parse_pointer(parser)
    parser.expect(",")
    value = parser.operand()
    if parser.form.name != _BLOCK_WRITE:
        _parse_access(parser)
    parser.add_operands("value", [value], [parse_colon_type(parser)])
    _add_pointer(parser, "ptr", pointer, _accessed(parser.form, value.type))


@parses("spirv.CopyMemory")
def parse_copy(parser: OpParser) -> None:
    target = _parse_pointer(parser)
    parser.expect(",")
    source = _parse_pointer(parser)
    _parse_access(parser)
    if parser.accept(","):
        _parse_access(parser, "source_")
    copied = parse_colon_type(parser).type
    parser.attr_dict()
    _add_pointer(parser, "target", target, copied)
    _add_pointer(parser, "source", source, copied)


def _accessed(form: Form, value: Type) -> Type:
    """What the pointer must point to. A block access moves a vector one lane at a time."""
    by_lane = form.name.startswith("spirv.INTEL.") and isinstance(value, VectorType)
    return types.member_type(value) if by_lane else value


@verifies("spirv.Load", "spirv.Store", "spirv.INTEL.SubgroupBlockRead", _BLOCK_WRITE)
def value_has_the_pointees_type(form: Form) -> Iterator[Finding]:
    value = form.optional_operand("value") or form.result
    if differ(pointee := pointee_of(form.operand("ptr").type), _accessed(form, value.type)):
        message = f"the value is {value.type}, but the pointer points to {pointee}"
        yield Finding("type-mismatch", value, message)


@verifies("spirv.CopyMemory")
def copy_is_between_equal_types(form: Form) -> Iterator[Finding]:
    target, source = (pointee_of(operand.type) for operand in form.operands)
    if differ(target, source):
        message = f"the source points to {source}, but the target points to {target}"
        yield Finding("type-mismatch", form.operand("source"), message)


def alignment_fault(form: Form, access: str, alignment: str) -> Finding | None:
    aligned = "Aligned" in flags(form, access)
    if aligned and alignment not in form.attributes:
        return Finding("missing-attribute", form.at(access), "an Aligned access needs an alignment")
    if not aligned and alignment in form.attributes:
        message = "only an Aligned access may have an alignment"
        return Finding("invalid-attribute", form.at(alignment), message)
    return None


@verifies("spirv.Load", "spirv.Store", "spirv.CopyMemory")
def alignment_goes_with_aligned_access(form: Form) -> Iterator[Finding]:
    if fault := alignment_fault(form, "memory_access", "alignment"):
        yield fault
    copies = form.name == "spirv.CopyMemory"
    if copies and (fault := alignment_fault(form, "source_memory_access", "source_alignment")):
        yield fault


def _step(op: Operation, composite: Type, index: Operand) -> Type | Finding:
    if types.members_of(composite) is None:
        return member_at(composite, None, index.span)
    if fault := origin_fault(op, index, "an index into a struct"):
        return fault
    number = integer_in(op, index)
    return UNKNOWN if number is None else member_at(composite, number, index.span)


@verifies_in_context("spirv.AccessChain", "spirv.PtrAccessChain", "spirv.InBoundsPtrAccessChain")
def chain_points_to_the_indexed_member(op: Operation, _: Context) -> Iterator[Finding]:
    base, result = op.form.operand("base_ptr").type, op.form.result
    if not types.is_pointer(base):
        return
    reached = pointee_of(base)
    for index in op.form.group("indices"):
        member = _step(op, reached, index)
        if isinstance(member, Finding):
            yield member
            return
        reached = member
    if differ(result.type, expected := pointer_type(reached, storage_class_of(base))):
        message = f"the result is {result.type}, but the indices lead to {expected}"
        yield Finding("type-mismatch", result, message)


@verifies(
    "spirv.ControlBarrier",
    "spirv.MemoryBarrier",
    "spirv.MemoryNamedBarrier",
    "spirv.EXT.AtomicFAdd",
    *(f"spirv.Atomic{update}" for update in _ATOMIC_UPDATES.split()),
)
def semantics_have_at_most_one_ordering(form: Form) -> Iterator[Finding]:
    name = "semantics" if "semantics" in form.attributes else "memory_semantics"
    given = flags(form, name)
    orderings = [ordering for ordering in _ORDERINGS if ordering in given]
    if len(orderings) > 1:
        message = f"at most one ordering may be set, but this has {' and '.join(orderings)}"
        yield Finding("invalid-attribute", form.at(name), message)


@verifies("spirv.EXT.EmitMeshTasks")
def payload_is_in_task_memory(form: Form) -> Iterator[Finding]:
    payload = form.optional_operand("payload")
    if payload and (storage := storage_class_of(payload.type)) != "TaskPayloadWorkgroupEXT":
        message = f"the payload must point to TaskPayloadWorkgroupEXT, not {storage}"
        yield Finding("memory-space-mismatch", payload, message)
