"""Which findings a project wants, and how seriously it takes each."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple, get_args

from mlir_analyzer.lints import LINTS
from mlir_ir.codes import FixedCode
from mlir_ir.findings import Severity

if TYPE_CHECKING:
    from mlir_ir.analysis.diagnostics import Diagnostic

CODES: tuple[str, ...] = (*get_args(FixedCode), *LINTS)
# Stands for every code in a selection.
ALL = "all"
# These say that a file was not fully checked, which no setting may hide.
UNCONDITIONAL = frozenset({"internal-error", "opt-failure"})


class Rules(NamedTuple):
    """`select` is None for the default codes, to which `extend_select` adds. `ignore` wins."""

    select: frozenset[str] | None = None
    extend_select: frozenset[str] = frozenset()
    ignore: frozenset[str] = frozenset()
    severity: Mapping[str, Severity] = {}

    def asks_for(self, code: str) -> bool:
        """Whether a code is wanted by name, and not merely by default."""
        if self.select is None and code in self.severity:
            return self.allows(code)
        named = self.extend_select | (self.select or frozenset())
        return not named.isdisjoint((code, ALL)) and self.allows(code)

    def allows(self, code: str) -> bool:
        if code in UNCONDITIONAL:
            return True
        names = code, ALL
        selected = self.select is None or not (self.select | self.extend_select).isdisjoint(names)
        return selected and self.ignore.isdisjoint(names)

    def overridden(
        self, select: Iterable[str] | None, extend_select: Iterable[str], ignore: Iterable[str]
    ) -> Rules:
        """With the command line's choices, which win over the configuration's."""
        base = self if select is None else Rules(frozenset(select), severity=self.severity)
        return base._replace(
            extend_select=base.extend_select.union(extend_select),
            ignore=base.ignore.difference(extend_select).union(ignore),
        )

    def applied(self, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
        if self == DEFAULT_RULES:
            return diagnostics
        return [self._graded(each) for each in diagnostics if self.allows(each.code)]

    def _graded(self, diagnostic: Diagnostic) -> Diagnostic:
        if diagnostic.expected or diagnostic.code in UNCONDITIONAL:
            return diagnostic
        return diagnostic._replace(severity=self.severity.get(diagnostic.code, diagnostic.severity))


DEFAULT_RULES = Rules()
