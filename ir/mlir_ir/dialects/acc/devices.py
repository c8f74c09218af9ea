"""The rules on clauses that can be given once for each device type."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.operand_lists import one_for_each
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import ArrayAttr, DialectAttr, integers
from mlir_ir.model.form import Form
from mlir_ir.ods.hooks import verifies

COMPUTE = ("acc.parallel", "acc.serial", "acc.kernels")
ANY_DEVICE = "none"
# MLIR's searches for clauses that conflict stop before its last device type.
UNCHECKED_DEVICE = "radeon"
_SINGLE = ("asyncOperands", "numWorkers", "vectorLength", "workerNumOperands", "vectorOperands")
_SEGMENTED = ("numGangs", "waitOperands", "gangOperands", "tileOperands")
_GANG_DIMENSIONS = 3


def devices(form: Form, *attributes: str) -> list[str]:
    lists = filter(None, (form.attr(name, ArrayAttr) for name in attributes))
    listed = (each for array in lists for each in array.values if isinstance(each, DialectAttr))
    return [each.params["value"] for each in listed if each.name == "acc.device_type"]


def for_device(device: str) -> str:
    return "" if device == ANY_DEVICE else f" for {device}"


@verifies(*COMPUTE, "acc.loop", "acc.update")
def each_value_has_a_device_type(form: Form) -> Iterator[Finding]:
    for group in filter(form.operand_groups.get, _SINGLE):
        yield from one_for_each(form, f"{group}DeviceType", group)
    for group in _SEGMENTED:
        sizes = integers(form.attributes.get(f"{group}Segments")) or ()
        count, types = (
            len(form.operand_groups.get(group, ())),
            form.attr(f"{group}DeviceType", ArrayAttr),
        )
        if sum(sizes) != count:
            message = f"{group}Segments adds up to {sum(sizes)}, but {group} has {count}"
            yield Finding("count-mismatch", form.at(f"{group}Segments"), message)
        elif (types or count) and (listed := len(types.values) if types else 0) != len(sizes):
            message = (
                f"{group} has {counted(listed, 'device type')} for {counted(len(sizes), 'list')}"
            )
            yield Finding("count-mismatch", form.at(f"{group}DeviceType"), message)
        elif group == "numGangs" and (most := max(sizes, default=0)) > _GANG_DIMENSIONS:
            message = f"num_gangs has {most} dimensions, but may have {_GANG_DIMENSIONS}"
            yield Finding("count-mismatch", None, message)


@verifies(*COMPUTE, "acc.data", "acc.update")
def clause_is_bare_or_has_values(form: Form) -> Iterator[Finding]:
    for clause in ("async", "wait"):
        valued = devices(form, f"{clause}OperandsDeviceType")
        for device in devices(form, f"{clause}Only"):
            if device in valued and device != UNCHECKED_DEVICE:
                message = f"{clause} is given both with and without values{for_device(device)}"
                yield Finding("invalid-attribute", None, message)
