"""#nvvm.target, and the ops that only some of its chips have."""

import re
from collections.abc import Mapping

from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.findings import Finding, either
from mlir_ir.model.attributes import ArrayAttr, DialectAttr, OpaqueAttr, StringAttr
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context, verifies_in_context, verifies_term

_CHIP = re.compile(r"sm_([0-9]{1,6})([af]?)")


def _each(chips: str, ops: str, prefix: str = "") -> dict[str, list[str]]:
    return {f"nvvm.{prefix}{name}": chips.split() for name in ops.split()}


_TENSOR_MEMORY = "alloc commit cp dealloc fence ld relinquish_alloc_permit st wait"
_TENSOR_PRODUCTS = "mma mma.block_scale mma.sp mma.sp.block_scale mma.ws mma.ws.sp"
_CLUSTER_REGISTERS = "ctaid.x ctaid.y ctaid.z nctaid.x nctaid.y ctarank"
# The chips that first have each op.
_FIRST_IN_22 = {
    **_each("sm_30", "shfl.sync"),
    **_each("sm_80", "redux.sync"),
    **_each("sm_90", "cluster.arrive.relaxed cluster.wait mapa"),
    **_each("sm_90", "tensor.shared.cluster.global wait_group", "cp.async.bulk."),
    **_each("sm_90", "aggr.smem.size clusterid.x", "read.ptx.sreg."),
    **_each("sm_90", _CLUSTER_REGISTERS, "read.ptx.sreg.cluster."),
    **_each("sm_90a", "fence.aligned commit.group.sync.aligned wait.group.sync.aligned", "wgmma."),
    **_each("sm_100", "query.cancel try.cancel", "clusterlaunchcontrol."),
    **_each("sm_100a sm_103a", "f4x4 f6x4 f8x4", "convert.f32x4.to."),
    **_each("sm_100a sm_101a", _TENSOR_MEMORY, "tcgen05."),
    **_each("sm_100a sm_110a", _TENSOR_PRODUCTS, "tcgen05."),
    **_each("sm_100a sm_101a sm_103a", "tcgen05.shift"),
}
_FIRST = {
    **_FIRST_IN_22,
    **_each("sm_75", "movmatrix"),
    **_each("sm_90a sm_100f sm_110f sm_120f", "tensormap.replace"),
    **_each("sm_100f sm_110f", f"{_TENSOR_MEMORY} {_TENSOR_PRODUCTS}", "tcgen05."),
    **_each("sm_101f sm_110f", "tcgen05.ld.red"),
    **_each("sm_100a sm_101a sm_103a sm_110a", "tcgen05.shift"),
}


@verifies_term("#nvvm.target")
@first_fault
def nvvm_target_is_complete(target: DialectAttr) -> Findings:
    level, linked = target.params["O"], target.params["link"]
    if level not in range(4):
        yield Finding("invalid-attribute", None, f"O must be 0 to 3, but is {level}")
    for name in "triple", "chip":
        if target.params[name] == "":
            yield Finding("invalid-attribute", None, f"the {name} cannot be empty")
    for file in linked.values if isinstance(linked, ArrayAttr) else ():
        if not isinstance(file, (StringAttr, OpaqueAttr)):
            yield Finding("invalid-attribute", None, f"link holds paths in quotes, not {file}")


@verifies_in_context(*_FIRST_IN_22, until="22")
@first_fault
def chip_has_the_op_in_22(op: Operation, _: Context) -> Findings:
    return _missing_from_chips(op, _FIRST_IN_22)


@verifies_in_context(*_FIRST, since="23")
@first_fault
def chip_has_the_op(op: Operation, _: Context) -> Findings:
    return _missing_from_chips(op, _FIRST)


def _missing_from_chips(op: Operation, first: Mapping[str, list[str]]) -> Findings:
    module = op.enclosing("gpu.module")
    targets = module.form.attr("targets", ArrayAttr) if module else None
    for target in targets.values if targets else ():
        if not isinstance(target, DialectAttr) or target.name != "nvvm.target":
            continue
        chip, wanted = target.params["chip"], first[op.name]
        if target.params["verifyTarget"] and not any(_includes(chip, it) for it in wanted):
            message = f"the module's target is {chip}, but {op.name} needs {either(wanted)}"
            yield Finding("wrong-parent", None, message)


def _includes(chip: str, other: str) -> bool:
    """A suffix ties the features to one chip (a), or to the later ones of its family (f)."""
    own, wanted = _CHIP.fullmatch(chip), _CHIP.fullmatch(other)
    if not own or not wanted:
        return True
    version, least = int(own[1]), int(wanted[1])
    if wanted[2] == "a":
        return chip == other
    if wanted[2] == "f":
        return bool(own[2]) and version // 10 == least // 10 and version >= least
    return version >= least
