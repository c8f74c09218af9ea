"""What the tool printed, with where in the user's text each op and argument came from."""

import re
from typing import Final

from mlir_ir.syntax.cursor import STRING
from mlir_ir.syntax.locations import trailing_locations
from mlir_passes.merge.outline import ALIAS, Op, OpPart, Outline, all_parts
from mlir_passes.merge.written import Lines, definition

# Stands where an argument's location was printed.
LOCATION: Final = "\x01"
_PLACE: Final = re.compile(rf'"<stdin>":(\d+):(\d+)|{STRING}|(#[\w$.-]+)')
# A fused location can name any number of ops, and the first few tell enough.
_MOST_ORIGINS: Final = 8


class ToolAliases:
    """The tool numbers its aliases afresh in each print. Here equal values have one name."""

    def __init__(self) -> None:
        self.values: dict[str, str] = {}
        self._names: dict[str, str] = {}

    def name(self, printed: str, value: str) -> str:
        if value.startswith("loc("):
            value = ALIAS.sub(lambda it: self._within_location(it[0]), value)
        if value not in self._names:
            self._names[value] = f"{printed.rstrip('0123456789')}__{len(self._names)}"
            self.values[self._names[value]] = value
        return self._names[value]

    def _within_location(self, name: str) -> str:
        """There, another location is written without its `loc(...)`."""
        value = self.values.get(name, "")
        return value[len("loc(") : -1] if value.startswith("loc(") else name


class Printed(Outline):
    """Its parts lose their locations and their indentation, and use the shared aliases.

    `origins` has offsets in the user's text, and `marks` one for each LOCATION in a part.
    """

    def __init__(self, text: str, lines: Lines, aliases: ToolAliases) -> None:
        super().__init__(text)
        self.origins: dict[Op, tuple[int, ...]] = {}
        self.marks: dict[OpPart, list[int | None]] = {}
        self._lines, self._aliases = lines, aliases
        self._defined = dict(map(definition, self.others))
        self.metadata = self._defined.pop("", "")
        self._shared: dict[str, str] = {}
        self._places: dict[str, tuple[int, ...]] = {}
        for name, value in self._defined.items():
            if not value.startswith("loc("):
                self._shared_name(name)
        for op in self.root.walk():
            self.origins[op] = ()
            for part in op.parts + [block.label for block in op.blocks() if block.label]:
                self._clean(op, part)

    @property
    def aliases(self) -> set[str]:
        return set(self._shared.values())

    def _clean(self, op: Op, part: OpPart) -> None:
        text, kept, done = part.text, [], 0
        for start, end in trailing_locations(text):
            origins = self._origins(text[start:end])
            kept.append(text[done:start].rstrip(" "))
            done = end
            if part is op.parts[-1] and end == len(text):
                self.origins[op] = origins
            else:
                kept.append(LOCATION)
                self.marks.setdefault(part, []).append(origins[0] if origins else None)
        text = "".join([*kept, text[done:]]).replace("\r", "").replace(f"\n{part.indent}", "\n")
        part.text = self._with_shared_names(text)

    def _origins(self, location: str) -> tuple[int, ...]:
        found: list[int] = []
        for line, column, alias in _PLACE.findall(location):
            if line and (offset := self._lines.offset(int(line), int(column))) is not None:
                found.append(offset)
            elif self._defined.get(alias, "").startswith("loc("):
                if alias not in self._places:
                    self._places[alias] = self._origins(self._defined[alias])
                found += self._places[alias]
        return tuple(dict.fromkeys(found))[:_MOST_ORIGINS]

    def _with_shared_names(self, text: str) -> str:
        if "#" not in text and "!" not in text:
            return text
        return ALIAS.sub(lambda it: self._shared_name(it[0]), text)

    def _shared_name(self, name: str) -> str:
        if name in self._defined and name not in self._shared:
            # In an unknown dialect's attribute, a value can seem to have its own name.
            self._shared[name] = name
            value = self._with_shared_names(self._defined[name])
            self._shared[name] = self._aliases.name(name, value)
        return self._shared.get(name, name)

    def plain(self) -> str:
        """A text for the tool to read, of the tree as it now is."""
        lines = [f"{name} = {value}" for name, value in self._aliases.values.items()]
        for op in self.root.children():
            lines += [part.head + part.text.replace(LOCATION, "") for part in all_parts(op)]
        return "\n".join([*lines, self.metadata])


def newer_metadata(before: Printed, after: Printed) -> str | None:
    """The resources after the passes, if some of them are new."""
    old, new = ({line.strip(" ,") for line in it.metadata.splitlines()} for it in (before, after))
    return after.metadata if new - old else None
