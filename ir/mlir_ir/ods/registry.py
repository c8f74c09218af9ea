"""The dialects that an analysis knows: the bundled tables, and those that a project imported."""

import os
from collections.abc import Collection, Iterable
from functools import cache
from importlib import import_module
from typing import Any

from mlir_ir.model.definitions import EnumDef, OpDef, TermDef
from mlir_ir.ods.table import BUNDLED, Section, Table

# Dialects that have no table but have hooks for a few ops and terms, with the hooks' module.
_PARTLY_KNOWN = {"stablehlo": "stablehlo", "mhlo": "stablehlo"}


class Dialects:
    """A bundled table, and its dialect's module of hooks, load when a name in it is first used.

    `imported` are the paths of tables that add dialects or replace bundled ones. They are read and
    checked at once, which raises TableError.
    """

    def __init__(self, imported: Iterable[str | os.PathLike[str]] = ()) -> None:
        self._imported = {table.dialect: table for table in map(Table, imported)}
        for table in self._imported.values():
            table.validate()
        self._bundled: dict[str, Table] = {}
        self._ops: dict[str, OpDef] = {}
        self._terms: dict[tuple[str, bool], TermDef] = {}
        # Caches that hold only for this set of dialects: terms by their text, and constraints.
        self.interned: dict[Any, Any] = {}
        self.constraints: dict[int, Any] = {}

    def clear_caches(self) -> None:
        """Lets go of all that remembers the text of a document."""
        self.interned.clear()
        self.constraints.clear()
        for op in self._ops.values():
            op.checks = None

    def names(self) -> Collection[str]:
        return _bundled_names().union(self._imported)

    def knows(self, dialect: str) -> bool:
        return dialect in _bundled_names() or dialect in self._imported

    def is_imported(self, dialect: str) -> bool:
        return dialect in self._imported

    def is_downstream(self, dialect: str) -> bool:
        """Whether a dialect is a project's own, whose C++ may do things that no table shows."""
        return dialect not in _bundled_names()

    def table(self, dialect: str) -> Table | None:
        bundled_table = self._bundled_table(dialect)
        return self._imported.get(dialect, bundled_table)

    def unknown_ops(self, dialect: str) -> str:
        """As `Table.unknown_ops`; "open" for a dialect that has no table."""
        table = self.table(dialect)
        if table and table.unknown_ops == "error" and self.is_downstream(dialect):
            return "generic"  # Only its C++ says whether it allows ops that it does not define.
        return table.unknown_ops if table else "open"

    def lists_every_term(self, dialect: str) -> bool:
        """Whether a type or attribute that the table lacks is known not to exist.

        An imported table has only those that its `.td` files happened to include.
        """
        return not self.is_imported(dialect) and self.unknown_ops(dialect) != "open"

    def op(self, name: str) -> OpDef | None:
        op = self._ops.get(name)
        if op is None and (table := self._table_of(name)) and (op := table.op(name)):
            op.dialects, op.hooked = self, self._unchanged("ops", name)
            self._ops[name] = op
        return op

    def term(self, name: str, is_type: bool) -> TermDef | None:
        """A type or an attribute, by its name without `!` or `#`."""
        term = self._terms.get((name, is_type))
        if term is None and (table := self._table_of(name)) and (term := table.term(name, is_type)):
            term.dialects = self
            term.hooked = self._unchanged("types" if is_type else "attributes", name)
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

    def _bundled_table(self, dialect: str) -> Table | None:
        if dialect not in self._bundled and dialect in _bundled_names():
            self._bundled[dialect] = Table(os.path.join(BUNDLED, f"{dialect}.json"))
            _load_hooks(dialect)
        elif dialect in _PARTLY_KNOWN:
            _load_hooks(_PARTLY_KNOWN[dialect])
        elif dialect in self._imported:
            _load_hooks("shared.interfaces")
        return self._bundled.get(dialect)

    def _unchanged(self, section: Section, name: str) -> bool:
        dialect = name.partition(".")[0]
        imported, original = self._imported.get(dialect), self._bundled.get(dialect)
        if imported is None or original is None:
            return True
        return imported.entry(section, name) == original.entry(section, name)


@cache
def bundled() -> Dialects:
    """The dialects of MLIR 22, shared by every analysis that has no imported tables."""
    return Dialects()


@cache
def _bundled_names() -> frozenset[str]:
    files = (name for name in os.listdir(BUNDLED) if name.endswith(".json") and name[0] != "_")
    return frozenset(name.removesuffix(".json") for name in files)


@cache
def _load_hooks(module: str) -> None:
    for name in (f"mlir_ir.dialects.{each}" for each in ("shared.interfaces", module)):
        try:
            import_module(name)
        except ModuleNotFoundError as error:
            if error.name != name:
                raise
