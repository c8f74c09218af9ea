"""The layouts of a dpas's matrices disagree on the number of subgroups.

One workgroup runs the whole product, so the sizes in `sg_layout` must multiply to the same number
for A, B, the accumulator and the result. A grid of one is fine, since every subgroup then gets the
whole matrix. An operand's layout is read from the dpas, or else from the op that makes the operand,
through any `scf.for` that carries it.

```mlir
#a = #xegpu.layout<sg_layout = [4, 4], sg_data = [32, 32]>
#b = #xegpu.layout<sg_layout = [4, 2], sg_data = [32, 64]>
func.func @f(%a: vector<128x32xf16>, %b: vector<32x128xf16>) -> vector<128x128xf32> {
  %c = xegpu.dpas %a, %b {layout_a = #a, layout_b = #b}
    : vector<128x32xf16>, vector<32x128xf16> -> vector<128x128xf32>
  return %c : vector<128x128xf32>
}
```
"""

from collections import Counter
from collections.abc import Iterator
from math import prod

from mlir_analyzer.lints import Lint
from mlir_analyzer.lints.xegpu._dpas_layouts import Matrix, matrices
from mlir_ir.dialects.xegpu.distribution import PRODUCTS
from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import Shape, dims
from mlir_ir.ods.hooks import Context, ContextRule

LINT = Lint("subgroup-count-mismatch", "warning")


@LINT.rule_for
def rule_for(form: Form) -> ContextRule | None:
    return _matrices_share_one_workgroup if form.name in PRODUCTS else None


def _matrices_share_one_workgroup(op: Operation, context: Context) -> Iterator[Finding]:
    counts = [(it, count) for it in matrices(op, context) if (count := prod(_grid(it))) > 1]
    tally = Counter(count for _, count in counts)
    if len(tally) > 1:
        usual = tally.most_common(1)[0][0]
        odd = next(matrix for matrix, count in counts if count != usual)
        other = next(matrix for matrix, count in counts if count == usual)
        message = f"the layout of {_worded(odd)}, but that of {_worded(other)}"
        yield LINT.finding(odd.at, message)


def _grid(matrix: Matrix) -> Shape:
    return matrix.layout.unsliced.sg_layout or ()


def _worded(matrix: Matrix) -> str:
    grid = _grid(matrix)
    return f"{matrix.role} has {counted(prod(grid), 'subgroup')} ({dims(grid)})"
