"""What the compute, data and runtime constructs take, and where they may be."""

from collections.abc import Iterator

from mlir_ir.dialects.acc.devices import COMPUTE
from mlir_ir.dialects.shared import atomics
from mlir_ir.dialects.shared.nesting import operands_are_distinct, operands_come_from
from mlir_ir.dialects.shared.recipes import each_yield_gives
from mlir_ir.findings import Finding, Related
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context

_DATA = "dataClauseOperands"
_MAPPED = ("copyin", "create", "present", "nocreate", "attach", "deviceptr", "getdeviceptr")
_DECLARED = (
    *("copyin", "create", "present", "deviceptr", "getdeviceptr"),
    *("declare_device_resident", "declare_link"),
)
# The ops from which each construct's data operands come.
_SOURCES = {
    **dict.fromkeys((*COMPUTE, "acc.data"), _MAPPED),
    **dict.fromkeys(("acc.declare", "acc.declare_enter", "acc.declare_exit"), _DECLARED),
    "acc.enter_data": ("copyin", "create", "attach"),
    "acc.host_data": ("use_device",),
    "acc.update": ("update_device", "getdeviceptr"),
}

verifies("acc.atomic.write")(atomics.write_stores_the_pointee)
verifies_in_context("acc.atomic.read")(atomics.read_has_two_locations)
verifies_in_context("acc.atomic.update")(atomics.region_takes_the_pointee)
verifies_in_context("acc.atomic.update")(atomics.update_yields_the_new_value)
verifies_in_context("acc.atomic.capture")(atomics.capture_pairs_a_read_with_a_change)


@verifies_in_context(*_SOURCES)
def data_comes_from_a_data_clause(op: Operation, _: Context) -> Iterator[Finding]:
    yield from operands_come_from(op, [f"acc.{name}" for name in _SOURCES[op.name]], _DATA)


@verifies_in_context("acc.host_data", since="23")
def device_addresses_are_distinct(op: Operation, _: Context) -> Iterator[Finding]:
    yield from operands_are_distinct(op, "dataOperands", _DATA)


@verifies_in_context("acc.parallel", "acc.serial", "acc.loop")
def private_operands_come_from_their_clause(op: Operation, _: Context) -> Iterator[Finding]:
    for clause in ("private", "firstprivate", "reduction"):
        yield from operands_come_from(op, [f"acc.{clause}"], f"{clause}Operands")
        yield from operands_are_distinct(op, f"the {clause} clause", f"{clause}Operands")


@verifies_in_context("acc.parallel", "acc.serial", "acc.loop")
def construct_without_results_yields_nothing(op: Operation, _: Context) -> Iterator[Finding]:
    if not op.form.results:
        yield from each_yield_gives(op.regions[0], "acc.yield", [], op.name)


@verifies("acc.enter_data", "acc.exit_data", "acc.host_data", "acc.update")
@verifies("acc.declare", "acc.declare_enter", "acc.declare_exit")
def directive_has_data(form: Form) -> Iterator[Finding]:
    if not form.group(_DATA) and not form.operand_groups.get("token"):
        yield Finding("count-mismatch", None, f"{form.name} needs at least one of dataOperands")


@verifies("acc.data")
def data_region_has_a_clause(form: Form) -> Iterator[Finding]:
    if not form.operands and "defaultAttr" not in form.attributes:
        yield Finding("count-mismatch", None, "acc.data needs an operand or a defaultAttr")


@verifies("acc.set")
def setting_sets_something(form: Form) -> Iterator[Finding]:
    if not (
        form.group("defaultAsync") or form.group("deviceNum") or "device_type" in form.attributes
    ):
        yield Finding(
            "count-mismatch", None, "acc.set needs default_async, device_num or device_type"
        )


@verifies("acc.enter_data", "acc.exit_data", "acc.wait")
@verifies("acc.kernel_environment", since="23")
def queues_are_given_one_way(form: Form) -> Iterator[Finding]:
    suffix = "Only" if form.name == "acc.kernel_environment" else ""
    waits, device = form.group("waitOperands"), form.optional_operand("waitDevnum")
    if form.group("asyncOperand") and f"async{suffix}" in form.attributes:
        yield Finding("invalid-attribute", None, "async is given both with and without a value")
    if (waits or device) and f"wait{suffix}" in form.attributes and form.name != "acc.wait":
        yield Finding("invalid-attribute", None, "wait is given both with and without values")
    elif device and not waits and not suffix:
        yield Finding("invalid-operand", device, "wait_devnum needs queues to wait for")


@verifies_in_context("acc.init", "acc.shutdown", "acc.set")
def runtime_call_is_on_the_host(op: Operation, _: Context) -> Iterator[Finding]:
    if outer := next(
        (each for each in op.ancestors() if each.name in (*COMPUTE, "acc.loop")), None
    ):
        message = f"{op.name} runs on the host, so it cannot be inside {outer.name}"
        yield Finding("wrong-parent", None, message, related=Related(outer, "it is inside this"))
