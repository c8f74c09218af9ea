"""The generations of Intel's GPUs that a kernel is for, and what Xe3 adds to `xe2`.

Xe3 has Xe2's block accesses and dpas. The figures of its scaled dpas are those of LLVM 23.
"""

from mlir_ir.model.attributes import ArrayAttr, DialectAttr
from mlir_ir.model.operation import Operation

GENERATIONS = {"pvc": "Xe2", "bmg": "Xe2", "cri": "Xe3"}
HAS_SCALED_DPAS = ("Xe3",)
SCALED_DPAS_ROWS = (8,)
# K, for each type that A and B may have. N is that of the plain dpas.
SCALED_DPAS_DEPTHS = {"f8E4M3FN": 32, "f8E5M2": 32, "f4E2M1FN": 64}


def chips_of(op: Operation) -> list[str]:
    """Those that the targets of the `gpu.module` around an op name. The default is bmg."""
    module = op.enclosing("gpu.module")
    targets = module.form.attr("targets", ArrayAttr) if module else None
    chips = [
        target.params.get("chip")
        for target in (targets.values if targets else ())
        if isinstance(target, DialectAttr) and target.name == "xevm.target"
    ]
    return [chip.lower() for chip in chips if isinstance(chip, str)]


def generations_of(op: Operation) -> list[str]:
    """Those of its chips that are known, or every one if it names no chip."""
    chips = chips_of(op) or GENERATIONS
    return sorted({GENERATIONS[chip] for chip in chips if chip in GENERATIONS})
