"""How the rules of StableHLO, CHLO and Shardy are filed.

A rule gives only its first finding, so each of its steps may rely on those before it. One that
meets a hidden value raises UnreadableError, and then gives none.
"""

from collections.abc import Callable, Iterator
from functools import wraps
from itertools import islice
from typing import ParamSpec

from mlir_ir.findings import Finding, UnreadableError
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context, ContextRule, LocalRule, verifies, verifies_in_context

P = ParamSpec("P")
Findings = Iterator[Finding]
_Local = Callable[[Form], Findings]
_Contextual = Callable[[Operation, Context], Findings]


def first_fault(steps: Callable[P, Findings]) -> Callable[P, list[Finding]]:
    @wraps(steps)
    def run(*arguments: P.args, **keywords: P.kwargs) -> list[Finding]:
        try:
            return list(islice(steps(*arguments, **keywords), 1))
        except UnreadableError:
            return []

    return run


def rule(*names: str) -> Callable[[_Local], LocalRule]:
    """As `verifies`. A name without a dialect is StableHLO's."""
    return lambda steps: verifies(*_qualified(names))(first_fault(steps))


def rule_in_context(*names: str) -> Callable[[_Contextual], ContextRule]:
    return lambda steps: verifies_in_context(*_qualified(names))(first_fault(steps))


def _qualified(names: tuple[str, ...]) -> list[str]:
    return [name if "." in name else f"stablehlo.{name}" for name in names]
