"""The names that a region defines."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, NamedTuple

from mlir_ir.model.operation import Block, Operation, Region, Value

if TYPE_CHECKING:
    from mlir_ir.model.dominance import Dominance
    from mlir_ir.model.section import Section

# Most scopes need few of their tables, and share this one until they do. Nothing is added to it.
_EMPTY: Final[dict[Any, Any]] = {}


class Manner(NamedTuple):
    """How an op treats what is in its regions."""

    # The dialect of ops named without one, or ANY_DIALECT if that cannot be known.
    dialect: str
    # Values from outside may not be used.
    isolated: bool
    # Names from outside may be defined again, which only a hand-written parser can allow.
    shadows: bool
    # In a single block, a use may come before its definition.
    graph: bool
    symbol_table: bool


class Scope:
    """One region's values, blocks and symbols."""

    __slots__ = (
        "branches",
        "dominance",
        "guessed",
        "inner",
        "labels",
        "manner",
        "outer",
        "region",
        "repeats",
        "section",
        "symbols",
        "values",
    )

    def __init__(
        self, region: Region, outer: Scope | None, section: Section, manner: Manner
    ) -> None:
        self.region = region
        self.outer = outer
        self.section = section
        self.manner = manner
        self.values: dict[str, Value] = {}
        # All the values of each name that is defined more than once.
        self.repeats: dict[str, list[Value]] = _EMPTY
        # Names in the header of an op whose syntax is not known, which may be its arguments.
        self.guessed: dict[str, Value] = _EMPTY
        # These and `repeats` keep namesakes in order, the one that a use means first.
        self.labels: dict[str, list[Block]] = _EMPTY
        self.symbols: dict[str, list[Operation]] = _EMPTY
        self.branches: dict[Operation, None] = _EMPTY
        self.dominance: Dominance | None = None
        # The scopes directly within, where this one's names may not be defined again.
        self.inner: dict[Scope, None] = _EMPTY
        if outer and not manner.shadows:
            outer.inner = outer.inner or {}
            outer.inner[self] = None

    def add_branch(self, op: Operation) -> None:
        self.branches = self.branches or {}
        self.branches[op] = None

    def guess(self, values: dict[str, Value]) -> None:
        self.guessed = values or _EMPTY

    def named(self, name: str) -> list[Value]:
        """Every value of this name that the region itself defines."""
        value = self.values.get(name)
        return self.repeats.get(name, [value]) if value else []
