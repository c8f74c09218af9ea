"""An op has no effects, and nothing uses its results.

The op can be deleted, unless a later op names the wrong value. The editor fades it, and `check`
reports it only when asked to.

```mlir
func.func @f(%a: i32) -> i32 {
  %twice = arith.addi %a, %a : i32
  return %a : i32
}
```
"""

from collections.abc import Iterator

from mlir_analyzer.lints import Lint
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.document import Document

LINT = Lint("unused-result", "hint", fades=True)


@LINT.document_rule
def results_are_used(document: Document) -> Iterator[Diagnostic]:
    for op in document.unused():
        name, start = op.names[0], document.source.span(op.segment)[0]
        message = f"{name} is never used, and {op.name} has no other effect"
        end = start + len(name)
        yield Diagnostic(start, end, LINT.severity, LINT.code, message, subject=op, cause=op)
