"""An integer is shifted by its width or more.

The result is poison, and not zero. The amount is read as unsigned, so a negative one is too large.

```mlir
func.func @f(%a: i32) -> i32 {
  %n = arith.constant 32 : i32
  %s = arith.shli %a, %n : i32
  return %s : i32
}
```
"""

from collections.abc import Iterator

from mlir_analyzer.lints import Lint, ops_of
from mlir_ir.dialects.shared.constants import constant_integers
from mlir_ir.findings import Finding
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import bit_width, element_of
from mlir_ir.ods.hooks import Context

_OPS = ops_of(
    arith="shli shrsi shrui",
    index="shl shrs shru",
    llvm="shl ashr lshr",
    spirv="ShiftLeftLogical ShiftRightArithmetic ShiftRightLogical",
)
LINT = Lint("oversized-shift", "warning", _OPS)


@LINT.rule
def amount_is_less_than_the_width(op: Operation, _: Context) -> Iterator[Finding]:
    element, amount = element_of(op.form.result.type), op.operands[1]
    # No target has a wider index.
    width = 64 if element.text == "index" else bit_width(element)
    if amount and width:
        for number in constant_integers(amount):
            if not 0 <= number < width:
                message = f"shifting {element} by {number} gives poison; the most is {width - 1}"
                yield LINT.finding(op.form.operands[1], message)
                return
