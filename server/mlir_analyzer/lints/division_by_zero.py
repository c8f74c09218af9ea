"""An integer is divided by a constant zero.

The behaviour is undefined, so a compiler may remove all the code around it. A vector needs only one
zero.

```mlir
func.func @f(%a: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %q = arith.divsi %a, %zero : i32
  return %q : i32
}
```
"""

from collections.abc import Iterator

from mlir_analyzer.lints import Lint, ops_of
from mlir_ir.dialects.shared.constants import constant_integers
from mlir_ir.findings import Finding
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context

_OPS = ops_of(
    arith="divsi divui remsi remui ceildivsi ceildivui floordivsi",
    index="divs divu rems remu ceildivs ceildivu floordivs",
    llvm="sdiv udiv srem urem",
    spirv="SDiv UDiv SRem SMod UMod",
)
LINT = Lint("division-by-zero", "warning", _OPS)


@LINT.rule
def divisor_is_not_zero(op: Operation, _: Context) -> Iterator[Finding]:
    divisor = op.operands[1]
    if divisor and 0 in (numbers := constant_integers(divisor)):
        has = "is" if len(numbers) == 1 else "has a"
        message = f"{divisor.reference} {has} zero, and dividing by that is undefined"
        yield LINT.finding(op.form.operands[1], message)
