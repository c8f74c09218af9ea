"""A buffer is used after its `memref.dealloc`.

That includes a second `memref.dealloc`. Only uses that always follow it are reported: those later
in its block, or inside such ops. An op that reads only the buffer's shape is fine.

```mlir
func.func @f(%i: index) -> f32 {
  %m = memref.alloc() : memref<4xf32>
  memref.dealloc %m : memref<4xf32>
  %x = memref.load %m[%i] : memref<4xf32>
  return %x : f32
}
```
"""

from collections.abc import Iterator

from mlir_analyzer.lints import Lint
from mlir_ir.findings import Finding, Related
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context

LINT = Lint("use-after-dealloc", "warning", ("memref.dealloc",))


@LINT.rule
def buffer_is_not_used_again(op: Operation, context: Context) -> Iterator[Finding]:
    buffer = op.operands[0]
    later = [it for it in context.users(buffer) if _touches_it_after(it, op)] if buffer else []
    if buffer and later:
        user = min(later, key=lambda each: each.segment.order)
        at = user.form.operands[user.operands.index(buffer)]
        finding = LINT.finding(at, f"{buffer.reference} is used after it was deallocated")
        yield finding._replace(owner=user, related=Related(op, "deallocated here"))


def _touches_it_after(user: Operation, dealloc: Operation) -> bool:
    form = user.form
    if user.segment.order <= dealloc.segment.order or not (form.valid and form.definition):
        return False
    follows = any(each.block is dealloc.block for each in (user, *user.ancestors()))
    return follows and not form.has_trait("NoMemoryEffect")
