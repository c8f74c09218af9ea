"""Warnings beyond the verifiers. A lint is the module that is named after its code.

Its docstring is its documentation: a summary line, reasons, and a fenced example that triggers it.
Unless it is about the whole document, it has `rule_for(form)`, which gives the rule to run on each
op of that form, or None.
"""

from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from types import ModuleType

from mlir_ir.model.form import Form
from mlir_ir.ods.hooks import ContextRule

# Each lint's code, and how the names of its ops start; None if it is about the whole document.
LINTS: dict[str, str | None] = {
    "misspelt-attribute": "",
    "unsupported-inst-data": "xegpu.",
    "subgroup-count-mismatch": "xegpu.dpas",
    "offset-out-of-bounds": "xegpu.",
    "unused-result": None,
}


def lints_for(form: Form) -> Sequence[ContextRule]:
    """The lints to run on each op of a valid form. It is asked once for each new form."""
    return [rule for rule_for in _lints_of(form.name) if (rule := rule_for(form))]


def documentation(code: str) -> str:
    """A lint's description, in Markdown."""
    return _module(code).__doc__ or ""


@cache
def _lints_of(op_name: str) -> list[Callable[[Form], ContextRule | None]]:
    return [
        _module(code).rule_for
        for code, prefix in LINTS.items()
        if prefix is not None and op_name.startswith(prefix)
    ]


def _module(code: str) -> ModuleType:
    return import_module(f"{__name__}.{code.replace('-', '_')}")
