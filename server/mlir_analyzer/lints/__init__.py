"""Warnings beyond the verifiers. A lint is the module that is named after its code.

Its docstring is its documentation: a summary line, reasons, and a fenced example that triggers it.
Unless it is about the whole document, it has `rule_for(form)`, which gives the rule to run on each
op of that form, or None. A lint in a dialect's folder is loaded and asked only for that dialect.
"""

import os
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import get_args

from mlir_ir.codes import Code
from mlir_ir.model.form import Form
from mlir_ir.ods.hooks import ContextRule

# Each lint's code and its dialect, which is "" for one on any op. pkgutil is slow to import.
LINTS = {
    code: os.path.relpath(folder, __path__[0]).strip(".")
    for folder, _, names in os.walk(__path__[0])
    for code in get_args(Code)
    if f"{code.replace('-', '_')}.py" in names
}


def lints_for(form: Form) -> Sequence[ContextRule]:
    """The lints to run on each op of a valid form. It is asked once for each new form."""
    return [rule for rule_for in _lints_of(form.name.partition(".")[0]) if (rule := rule_for(form))]


def documentation(code: str) -> str:
    """A lint's description, in Markdown."""
    return _module(code).__doc__ or ""


@cache
def _lints_of(dialect: str) -> list[Callable[[Form], ContextRule | None]]:
    modules = (_module(code) for code, own in LINTS.items() if own in ("", dialect))
    return [module.rule_for for module in modules if hasattr(module, "rule_for")]


def _module(code: str) -> ModuleType:
    return import_module(".".join(filter(None, (__name__, LINTS[code], code.replace("-", "_")))))
