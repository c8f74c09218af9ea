"""The parts of a file that stand alone, and the aliases that each defines."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import Final

from mlir_ir.faults import NotYetError
from mlir_ir.findings import Finding, Span
from mlir_ir.model.attributes import LocationAttr
from mlir_ir.model.operation import Block, Operation, Region
from mlir_ir.model.scope import Manner, Scope
from mlir_ir.model.term import Term
from mlir_ir.syntax.segments import Owner, Segment

EQUALS: Final = " = "
NO_USES: Final[Mapping[str, Term | None]] = {}
_TOP: Final = Manner("builtin", isolated=True, shadows=True, graph=True, symbol_table=True)


class Alias(Owner):
    """A definition `#name = attribute` or `!name = type`.

    `value` is unknown when the definition cannot be read, so that its users stay quiet.
    """

    __slots__ = ("fault", "name", "nested", "read", "region", "section", "segment", "uses")

    def __init__(self, segment: Segment, section: Section, region: Region) -> None:
        self.segment = segment
        self.section = section
        self.region = region
        self.nested = region.parent is not None
        self.name = ""
        self.uses: Mapping[str, Term | None] = NO_USES
        self.fault: Finding | None = None
        # The value as it was read. None for a plain location, until it is asked for.
        self.read: Term | None = None

    @property
    def value(self) -> Term:
        if self.read is None:
            self.read = LocationAttr(self.segment.text[len(self.name) + len(EQUALS) :])
        return self.read

    @property
    def span(self) -> Span:
        return 0, len(self.name)


class Section(Owner):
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
        # False as long as each alias that has been used is defined.
        self.may_lack_aliases = False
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
        if isinstance(users, set):
            return users
        return () if users is None else (users,)

    def use_aliases(self, user: Operation | Block | Alias, names: Iterable[str]) -> None:
        for name in names:
            self.may_lack_aliases |= name not in self.aliases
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
