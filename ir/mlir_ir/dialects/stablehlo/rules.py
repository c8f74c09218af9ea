"""How the rules of StableHLO, CHLO and Shardy are filed. Each gives only its first finding."""

from collections.abc import Callable

from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context, ContextRule, LocalRule, verifies, verifies_in_context

__all__ = ["Findings", "first_fault", "rule", "rule_in_context"]

_Local = Callable[[Form], Findings]
_Contextual = Callable[[Operation, Context], Findings]


def rule(*names: str) -> Callable[[_Local], LocalRule]:
    """As `verifies`. A name without a dialect is StableHLO's."""
    return lambda steps: verifies(*_qualified(names))(first_fault(steps))


def rule_in_context(*names: str) -> Callable[[_Contextual], ContextRule]:
    return lambda steps: verifies_in_context(*_qualified(names))(first_fault(steps))


def _qualified(names: tuple[str, ...]) -> list[str]:
    return [name if "." in name else f"stablehlo.{name}" for name in names]
