"""Quick fixes: one module for each kind, which `quick_fixes` chooses among by a finding's code."""

from collections.abc import Sequence
from typing import NamedTuple

from mlir_ir.syntax.edits import TextEdit


class QuickFix(NamedTuple):
    """`safe` means that the author can have meant nothing else. A guess at a spelling never is."""

    title: str
    edits: Sequence[TextEdit]
    safe: bool = False
