"""The names that a region or a section of the file defines."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from mlir_ir.model.definitions import OpDef
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Block, Operation, Region, Value
from mlir_ir.ods.parser.names import ANY_DIALECT
from mlir_ir.syntax.segments import Segment

if TYPE_CHECKING:
    from mlir_ir.analysis.aliases import Alias
    from mlir_ir.analysis.dominance import Dominance


class NotYetError(Exception):
    """A question about a function that was read ahead needs the rest of the document."""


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


_TOP = Manner("builtin", isolated=True, shadows=True, graph=True, symbol_table=True)
UNKNOWN_MANNER = Manner(ANY_DIALECT, isolated=False, shadows=True, graph=True, symbol_table=False)


def manner_of(form: Form, outer: Manner) -> Manner:
    definition = form.definition
    if definition is None:
        generic = UNKNOWN_MANNER._replace(dialect=outer.dialect, shadows=False)
        return generic if form.generic else UNKNOWN_MANNER
    if not definition.regions and not form.understood and not form.findings:
        # Its braces are syntax of its own.
        return UNKNOWN_MANNER
    dialect = outer.dialect if form.generic else definition.default_dialect
    manner = _declared_manner(definition, dialect, form.understood)
    if form.regions and form.regions[0].reuses_names:
        # As uses of the operands themselves, those names are found and renamed with them.
        return manner._replace(isolated=False, shadows=True)
    return manner


@lru_cache(maxsize=1024)
def _declared_manner(definition: OpDef, dialect: str, understood: bool) -> Manner:
    traits = definition.traits
    isolated = "IsIsolatedFromAbove" in traits
    return Manner(
        dialect,
        isolated,
        shadows=not understood,
        graph="HasOnlyGraphRegion" in traits or "RegionKindInterface" in traits,
        symbol_table="SymbolTable" in traits,
    )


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
        self.repeats: dict[str, list[Value]] = {}
        # Names in the header of an op whose syntax is not known, which may be its arguments.
        self.guessed: dict[str, Value] = {}
        # These and `repeats` keep namesakes in order, the one that a use means first.
        self.labels: dict[str, list[Block]] = {}
        self.symbols: dict[str, list[Operation]] = {}
        self.branches: list[Operation] = []
        self.dominance: Dominance | None = None
        # The scopes directly within, where this one's names may not be defined again.
        self.inner: dict[Scope, None] = {}
        if outer and not manner.shadows:
            outer.inner[self] = None

    def named(self, name: str) -> list[Value]:
        """Every value of this name that the region itself defines."""
        value = self.values.get(name)
        return self.repeats.get(name, [value]) if value else []


class Section:
    """The part of a file after a marker, such as `// -----` or a dump's banner: a module."""

    def __init__(self, marker: Segment | None, foreign: bool = False) -> None:
        self.marker = marker
        # A part of a split-file test that is not MLIR. It has no ops.
        self.foreign = foreign
        # A pass that runs on one function dumps it without the symbols and aliases around it.
        self.partial = marker is not None and "IR Dump" in marker.text
        self.region = Region(None)
        self.region.blocks.append(Block(self.region))
        self.region.scope = Scope(self.region, None, self, _TOP)
        # False until all its ops have been read, so that a symbol may yet be defined.
        self.has_symbols = False
        self.aliases: dict[str, list[Alias]] = {}
        # Most aliases are locations with one user, for which a set would take much memory.
        self._alias_users: dict[
            str, Operation | Block | Alias | set[Operation | Block | Alias]
        ] = {}
        # The segments with a `{` that is never closed, or a `}` that closes nothing.
        self.unpaired: list[Segment] = []

    def require_symbols(self) -> None:
        if not self.has_symbols:
            raise NotYetError

    def users_of(self, alias: str) -> Collection[Operation | Block | Alias]:
        """All that was read with the name of an alias, whether or not that is defined."""
        users = self._alias_users.get(alias)
        return () if users is None else users if isinstance(users, set) else (users,)

    def use_aliases(self, user: Operation | Block | Alias, names: Iterable[str]) -> None:
        for name in names:
            users = self._alias_users.setdefault(name, user)
            if isinstance(users, set):
                users.add(user)
            elif users is not user:
                self._alias_users[name] = {users, user}

    def drop_aliases(self, user: Operation | Block | Alias, names: Iterable[str]) -> None:
        for name in names:
            users = self._alias_users[name]
            if isinstance(users, set) and len(users) > 1:
                users.remove(user)
            else:
                del self._alias_users[name]

    @property
    def balanced(self) -> bool:
        return not self.unpaired
