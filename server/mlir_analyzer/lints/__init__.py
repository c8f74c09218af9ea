"""Warnings beyond the verifiers."""

from collections.abc import Sequence

from mlir_ir.model.form import Form
from mlir_ir.ods.hooks import ContextRule


def lints_for(form: Form) -> Sequence[ContextRule]:
    """The lints to run on each op of a valid form. It is asked once for each new form."""
    return ()
