"""Warnings beyond the verifiers. Each module here that has no leading `_` is one lint.

It is named after its code, and has a `LINT`. Its docstring is its documentation: a summary line,
reasons, and a fenced example that triggers it. One in a dialect's folder is loaded only for that
dialect.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterable
from functools import cache, lru_cache
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from mlir_ir.codes import LintCode
from mlir_ir.findings import Finding, Severity, Span, Spanned
from mlir_ir.model.context import ContextRule, RuleChooser

if TYPE_CHECKING:
    from mlir_ir.analysis.diagnostics import Diagnostic
    from mlir_ir.analysis.document import Document

_DocumentRule = Callable[["Document"], Iterable["Diagnostic"]]

# Each lint's code and its dialect, which is "" for one on any op. pkgutil is slow to import.
LINTS = dict(
    sorted(
        (
            name.removesuffix(".py").replace("_", "-"),
            os.path.relpath(folder, __path__[0]).strip("."),
        )
        for folder, _, names in os.walk(__path__[0])
        for name in names
        if name.endswith(".py") and not name.startswith("_")
    )
)


class Lint:
    """`ops` are those that it is about; none means all. An editor dims the text that it `fades`."""

    def __init__(
        self, code: str, severity: Severity, ops: Collection[str] = (), fades: bool = False
    ) -> None:
        self.code = LintCode(code)
        self.severity = severity
        self.ops = ops
        self.fades = fades
        self.choose: RuleChooser | None = None
        self.on_document: _DocumentRule | None = None

    def rule(self, rule: ContextRule) -> ContextRule:
        """Decorates the rule to run on each of its ops."""
        self.choose = lambda _: rule
        return rule

    def rule_for(self, choose: RuleChooser) -> RuleChooser:
        """Decorates a function that picks the rule for a form, so that most ops need none."""
        self.choose = choose
        return choose

    def document_rule(self, rule: _DocumentRule) -> _DocumentRule:
        """Decorates a rule on the whole document, which `check` runs only when asked to."""
        self.on_document = rule
        return rule

    def finding(self, at: Spanned | Span | None, message: str) -> Finding:
        return Finding(self.code, at, message, self.severity)


def ops_of(**mnemonics: str) -> set[str]:
    """`ops_of(arith="shli shrsi")` is arith.shli and arith.shrsi."""
    return {f"{dialect}.{name}" for dialect, names in mnemonics.items() for name in names.split()}


@lru_cache(maxsize=4096)
def lints_for(op: str) -> list[RuleChooser]:
    """Each is asked once about each new valid form of the op."""
    codes = (code for code, dialect in LINTS.items() if dialect in ("", op.partition(".")[0]))
    return [it.choose for it in map(_lint, codes) if it.choose and (op in it.ops or not it.ops)]


def document_lints(
    document: Document, wanted: Callable[[str], bool] = lambda code: True
) -> list[Diagnostic]:
    """The findings of the lints on the whole document, of those whose code is `wanted`."""
    lints = (_lint(code) for code, dialect in LINTS.items() if not dialect and wanted(code))
    return [each for it in lints if it.on_document for each in it.on_document(document)]


@cache
def fades(code: str) -> bool:
    return code in LINTS and _lint(code).fades


def documentation(code: str) -> str:
    """A lint's description, in Markdown."""
    return _module(code).__doc__ or ""


def _lint(code: str) -> Lint:
    lint: Lint = _module(code).LINT
    return lint


@cache
def _module(code: str) -> ModuleType:
    return import_module(".".join(filter(None, (__name__, LINTS[code], code.replace("-", "_")))))
