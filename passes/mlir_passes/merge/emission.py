"""Writes the ops after the passes as lines: the user's own where it can, or else the tool's."""

from collections import deque
from itertools import groupby

from mlir_passes.merge.aliases import Aliases
from mlir_passes.merge.layout import LINE_END, Line, newline_of, shifted
from mlir_passes.merge.lineage import Lineage
from mlir_passes.merge.outline import Block, Op, Part
from mlir_passes.merge.printed import LOCATION, all_parts
from mlir_passes.merge.reading import Reading
from mlir_passes.merge.spelling import renamed, respelt
from mlir_passes.merge.values import HOLE, Value
from mlir_passes.merge.written import definition, place


class Emission:
    """With `distrust`, the user's spelling is kept only in functions that are wholly unchanged."""

    def __init__(
        self, reading: Reading, lineage: Lineage, aliases: Aliases, distrust: bool
    ) -> None:
        self._reading, self._lineage, self._aliases = reading, lineage, aliases
        self._written, self._before, self._after = reading.written, lineage.before, lineage.after
        self._distrust = distrust
        self._newline = newline_of(self._written.text)
        self._lines: list[Line] = []
        self._inner = ""
        steps = (
            op.parts[0].indent.removeprefix(op.parent.parts[0].indent)
            for op in self._written.ops.values()
            if op.parent and op.parent.parts
        )
        self._step = next(filter(None, steps), "  ")

    def lines(self, metadata: str | None) -> list[Line]:
        """`metadata` replaces the user's."""
        others = deque(self._written.others)
        block = self._after.root.regions[0][0]
        indent = self._written.parts[0].indent
        last_alias = 0
        for op in block.ops:
            own = self._own(op)
            while others and self._goes_before(others[0], op, own):
                if definition(others[0])[0] or not metadata:
                    self._lines.append(Line(others[0].text, others[0].indent, others[0]))
                    last_alias = len(self._lines)
                self._aliases.define(others.popleft())
            indent = own.parts[0].indent if own and own.parent is self._written.root else indent
            self._op(op, indent)
            added = [Line(self._indented(it, "", ""), "") for it in self._aliases.added]
            self._lines[last_alias:last_alias] = added
            last_alias += len(added)
            self._aliases.added.clear()
        kept = [part for part in others if definition(part)[0] or not metadata]
        self._lines += [Line(part.text, part.indent, part) for part in kept]
        if metadata:
            self._lines.append(Line(self._indented(metadata, "", ""), ""))
        return self._lines

    def _goes_before(self, other: Part, op: Op, own: Op | None) -> bool:
        """An alias must be defined at the top level, before any op that uses it."""
        origins = (it for each in (op, *op.walk()) for it in self._after.origins[each])
        if own:
            return other.start < own.parts[0].start
        is_first = other.start < place(next(iter(self._written.ops.values())))
        return is_first or any(other.start < origin for origin in origins)

    def _own(self, op: Op) -> Op | None:
        """What the user wrote for the op that this one came from."""
        source = self._lineage.sources.get(op)
        return self._reading.ops.get(source) if source else None

    def _op(self, op: Op, indent: str) -> None:
        source, own = self._lineage.sources.get(op), self._own(op)
        is_heir = self._lineage.is_heir(op)
        names: dict[str, str] = {}
        is_kept = False
        if source and own and op in self._lineage.alike:
            if source in self._reading.reshaped or self._distrust:
                if self._is_unchanged(op, source, names):
                    self._copy(op, own, indent, names)
                    return
            else:
                is_kept = self._is_alike(op, source, names)
        # An op whose regions were flattened is spread too far for one line to take its place.
        model = own if own and (op.regions or not own.regions) else None
        origins = self._origins(op)
        for index, part in enumerate(op.parts):
            was = _counterpart(op, index, model)
            if is_kept and was:
                text = self._moved(was, indent, own, names)
            else:
                text = self._printed(
                    part,
                    indent,
                    own,
                    was if is_heir or op.name == (source and source.name) else None,
                    op,
                )
            if not index:
                text = self._head(op, own if is_heir else None) + text
            place_indent = self._indent_of(was, own, indent) if is_heir and index else indent
            inner = self._inner if index else None
            self._lines.append(
                Line(text, place_indent, was if is_heir else None, () if index else origins, inner)
            )
            if index < len(op.regions):
                for block in op.regions[index]:
                    self._block(block, indent, names if is_kept else None)

    def _origins(self, op: Op) -> tuple[int, ...]:
        ops = (self._written.ops.get(origin) for origin in self._after.origins[op])
        return tuple(it.parts[0].index for it in ops if it)

    def _block(self, block: Block, indent: str, shell_names: dict[str, str] | None) -> None:
        """`shell_names` are given if the op's own text is kept, and with it the entry labels."""
        op = block.owner
        source = self._lineage.blocks.get(block)
        own = self._reading.blocks.get(source) if source else None
        own_op = own.owner if own else None
        was = own.label if own else None
        label_indent = self._indent_of(was, own_op, indent)
        is_entry = any(block is region[0] for region in op.regions)
        names: dict[str, str] = {}
        if is_entry and shell_names is not None:
            if was:
                self._lines.append(
                    Line(self._moved(was, indent, own_op, shell_names), label_indent, was)
                )
        elif block.label:
            if (
                was
                and source
                and source.label
                and self._parts_alike(block.label, source.label, names)
            ):
                text = self._moved(was, indent, own_op, names)
            else:
                text = self._printed(block.label, label_indent, own_op, was, None)
            self._lines.append(Line(text, label_indent, was))

        inner = indent + self._step
        if own and own.ops and own.ops[0].parts[0].indent != own.owner.parts[0].indent:
            inner = self._indent_of(own.ops[0].parts[0], own_op, indent)
        for child in block.ops:
            mine = self._own(child) if self._lineage.is_heir(child) else None
            if (
                mine
                and mine.parent is self._written.root
                and op.parent is self._after.root
                and not own
            ):
                # Wrapping the file in a module is no reason to touch each line of it.
                inner = mine.parts[0].indent
            elif mine and mine.parent is own_op and self._starts_line(mine.parts[0]):
                inner = self._indent_of(mine.parts[0], own_op, indent)
            elif (
                mine
                and mine.parent is own_op
                and self._lines[-1].part is self._written.parts[mine.parts[0].index - 1]
            ):
                self._op(child, self._indent_of(mine.parts[0], own_op, indent))
                continue
            self._op(child, inner)
        ending = self._reading.unprinted.get(source) if source else None
        if ending and own_op and self._keeps_terminator(block, ending):
            part = ending.parts[0]
            self._lines.append(
                Line(
                    self._moved(part, indent, own_op, {}),
                    self._indent_of(part, own_op, indent),
                    part,
                )
            )
        self._inner = inner

    def _keeps_terminator(self, block: Block, ending: Op) -> bool:
        op = block.owner
        last = block.ops[-1].name if block.ops else ""
        is_printed = last.rpartition(".")[2] == ending.name.rpartition(".")[2]
        return op.name == self._lineage.sources[op].name and not is_printed

    def _starts_line(self, part: Part) -> bool:
        start = part.start - len(part.indent)
        return not start or self._written.text[start - 1] in "\r\n"

    def _indent_of(self, part: Part | None, own: Op | None, indent: str) -> str:
        """For a part of `own`, or within it, now that `own` is at `indent`."""
        if not part or not own:
            return indent
        old = own.parts[0].indent
        return indent + part.indent[len(old) :] if part.indent.startswith(old) else part.indent

    def _indented(self, text: str, old: str, new: str) -> str:
        first, *rest = LINE_END.split(text)
        return self._newline.join([first, *(shifted(line, old, new) for line in rest)])

    def _moved(self, part: Part, indent: str, own: Op | None, names: dict[str, str]) -> str:
        text = renamed(part.text, names)
        old = own.parts[0].indent if own else indent
        return text if old == indent else self._indented(text, old, indent)

    def _copy(self, op: Op, own: Op, indent: str, names: dict[str, str]) -> None:
        for part in all_parts(own):
            head = self._head(op, own) if part is own.parts[0] else renamed(part.head, names)
            text = head + self._moved(part, indent, own, names)
            self._lines.append(Line(text, self._indent_of(part, own, indent), part))

    def _head(self, op: Op, own: Op | None) -> str:
        results = self._after.results[op]
        names = [value.name or "" for value in results]
        if own and own.results() == names:
            return own.parts[0].head
        is_unnamed = own and not own.parts[0].head and op in self._lineage.alike
        if not results or (is_unnamed and not any(value.users for value in results)):
            return ""
        packs = [
            (name, len(list(it))) for name, it in groupby(it.partition("#")[0] for it in names)
        ]
        return ", ".join(name + f":{count}" * (count > 1) for name, count in packs) + " = "

    def _printed(
        self, part: Part, indent: str, own: Op | None, was: Part | None, op: Op | None
    ) -> str:
        """The tool's text of a part, made to look as the user's."""
        locations = self._written.locations
        own_text = " ".join(it.text for it in own.shell()) if own else ""
        first, *rest = self._aliases.spelt(self._after.shapes[part], own_text).split(HOLE)
        written = [first]
        for value, following in zip(self._after.filling[part], rest, strict=True):
            origin = value.source.origin if value.origin is None and value.source else value.origin
            location = locations.get(origin) if origin is not None else None
            written += (
                value.name or "",
                following.replace(LOCATION, f" {location}" * bool(location), 1),
            )
        text = self._indented("".join(written).replace(LOCATION, ""), "", indent)
        if op and own and part is op.parts[-1] and place(own) in locations:
            text += f" {locations[place(own)]}"
        if was is None:
            return text
        text_before = self._moved(was, indent, own, {})
        if op and not self._lineage.is_heir(op) and "//" in text_before:
            return text
        return respelt(text_before, text)

    def _is_alike(self, op: Op, source: Op, names: dict[str, str]) -> bool:
        """Whether giving the user's text these `names` makes it the op."""
        pairs = zip(self._before.mentioned(source), self._after.mentioned(op), strict=True)
        return all(_rename(old, new, names) for old, new in pairs)

    def _parts_alike(self, part: Part, source: Part, names: dict[str, str]) -> bool:
        if self._before.shapes[source].replace(LOCATION, "") != self._after.shapes[part].replace(
            LOCATION, ""
        ):
            return False
        pairs = zip(self._before.filling[source], self._after.filling[part], strict=True)
        return all(_rename(old, new, names) for old, new in pairs)

    def _is_unchanged(self, op: Op, source: Op, names: dict[str, str]) -> bool:
        """As `_is_alike`, for the op with all that it holds."""
        parts, old_parts = all_parts(op), all_parts(source)
        if len(parts) != len(old_parts):
            return False
        if not all(self._parts_alike(*pair, names) for pair in zip(parts, old_parts, strict=True)):
            return False
        return all(
            _rename(old, new, names)
            for child, was in zip(op.walk(), source.walk(), strict=True)
            for old, new in zip(self._before.results[was], self._after.results[child], strict=False)
        )


def _rename(old: Value, new: Value, names: dict[str, str]) -> bool:
    if old.name is None or new.name is None:
        return new.source is old or not new.users
    return names.setdefault(old.name, new.name) == new.name


def _counterpart(op: Op, index: int, own: Op | None) -> Part | None:
    if own is None or not index:
        return own.parts[0] if own else None
    if index == len(op.regions):
        return own.parts[-1] if own.regions else None
    return own.parts[index] if index < len(own.regions) else None
