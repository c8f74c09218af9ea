"""Rules that give only their first finding, so that each step may rely on those before it.

One that meets a hidden value raises UnreadableError, and then gives none.
"""

from collections.abc import Callable, Iterator
from functools import wraps
from itertools import islice
from typing import ParamSpec

from mlir_ir.findings import Finding, UnreadableError

P = ParamSpec("P")
Findings = Iterator[Finding]


def first_fault(steps: Callable[P, Findings]) -> Callable[P, list[Finding]]:
    @wraps(steps)
    def run(*arguments: P.args, **keywords: P.kwargs) -> list[Finding]:
        try:
            return list(islice(steps(*arguments, **keywords), 1))
        except UnreadableError:
            return []

    return run
