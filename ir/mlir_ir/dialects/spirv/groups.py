"""Ops that the invocations of a workgroup or a subgroup run together."""

from collections.abc import Iterator

from mlir_ir.dialects.spirv.constants import CONSTANT, REFERENCE, integer_in, origin_fault
from mlir_ir.dialects.spirv.modules import enclosing_module
from mlir_ir.dialects.spirv.target import target_env, triple_of
from mlir_ir.dialects.spirv.types import lane_count
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import IntegerType
from mlir_ir.ods.enums import case
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context


def _named(prefix: str, suffixes: str) -> list[str]:
    return [f"spirv.{prefix}{suffix}" for suffix in suffixes.split()]


_REDUCTIONS = _named(
    "GroupNonUniform",
    "FAdd FMax FMin FMul IAdd IMul SMax SMin UMax UMin"
    " BitwiseAnd BitwiseOr BitwiseXor LogicalAnd LogicalOr LogicalXor",
)
_SHUFFLES = _named("GroupNonUniform", "Shuffle ShuffleDown ShuffleUp ShuffleXor")


@verifies(
    *_REDUCTIONS,
    *_SHUFFLES,
    *_named("GroupNonUniform", "Ballot BallotFindLSB BallotFindMSB Broadcast Elect RotateKHR"),
    *_named("Group", "Broadcast FAdd FMax FMin IAdd SMax SMin UMax UMin"),
    *_named("KHR.Group", "FMul IMul"),
    until="22",
)
def scope_is_a_group(form: Form) -> Iterator[Finding]:
    """Later tables declare this."""
    if (scope := case(form, "execution_scope")) and scope not in ("Workgroup", "Subgroup"):
        message = f"the execution scope must be Workgroup or Subgroup, but is {scope}"
        yield Finding("invalid-attribute", form.at("execution_scope"), message)


@verifies(*_REDUCTIONS)
def clustered_reduction_has_a_size(form: Form) -> Iterator[Finding]:
    if case(form, "group_operation") == "ClusteredReduce" and not form.group("cluster_size"):
        message = "ClusteredReduce needs a cluster_size"
        yield Finding("count-mismatch", form.at("group_operation"), message)


@verifies_in_context(*_REDUCTIONS, "spirv.GroupNonUniformRotateKHR")
def cluster_size_is_a_constant_power_of_two(op: Operation, _: Context) -> Iterator[Finding]:
    for size in op.form.group("cluster_size"):
        number = integer_in(op, size)
        if fault := origin_fault(op, size, "a cluster size"):
            yield fault
        elif number is not None and (number % 2**32).bit_count() != 1:
            message = f"a cluster size must be a power of two, but this is {number}"
            yield Finding("invalid-operand", size, message)


@verifies(*_SHUFFLES)
def shuffle_lane_is_not_signed(form: Form) -> Iterator[Finding]:
    lane = form.operands[-1]
    if isinstance(lane.type, IntegerType) and lane.type.signedness == "si":
        yield Finding("invalid-type", lane, f"this must be signless or unsigned, not {lane.type}")


@verifies("spirv.GroupBroadcast")
def local_id_has_at_most_three_dimensions(form: Form) -> Iterator[Finding]:
    local_id = form.operand("localid")
    if (count := lane_count(local_id.type)) > 3:
        yield Finding("shape-mismatch", local_id, f"a local id has at most 3 lanes, not {count}")


@verifies_in_context("spirv.GroupNonUniformBroadcast")
def broadcast_id_is_constant_before_1_5(op: Operation, _: Context) -> Iterator[Finding]:
    if not all(each.form.valid for each in op.ancestors()):
        return
    module = enclosing_module(op)
    target = target_env(module) if module else None
    if target and triple_of(target).params["version"] >= "v1.5":
        return
    role = "before SPIR-V 1.5, the id"
    if fault := origin_fault(op, op.form.operand("id"), role, (CONSTANT, REFERENCE)):
        yield fault
