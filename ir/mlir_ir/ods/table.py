"""One dialect's table, whose entries become definitions when they are first asked for.

A table is a JSON object. "ops", "types", "attributes" and "enums" map names to entries, whose keys
are the definitions' own attributes. A field or a parameter is `[name, key]`, where the key picks
its facts from "constraints". "strict_properties" holds for all the ops.

The current release's tables are whole. Another release has a patch for each dialect in which it
differs: an entry there has only the keys that differ, and `null` removes a key, an entry or the
whole dialect.
"""

import json
import os
from collections.abc import Callable, Collection, Mapping
from functools import cached_property
from typing import Any, Literal

from mlir_ir.model.definitions import EnumDef, Field, OpDef, Parameter, TableGenSource, TermDef

FORMAT_VERSION = 1

Section = Literal["ops", "types", "attributes", "enums"]
SECTIONS = ("ops", "types", "attributes", "enums", "constraints")
_FIELD_GROUPS = ("operands", "results", "attributes", "regions", "successors")
_INFERRING = frozenset({"InferTypeOpInterface", "InferTypeOpAdaptor", "InferTensorType"})


class TableError(Exception):
    """A table cannot be used. The message names the file and says what to do."""


class Table:
    """`unknown_ops` says what an op that the table lacks is: an "error", allowed in "generic" form,
    or expected because the dialect is "open" to extensions.

    A table that is not `strict` is of a dialect that moves and has forks: see `parser.unfamiliar`.
    """

    def __init__(self, path: str | os.PathLike[str], data: Any = None) -> None:
        """Reads the file, unless its `data` is given."""
        self.path = os.fspath(path)
        data = data or self._read()
        if not isinstance(data, dict) or "format" not in data:
            raise self.error("is not a dialect table")
        if data["format"] != FORMAT_VERSION:
            raise self.error(
                f"has format {data['format']}, but this version reads {FORMAT_VERSION}"
            )
        shape = {"dialect": str, "unknown_ops": str, **dict.fromkeys(SECTIONS, dict)}
        for key, kind in shape.items():
            if not isinstance(data.get(key), kind):
                raise self.error(f'has no valid "{key}"')
        self.data = data
        self._enums: dict[str, EnumDef] = {}
        self.dialect: str = data["dialect"]
        self.unknown_ops: Literal["error", "generic", "open"] = data["unknown_ops"]
        self.strict: bool = data.get("strict", True)

    def _read(self) -> Any:
        try:
            with open(self.path, "rb") as file:
                return json.load(file)
        except OSError as error:
            raise TableError(f"cannot read the table {self.path}: {error.strerror}") from error
        except (ValueError, RecursionError) as error:
            raise self.error("is not JSON") from error

    def patched(self, patch: Mapping[str, Any]) -> "Table":
        data = {**self.data, **patch}
        for section in SECTIONS:
            entries = data[section] = dict(self.data[section])
            for name, change in patch.get(section, {}).items():
                if change is None:
                    del entries[name]
                else:
                    merged = entries.get(name, {}) | change
                    entries[name] = {key: it for key, it in merged.items() if it is not None}
        return Table(self.path, data)

    @cached_property
    def _home(self) -> str:
        """The folder at which the paths of `.td` files start."""
        return os.path.dirname(os.path.realpath(self.path))

    def error(self, fault: str) -> TableError:
        return TableError(f"{self.path} {fault}; make it again with `mlir-analyzer import-dialect`")

    def names(self, section: Section) -> Collection[str]:
        names: Collection[str] = self.data[section].keys()
        return names

    def entry(self, section: Section, name: str) -> Mapping[str, Any] | None:
        """An entry without its documentation, as tables are compared."""
        entry = self.data[section].get(name)
        return entry and {key: value for key, value in entry.items() if key != "source"}

    def validate(self) -> None:
        """Builds every definition, so that a damaged entry is reported now and by its name."""
        builders: dict[str, Callable[[str], object]] = {
            "enums": self.enum,
            "ops": self.op,
            "types": lambda name: self.term(name, True),
            "attributes": lambda name: self.term(name, False),
        }
        for section, build in builders.items():
            for name in self.data[section]:
                try:
                    build(name)
                except (AttributeError, KeyError, TypeError) as error:
                    raise self.error(f"has a damaged entry for {name}") from error

    def enum(self, name: str | None) -> EnumDef | None:
        if name is None or name not in self.data["enums"]:
            return None
        if name not in self._enums:
            self._enums[name] = EnumDef(name, **self.data["enums"][name])
        return self._enums[name]

    def op(self, name: str) -> OpDef | None:
        entry = self.data["ops"].get(name)
        if entry is None:
            return None
        op = OpDef(name)
        for group in _FIELD_GROUPS:
            setattr(op, group, tuple(self._field(*field) for field in entry.get(group, ())))
        self._describe(op, entry)
        op.relations = entry.get("relations", ())
        op.parents = tuple(entry.get("parents", ()))
        op.ancestors = tuple(entry.get("ancestors", ()))
        op.implicit_terminator = entry.get("implicit_terminator")
        op.default_dialect = entry.get("default_dialect", "")
        op.strict_properties = self.data.get("strict_properties", False)
        op.infers_types = not _INFERRING.isdisjoint(op.traits)
        return op

    def term(self, name: str, is_type: bool) -> TermDef | None:
        entry = self.data["types" if is_type else "attributes"].get(name)
        if entry is None:
            return None
        term = TermDef(name, is_type)
        term.parameters = tuple(self._parameter(*each) for each in entry.get("parameters", ()))
        term.enum = self.enum(entry.get("enum"))
        self._describe(term, entry)
        return term

    def _describe(self, definition: OpDef | TermDef, entry: Mapping[str, Any]) -> None:
        definition.traits = frozenset(entry.get("traits", "").split())
        definition.format = entry.get("format")
        definition.hand_written = entry.get("hand_written", False)
        definition.has_verifier = entry.get("has_verifier", False)
        definition.source = self._source(*entry["source"]) if "source" in entry else None

    def _source(self, summary: str, description: str, file: str, line: int) -> TableGenSource:
        path = file and os.path.normpath(os.path.join(self._home, file))
        return TableGenSource(summary, description, path, line)

    def _field(self, name: str, key: str) -> Field:
        facts = self.data["constraints"][key]
        return Field(
            name, facts.get("arity", "one"), facts, **self._unpacked(facts, Field._fields[3:])
        )

    def _parameter(self, name: str, key: str) -> Parameter:
        facts = self.data["constraints"][key]
        return Parameter(name, facts["kind"], facts, **self._unpacked(facts, Parameter._fields[3:]))

    def _unpacked(self, facts: Mapping[str, Any], keys: Collection[str]) -> dict[str, Any]:
        values = {key: value for key, value in facts.items() if key in keys}
        return values | {"enum": self.enum(facts.get("enum"))}


def empty_table(dialect: str) -> dict[str, Any]:
    """What a release has for a dialect that only other releases know."""
    head = {"format": FORMAT_VERSION, "dialect": dialect, "unknown_ops": "generic"}
    return {**head, **{section: {} for section in SECTIONS}}
