"""What a rule that needs an op's surroundings is given."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from mlir_ir.findings import Finding
from mlir_ir.model.attributes import SymbolRefAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation, Value


class Context(Protocol):
    """A rule's view past its own op. What it asks for is watched, so that edits rerun the rule.

    Without asking, a rule may read its op's ancestors, everything in its op's regions, and the
    `type`, `block` and `op.form` of its own operands. That of a symbol table must ask for the
    `contents` of the functions in it.
    """

    def definition(self, value: Value) -> Operation | None:
        """The op that defines any value, with its operands resolved; None for a block argument."""

    def users(self, value: Value) -> Sequence[Operation]:
        """The ops that use any value, in no order."""

    def contents(self, op: Operation) -> Sequence[Operation]:
        """The ops in the regions of any op, at every depth."""

    def symbol(self, reference: SymbolRefAttr, start: Operation) -> Operation | None:
        """The op that a reference names, seen from the symbol table around `start`."""

    def undefined(self, reference: SymbolRefAttr, start: Operation) -> bool:
        """Whether a reference is known to name nothing, which is stronger than not being found."""


ContextRule = Callable[[Operation, Context], Iterable[Finding]]
# Picks the rule that the ops of a valid form need, if any.
RuleChooser = Callable[[Form], ContextRule | None]
