"""The kinds of quick fix, one module for each."""

from collections.abc import Sequence
from typing import NamedTuple

from mlir_ir.syntax.edits import TextEdit


class QuickFix(NamedTuple):
    """`safe` means that the author can have meant nothing else, so it may be applied unseen."""

    title: str
    edits: Sequence[TextEdit]
    safe: bool = False
