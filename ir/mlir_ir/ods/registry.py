"""The dialects that an analysis knows: one release's, and those that a project imported."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

from mlir_ir.model.definitions import EnumDef, OpDef, TermDef
from mlir_ir.ods.bundle import bundled_names, bundled_table, load_hooks, upstream_names
from mlir_ir.ods.hooks import Hook
from mlir_ir.ods.imported import ImportedTables
from mlir_ir.ods.resolution import resolve_op, resolve_term
from mlir_ir.ods.table import Section, Table
from mlir_ir.releases import AUTO, CURRENT, PREFERRED

F = TypeVar("F", bound=Callable[..., Any])


class Dialects:
    """A bundled table, and its dialect's module of hooks, load when a name in it is first used.

    `imported` are the paths of tables that add dialects or replace bundled ones. One that is unfit
    raises TableError at once. `formats` are for their ops, as `ods.given_formats` takes them.
    `version` is a release, or "auto" for the current one with the others to fall back on.
    """

    def __init__(
        self,
        imported: Iterable[str | os.PathLike[str]] | ImportedTables = (),
        version: str = AUTO,
        formats: Mapping[str, str] | None = None,
    ) -> None:
        self.release = CURRENT if version == AUTO else version
        # The releases whose text is no error, in the order in which they are tried.
        self.accepted: tuple[str, ...] = PREFERRED if version == AUTO else (version,)
        self._imported = (
            imported if isinstance(imported, ImportedTables) else ImportedTables(imported)
        )
        self._formats = formats
        self._family: dict[str, Dialects] = {self.release: self}
        self._unpinned: dict[str, Dialects] = {}
        self._ops: dict[str, OpDef] = {}
        self._terms: dict[tuple[str, bool], TermDef] = {}
        # Caches that hold only for this set of dialects: terms by their text, and constraints.
        self.interned: dict[Any, Any] = {}
        self.constraints: dict[int, Any] = {}
        # Whether a release has the same definition of a name, for `ods.differences`.
        self.agreements: dict[tuple[str, str], bool] = {}
        self.changed_cases: dict[tuple[str, str], list[str]] = {}

    def of(self, release: str) -> Dialects:
        """The same project's dialects in another release."""
        if release not in self._family:
            other = self._family[release] = Dialects(self._imported, release, self._formats)
            other.accepted, other._family = self.accepted, self._family
        return self._family[release]

    def unpinned(self, first: str) -> Dialects:
        """The same project's dialects, accepting every release and trying `first` first."""
        if first not in self._unpinned:
            other = self._unpinned[first] = Dialects(self._imported, first, self._formats)
            other.accepted = (first, *(each for each in PREFERRED if each != first))
        return self._unpinned[first]

    def clear_caches(self) -> None:
        """Lets go of all that remembers the text of a document."""
        self._unpinned.clear()
        for each in self._family.values():
            each.interned.clear()
            each.constraints.clear()
            for op in each._ops.values():
                op.checks = None

    def names(self) -> Collection[str]:
        """The dialects of every release."""
        return bundled_names().union(self._imported.paths)

    def knows(self, dialect: str) -> bool:
        return dialect in bundled_names() or dialect in self._imported

    def is_imported(self, dialect: str) -> bool:
        return dialect in self._imported

    def is_downstream(self, dialect: str) -> bool:
        """Whether a dialect is a project's own, whose C++ may do things that no table shows."""
        return dialect not in upstream_names()

    def table(self, dialect: str) -> Table | None:
        """It is empty for a dialect that only other releases have."""
        if dialect in bundled_names():
            load_hooks(dialect)
            return self._imported.get(dialect) or bundled_table(dialect, self.release)
        if dialect in self._imported:
            load_hooks("shared.interfaces")
        return self._imported.get(dialect)

    def hooks(self, hook: Hook[F], name: str) -> list[F]:
        """This release's functions for a name that has no definition to hold them."""
        self._table_of(name.lstrip("#!"))
        return hook.filed(name, self.release)

    def hook(self, hook: Hook[F], name: str) -> F | None:
        """As `Hook.one`."""
        functions = self.hooks(hook, name)
        return functions[-1] if functions else None

    def unknown_ops(self, dialect: str) -> str:
        """As `Table.unknown_ops`; "open" for a dialect that has no table."""
        table = self.table(dialect)
        if table and table.unknown_ops == "error" and self.is_downstream(dialect):
            return "generic"  # Only its C++ says whether it allows ops that it does not define.
        return table.unknown_ops if table else "open"

    def is_strict(self, dialect: str) -> bool:
        table = self.table(dialect)
        return table is None or table.strict

    def lists_every_term(self, dialect: str) -> bool:
        """Whether a type or attribute that the table lacks is known not to exist.

        An imported table has only those that its `.td` files happened to include.
        """
        return not self.is_imported(dialect) and self.unknown_ops(dialect) != "open"

    def op(self, name: str) -> OpDef | None:
        op = self._ops.get(name)
        if op is None and (table := self._table_of(name)) and (op := table.op(name)):
            replaced = self._replaced("ops", name)
            op.dialects, op.original = self, replaced.op(name) if replaced else None
            op.imported = self.is_imported(table.dialect)
            resolve_op(op, self.release)
            if self._formats and op.imported:
                from mlir_ir.ods.given_formats import give_format  # It imports this module.

                give_format(op, self._formats)
            self._ops[name] = op
        return op

    def term(self, name: str, is_type: bool) -> TermDef | None:
        """A type or an attribute, by its name without `!` or `#`."""
        term = self._terms.get((name, is_type))
        if term is None and (table := self._table_of(name)) and (term := table.term(name, is_type)):
            replaced = self._replaced("types" if is_type else "attributes", name)
            term.dialects, term.original = self, replaced.term(name, is_type) if replaced else None
            resolve_term(term, self.release)
            self._terms[name, is_type] = term
        return term

    def type(self, name: str) -> TermDef | None:
        return self.term(name, True)

    def attribute(self, name: str) -> TermDef | None:
        return self.term(name, False)

    def enum(self, name: str) -> EnumDef | None:
        """An enum by its dialect and C++ class, such as "spirv.StorageClass"."""
        table = self._table_of(name)
        return table.enum(name) if table else None

    def op_names(self, dialect: str) -> Collection[str]:
        return self._names(dialect, "ops")

    def type_names(self, dialect: str) -> Collection[str]:
        return self._names(dialect, "types")

    def attribute_names(self, dialect: str) -> Collection[str]:
        return self._names(dialect, "attributes")

    def _names(self, dialect: str, section: Section) -> Collection[str]:
        table = self.table(dialect)
        return table.names(section) if table else ()

    def _table_of(self, name: str) -> Table | None:
        return self.table(name.partition(".")[0])

    def _replaced(self, section: Section, name: str) -> Table | None:
        """The bundled table, if an imported one has replaced it and changed this entry."""
        dialect = name.partition(".")[0]
        imported = self._imported.get(dialect)
        if imported is None or dialect not in bundled_names():
            return None
        table = bundled_table(dialect, self.release)
        changed = table.entry(section, name) != imported.entry(section, name)
        return table if changed else None


def bundled(version: str = AUTO) -> Dialects:
    """The dialects of a file whose project has imported none."""
    return _shared(version)


@cache
def _shared(version: str) -> Dialects:
    return Dialects((), version)
