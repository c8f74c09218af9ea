"""What the meaning of a type or attribute depends on, besides its text."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from mlir_ir.model.term import Term

if TYPE_CHECKING:
    from mlir_ir.ods.registry import Dialects


class Environment:
    """`aliases` has keys such as "#map" and "!t". In a `partial` text any alias may exist.

    `used` collects the aliases that were looked up, with None for those that were not found.
    """

    __slots__ = ("aliases", "dialects", "partial", "used")

    def __init__(
        self, dialects: Dialects, aliases: Mapping[str, Term] | None = None, partial: bool = False
    ) -> None:
        self.dialects = dialects
        self.aliases = {} if aliases is None else aliases
        self.partial = partial
        self.used: dict[str, Term | None] = {}

    def of(self, release: str) -> Environment:
        return Environment(self.dialects.of(release), self.aliases, self.partial)

    def alias(self, name: str) -> Term | None:
        term = self.used[name] = self.aliases.get(name)
        return term
