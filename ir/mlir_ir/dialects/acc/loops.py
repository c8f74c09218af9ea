"""The rules of acc.loop."""

from collections.abc import Iterator

from mlir_ir.dialects.acc.devices import ANY_DEVICE, devices, for_device
from mlir_ir.dialects.shared.operand_lists import one_for_each
from mlir_ir.dialects.shared.recipes import is_present
from mlir_ir.dialects.shared.regions import entry_block
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import integers
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context

_MODES = ("auto_", "independent", "seq")
_LEVELS = ("gang", "worker", "vector", "workerNumOperandsDeviceType", "vectorOperandsDeviceType")


def _repeated(listed: list[str]) -> str | None:
    return next((each for each in listed if listed.count(each) > 1), None)


@verifies("acc.loop")
def lists_have_matching_lengths(form: Form) -> Iterator[Finding]:
    lower, upper, steps = (len(form.group(each)) for each in ("lowerbound", "upperbound", "step"))
    if not lower == upper == steps:
        message = f"the lower bounds, upper bounds and steps number {lower}, {upper} and {steps}"
        yield Finding("count-mismatch", None, message)
    if upper:
        yield from one_for_each(form, "inclusiveUpperbound", "upperbound", optional=True)
    if form.group("gangOperands"):
        yield from one_for_each(form, "gangOperandsArgType", "gangOperands")
    depths, types = integers(form.attributes.get("collapse")), devices(form, "collapseDeviceType")
    if depths and len(depths) != len(types):
        message = f"collapse lists {len(depths)}, but collapseDeviceType lists {len(types)}"
        yield Finding("count-mismatch", form.at("collapse"), message)


@verifies("acc.loop")
def each_device_runs_the_loop_one_way(form: Form) -> Iterator[Finding]:
    for name in ("collapseDeviceType", *_LEVELS):
        if device := _repeated(devices(form, name)):
            yield Finding("invalid-attribute", form.at(name), f"{name} lists {device} twice")
    modes, parallel = devices(form, *_MODES), devices(form, *_LEVELS, "gangOperandsDeviceType")
    if device := _repeated(modes):
        message = f"the loop has more than one of auto_, independent and seq{for_device(device)}"
        yield Finding("invalid-attribute", None, message)
    elif ANY_DEVICE not in modes:
        message = "the loop needs auto_, independent or seq for #acc.device_type<none>"
        yield Finding("missing-attribute", None, message)
    for device in devices(form, "seq"):
        if device in parallel:
            message = f"the loop is seq{for_device(device)}, so it takes no gang, worker or vector"
            yield Finding("invalid-attribute", form.at("seq"), message)


def _is_loop(op: Operation) -> bool:
    return op.form.has_trait("LoopLikeOpInterface")


@verifies_in_context("acc.loop")
def loop_controls_or_holds_its_loops(op: Operation, _: Context) -> Iterator[Finding]:
    yield from is_present(op.regions[0], "loop's")
    controlled = bool(op.form.group("lowerbound"))
    if "unstructured" in op.form.attributes:
        if controlled:
            yield Finding("invalid-region", None, "an unstructured loop has no `control`")
        return
    if controlled or not entry_block(op.regions[0]):
        return
    needed, found, outer = max([1, *(integers(op.form.attributes.get("collapse")) or ())]), 0, op
    for each in op.regions[0].walk():
        if found == needed or not each.form.definition:
            return
        if _is_loop(each):
            if next(filter(_is_loop, each.ancestors())) is not outer:
                break
            found, outer = found + 1, each
    if found < needed:
        message = (
            f"with no `control`, this needs a nest of {counted(needed, 'loop')}, but has {found}"
        )
        yield Finding("invalid-region", None, message)
