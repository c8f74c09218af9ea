"""Warnings beyond the verifiers. Each module here that has no leading `_` is one lint.

It is named after its code, and has a `LINT`. Its docstring is its documentation: a summary line,
reasons, and a fenced example that triggers it. One in a dialect's folder is loaded only for that
dialect.
"""

import os
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from importlib import import_module
from types import ModuleType

from mlir_ir.codes import LintCode
from mlir_ir.findings import Finding, Severity, Span, Spanned
from mlir_ir.model.form import Form
from mlir_ir.ods.hooks import ContextRule

_Chooser = Callable[[Form], ContextRule | None]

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
    """`ops` are those that it is about; none means all. One without a rule is on the document."""

    def __init__(self, code: str, severity: Severity, ops: Collection[str] = ()) -> None:
        self.code = LintCode(code)
        self.severity = severity
        self.ops = ops
        self.choose: _Chooser | None = None

    def rule(self, rule: ContextRule) -> ContextRule:
        """Decorates the rule to run on each of its ops."""
        self.choose = lambda _: rule
        return rule

    def rule_for(self, choose: _Chooser) -> _Chooser:
        """Decorates a function that picks the rule for a form, so that most ops need none."""
        self.choose = choose
        return choose

    def finding(self, at: Spanned | Span | None, message: str) -> Finding:
        return Finding(self.code, at, message, self.severity)


def lints_for(form: Form) -> Sequence[ContextRule]:
    """The lints to run on each op of a valid form. It is asked once for each new form."""
    return [rule for choose in _choosers(form.name) if (rule := choose(form))]


def documentation(code: str) -> str:
    """A lint's description, in Markdown."""
    return _module(code).__doc__ or ""


@lru_cache(maxsize=4096)
def _choosers(op: str) -> list[_Chooser]:
    codes = (code for code, dialect in LINTS.items() if dialect in ("", op.partition(".")[0]))
    lints: list[Lint] = [_module(code).LINT for code in codes]
    return [it.choose for it in lints if it.choose and (op in it.ops or not it.ops)]


def _module(code: str) -> ModuleType:
    return import_module(".".join(filter(None, (__name__, LINTS[code], code.replace("-", "_")))))
