"""The text of one part after the passes: the user's own, or the tool's made to look like it."""

from itertools import groupby

from mlir_passes.merge.aliases import MergedAliases
from mlir_passes.merge.layout import LINE_END, newline_of, shifted
from mlir_passes.merge.likeness import Renames
from mlir_passes.merge.outline import Op, OpPart
from mlir_passes.merge.printed import LOCATION
from mlir_passes.merge.spelling import renamed
from mlir_passes.merge.values import HOLE, Definition, Definitions, base_name
from mlir_passes.merge.written import WrittenText, place


class Texts:
    """`own` is always the user's op, and `indent` is where that op now stands."""

    def __init__(self, written: WrittenText, after: Definitions, aliases: MergedAliases) -> None:
        self._locations, self._after, self._aliases = written.locations, after, aliases
        self._newline = newline_of(written.text)

    def indented(self, text: str, old: str = "", new: str = "") -> str:
        first, *rest = LINE_END.split(text)
        return self._newline.join([first, *(shifted(line, old, new) for line in rest)])

    def kept(self, part: OpPart, own: Op, indent: str, renames: Renames) -> str:
        text, old = renamed(part.text, renames), own.parts[0].indent
        return text if old == indent else self.indented(text, old, indent)

    def printed(self, part: OpPart, own: Op | None, indent: str) -> str:
        """With the user's names, aliases and arguments' locations."""
        own_text = " ".join(it.text for it in own.shell()) if own else ""
        first, *rest = self._aliases.spelt(self._after.shapes[part], own_text).split(HOLE)
        pieces = [first]
        for value, following in zip(self._after.filling[part], rest, strict=True):
            pieces += value.name or "", following.replace(LOCATION, self._location_of(value), 1)
        return self.indented("".join(pieces).replace(LOCATION, ""), "", indent)

    def location(self, own: Op | None) -> str:
        """With the space before it."""
        return self._location_at(place(own) if own else None)

    def _location_of(self, value: Definition) -> str:
        return self._location_at(value.source.origin if value.source else value.origin)

    def _location_at(self, offset: int | None) -> str:
        return f" {self._locations[offset]}" if offset in self._locations else ""

    def results(self, op: Op, own: Op | None) -> str:
        """What comes before an op's name. Unused results may go unnamed, if they did before."""
        results = self._after.results[op]
        names = [value.name or "" for value in results]
        if own and own.results() == names:
            return own.parts[0].head
        is_nameless = own and not own.parts[0].head and own.name == op.name
        if not results or (is_nameless and not any(value.users for value in results)):
            return ""
        packs = [(name, len(list(pack))) for name, pack in groupby(map(base_name, names))]
        return ", ".join(name if count == 1 else f"{name}:{count}" for name, count in packs) + " = "
