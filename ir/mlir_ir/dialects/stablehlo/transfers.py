"""Sending to and receiving from another process, or the host."""

from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.stablehlo.numbers import numbers, parameters
from mlir_ir.dialects.stablehlo.rules import rule
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import ArrayAttr
from mlir_ir.model.form import Form
from mlir_ir.model.types import type_name

_BETWEEN_DEVICES = 1
_WITH_THE_HOST = {"stablehlo.send": 2, "stablehlo.recv": 3}


@rule("infeed", "recv")
def results_end_with_the_only_token(form: Form) -> Findings:
    tokens = [type_name(each.type) == "stablehlo.token" for each in form.results]
    if tokens != [False] * (len(tokens) - 1) + [True]:
        yield Finding("invalid-type", None, f"{form.name} gives tensors and then one token")
    layouts = form.attr("layout", ArrayAttr)
    if layouts and len(layouts.values) != len(tokens) - 1:
        message = (
            f"there are {counted(len(tokens) - 1, 'tensor')}, but {len(layouts.values)} layouts"
        )
        yield Finding("count-mismatch", form.at("layout"), message)


@rule(*_WITH_THE_HOST)
def channel_goes_the_right_way(form: Form) -> Findings:
    host = any(numbers(form, "is_host_transfer").values)
    wanted = _WITH_THE_HOST[form.name] if host else _BETWEEN_DEVICES
    if (kind := parameters(form, "channel_handle")["type"]) != wanted:
        peer = "the host" if host else "another device"
        message = f"{form.name} with {peer} needs a channel of type {wanted}, not {kind}"
        yield Finding("invalid-attribute", form.at("channel_handle"), message)
