"""Writes the ops after the passes as lines, and says which of the user's each one replaces."""

from collections import deque

from mlir_passes.merge.aliases import MergedAliases
from mlir_passes.merge.layout import MergedLine
from mlir_passes.merge.likeness import Renames, renames_in, renames_throughout
from mlir_passes.merge.lineage import Lineage
from mlir_passes.merge.outline import Op, OpPart, OutlineBlock, all_parts
from mlir_passes.merge.reading import Reading
from mlir_passes.merge.spelling import renamed, respelt
from mlir_passes.merge.texts import Texts
from mlir_passes.merge.written import comments, definition, place


class Emission:
    """With `distrust`, an op keeps the user's spelling only if nothing within it has changed."""

    def __init__(
        self, reading: Reading, lineage: Lineage, aliases: MergedAliases, distrust: bool
    ) -> None:
        self._reading, self._lineage, self._aliases = reading, lineage, aliases
        self._written, self._after, self._distrust = reading.written, lineage.after, distrust
        self._texts = Texts(self._written, self._after, aliases)
        self._step = self._written.indentation_step()
        self._lines: list[MergedLine] = []

    def lines(self, metadata: str | None) -> list[MergedLine]:
        """`metadata` replaces the user's."""
        others = deque(it for it in self._written.others if definition(it)[0] or not metadata)
        indent, after_aliases = self._written.parts[0].indent, 0
        for op in self._after.root.children():
            own = self._own(op)
            while others and self._goes_before(others[0], op):
                self._aliases.define(others[0])
                self._keep_other(others.popleft())
                after_aliases = len(self._lines)
            if own and own.parent is self._written.root:
                indent = own.parts[0].indent
            self._op(op, indent)
            added = [MergedLine(self._texts.indented(it), "") for it in self._aliases.take_added()]
            self._lines[after_aliases:after_aliases] = added
            after_aliases += len(added)
        for part in others:
            self._keep_other(part)
        if metadata:
            self._lines.append(MergedLine(self._texts.indented(metadata), ""))
        return self._lines

    def _keep_other(self, part: OpPart) -> None:
        self._lines.append(MergedLine(part.text, part.indent, part))

    def _goes_before(self, other: OpPart, op: Op) -> bool:
        """An alias must be defined at the top level, before any op that uses it."""
        if other.start < next(iter(self._written.ops)):
            return True
        if own := self._own(op):
            return other.start < place(own)
        return any(own and other.start < place(own) for own in map(self._own, op.walk()))

    def _own(self, op: Op) -> Op | None:
        """What the user wrote for the op that this one came from."""
        source = self._lineage.sources.get(op)
        return self._reading.ops.get(source) if source and op is not self._lineage.wrapper else None

    def _op(self, op: Op, indent: str) -> None:
        lineage, own, renames = self._lineage, self._own(op), None
        if own and op in lineage.alike and not _needs_new_label(op, own):
            source = lineage.sources[op]
            if source not in self._reading.reshaped and not self._distrust:
                renames = renames_in(lineage, source.shell(), op.shell())
            elif (throughout := renames_throughout(lineage, source, op)) is not None:
                self._copy(op, own, indent, throughout)
                return
        is_heir, inner = lineage.is_heir(op), None
        for index, part in enumerate(op.parts):
            was = _counterpart(op, index, own)
            if own and was and renames is not None:
                text = self._texts.kept(was, own, indent, renames)
            else:
                text = self._texts.printed(part, own, indent)
                text += self._texts.location(own) if part is op.parts[-1] else ""
                if own and was and (is_heir or _is_copy(op, own, was)):
                    model = self._texts.kept(was, own, indent, {})
                    text = respelt(model, text, op.name == own.name)
            was = was if is_heir else None
            if index:
                self._lines.append(MergedLine(text, _indent_of(was, own, indent), was, inner=inner))
            else:
                text = self._texts.results(op, own if is_heir else None) + text
                self._lines.append(MergedLine(text, indent, was, self._origins(op)))
            region = op.regions[index] if index < len(op.regions) else []
            for position, block in enumerate(region):
                self._label(
                    block, indent, None if position else renames, inner if position else None
                )
                inner = self._block(block, indent)

    def _copy(self, op: Op, own: Op, indent: str, renames: Renames) -> None:
        for part in all_parts(own):
            is_first = part is own.parts[0]
            head = self._texts.results(op, own) if is_first else renamed(part.head, renames)
            text = head + self._texts.kept(part, own, indent, renames)
            self._lines.append(MergedLine(text, _indent_of(part, own, indent), part))

    def _origins(self, op: Op) -> tuple[int, ...]:
        ops = [self._own(op), *map(self._written.ops.get, self._after.origins[op])]
        return tuple(it.parts[0].index for it in ops if it)

    def _own_block(self, block: OutlineBlock) -> OutlineBlock | None:
        source = self._lineage.blocks.get(block)
        return self._reading.blocks.get(source) if source else None

    def _label(
        self, block: OutlineBlock, indent: str, of_shell: Renames | None, inner: str | None
    ) -> None:
        """If an op's own text is kept, with the renames `of_shell`, so is its entry label."""
        source, own, renames = self._lineage.blocks.get(block), self._own_block(block), of_shell
        was, owner = (own.label, own.owner) if own else (None, None)
        if renames is None and block.label and source and source.label:
            renames = renames_in(self._lineage, [source.label], [block.label])
        if was and owner and renames is not None:
            text = self._texts.kept(was, owner, indent, renames)
        elif block.label and of_shell is None:
            text = self._texts.printed(block.label, owner, indent)
            if was and owner:
                text = respelt(self._texts.kept(was, owner, indent, {}), text)
        else:
            return
        self._lines.append(MergedLine(text, _indent_of(was, owner, indent), was, inner=inner))

    def _block(self, block: OutlineBlock, indent: str) -> str:
        """Gives the indentation of its ops. A new one follows those around it."""
        own = self._own_block(block)
        owner = own.owner if own else None
        inner = indent + self._step
        if own and own.ops and self._written.starts_line(own.ops[0].parts[0]):
            inner = _indent_of(own.ops[0].parts[0], owner, indent)
        # A module that the passes put around the text is no reason to touch each line of it.
        if self._lineage.wrapper is block.owner:
            inner, owner = indent, self._written.root
        for op in block.ops:
            mine = self._own(op) if self._lineage.is_heir(op) else None
            if not mine or mine.parent is not owner:
                self._op(op, inner)
            elif self._written.starts_line(first := mine.parts[0]):
                inner = _indent_of(first, owner, indent)
                self._op(op, inner)
            else:
                follows = self._lines[-1].part is self._written.parts[first.index - 1]
                self._op(op, _indent_of(first, owner, indent) if follows else inner)
        if owner and (ending := self._unprinted_terminator(block)):
            text = self._texts.kept(ending, owner, indent, {})
            self._lines.append(MergedLine(text, _indent_of(ending, owner, indent), ending))
        return inner

    def _unprinted_terminator(self, block: OutlineBlock) -> OpPart | None:
        """The user's, if the tool left it out before the passes and still does."""
        source = self._lineage.blocks.get(block)
        ending = self._reading.unprinted.get(source) if source else None
        if not source or not ending or source.owner.name != block.owner.name:
            return None
        is_printed = block.ops and block.ops[-1].name == ending.name
        return None if is_printed else ending.parts[0]


def _counterpart(op: Op, index: int, own: Op | None) -> OpPart | None:
    """An op whose regions were flattened is spread too far for one line to take its place."""
    if own is None or (own.regions and not op.regions):
        return None
    if not index:
        return own.parts[0]
    if index == len(op.regions):
        return own.parts[-1] if own.regions else None
    return own.parts[index] if index < len(own.regions) else None


def _needs_new_label(op: Op, own: Op) -> bool:
    """In generic form, only its label tells an empty block from none."""
    pairs = zip(op.blocks(), own.blocks(), strict=False)
    return own.is_generic() and any(was.ops and not (now.ops or was.label) for now, was in pairs)


def _is_copy(op: Op, own: Op, was: OpPart) -> bool:
    """Whether the user's layout suits an op that is not the heir. Comments are the heir's."""
    return op.name == own.name and not comments(was.text)


def _indent_of(part: OpPart | None, own: Op | None, indent: str) -> str:
    """For a part of `own`, or within it, now that `own` is at `indent`."""
    if not part or not own:
        return indent
    old = own.parts[0].indent if own.parts else indent
    return indent + part.indent[len(old) :] if part.indent.startswith(old) else part.indent
