"""An `expand_shape` lists a size that its result's type does not have.

Some passes read the list and others the type, so they disagree on the shape. That includes an
operand where the type has a number. From MLIR 23 on this is an error.

```mlir
func.func @f(%t: tensor<24xf32>) -> tensor<4x6xf32> {
  %e = tensor.expand_shape %t [[0, 1]] output_shape [3, 8] : tensor<24xf32> into tensor<4x6xf32>
  return %e : tensor<4x6xf32>
}
```
"""

from mlir_analyzer.lints import Lint
from mlir_ir.dialects.shared.reshapes import dynamic_output_fault, static_output_fault
from mlir_ir.model.form import Form
from mlir_ir.ods.hooks import ContextRule

LINT = Lint("contradictory-output-shape", "warning", ("tensor.expand_shape", "memref.expand_shape"))


@LINT.rule_for
def rule_for(form: Form) -> ContextRule | None:
    fault = static_output_fault(form) or dynamic_output_fault(form)
    return (lambda *_: [LINT.finding(fault.at, fault.message)]) if fault else None
