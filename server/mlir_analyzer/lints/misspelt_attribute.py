"""An attribute's name is one slip away from a name that means something on this op.

MLIR lets any op carry attributes that it does not know, and ignores them. So a misspelt cache hint
or layout is accepted, and has no effect. A name is left alone if it has fewer than four characters,
or if the op also has the name that it resembles.

```mlir
func.func @f(%tile: !xegpu.tensor_desc<8x16xf16>) {
  xegpu.prefetch_nd %tile[0, 0] {l1_hnt = #xegpu.cache_hint<cached>}
    : !xegpu.tensor_desc<8x16xf16>
  return
}
```
"""

from collections.abc import Iterator
from functools import lru_cache

from mlir_analyzer.lints import Lint
from mlir_ir.findings import Finding, Fix
from mlir_ir.model.definitions import OpDef
from mlir_ir.model.form import Form
from mlir_ir.ods.groups import SEGMENT_NAMES
from mlir_ir.ods.hooks import ContextRule, verifies_attribute
from mlir_ir.slips import slips_among

LINT = Lint("misspelt-attribute", "warning")


@LINT.rule_for
def rule_for(form: Form) -> ContextRule | None:
    if not form.attributes or not form.definition:
        return None
    declared = _declared(form.definition)
    if declared.issuperset(form.attributes):
        return None
    findings = [it for name in form.attributes if name not in declared for it in _slip(form, name)]
    return (lambda op, context: findings) if findings else None


def _meant_names(form: Form, name: str) -> list[str]:
    """The names that an attribute's name may be a slip for."""
    assert form.definition
    real = _declared(form.definition)
    if "." in name:
        real = real.union(verifies_attribute.names(form.release))
    if getattr(form.attributes.get(name), "name", "") in ("xegpu.layout", "xegpu.slice"):
        real |= {f"layout_result_{index}" for index in range(len(form.results))}
        real |= {f"layout_operand_{index}" for index in range(len(form.operands))}
    return [] if name in real else [it for it in _slips(name, real) if it not in form.attributes]


@lru_cache(maxsize=1024)
def _slips(name: str, real: frozenset[str]) -> list[str]:
    return sorted(slips_among(name, real))


@lru_cache(maxsize=4096)
def _declared(definition: OpDef) -> frozenset[str]:
    return frozenset((*(field.name for field in definition.attributes), *SEGMENT_NAMES))


def _slip(form: Form, name: str) -> Iterator[Finding]:
    meant, value = _meant_names(form, name), form.at(name)
    start = form.text.rfind(name, 0, value[0] + len(name)) if meant and value else -1
    if start >= 0:
        message = f"{name} means nothing to {form.name}, so MLIR ignores it"
        yield Finding(
            LINT.code,
            (start, start + len(name)),
            f"{message}; did you mean {' or '.join(meant)}?",
            LINT.severity,
            fix=Fix(f"Change to {meant[0]}", meant[0]),
        )
