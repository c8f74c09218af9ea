"""The chip that a `gpu.module` targets has no instruction for an op.

`xegpu.dpas_mx` needs Xe3 (`cri`), so it cannot run on Xe2 (`pvc` or `bmg`). An `#xevm.target` is
for `bmg` unless it says otherwise. A module with no target, or with another chip, is not judged.

```mlir
gpu.module @kernels [#xevm.target<chip = "pvc">] {
  func.func @f(%a: vector<8x32xf8E5M2>, %b: vector<32x16xf8E5M2>) -> vector<8x16xf32> {
    %c = xegpu.dpas_mx %a, %b : (vector<8x32xf8E5M2>, vector<32x16xf8E5M2>) -> vector<8x16xf32>
    return %c : vector<8x16xf32>
  }
}
```
"""

from collections.abc import Iterator

from mlir_analyzer.lints import Lint
from mlir_ir.dialects.xegpu.chips import GENERATIONS, HAS_SCALED_DPAS, chips_of
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context, ContextRule

LINT = Lint("unsupported-on-chip", "warning")


@LINT.rule_for
def rule_for(form: Form) -> ContextRule | None:
    return _chip_has_a_scaled_dpas if form.name == "xegpu.dpas_mx" else None


def _chip_has_a_scaled_dpas(op: Operation, _: Context) -> Iterator[Finding]:
    for chip in chips_of(op):
        if chip in GENERATIONS and GENERATIONS[chip] not in HAS_SCALED_DPAS:
            needed = " or ".join(HAS_SCALED_DPAS)
            message = f"{op.name} needs {needed}, but the target {chip} is {GENERATIONS[chip]}"
            yield LINT.finding(None, message)
            return
