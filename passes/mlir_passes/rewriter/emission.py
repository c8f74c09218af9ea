"""Turns what a rewriter recorded into text edits."""

import re
from collections.abc import Iterator
from operator import itemgetter
from typing import Any

from mlir_ir.analysis.places import Places, extent
from mlir_ir.model.operation import Block, Operation, Region
from mlir_ir.syntax.cursor import COMMENT, STRING
from mlir_ir.syntax.edits import TextEdit
from mlir_passes.rewriter.drafts import NewLabel, NewOp
from mlir_passes.rewriter.inlining import columns_gained, dedented
from mlir_passes.rewriter.liveness import Liveness
from mlir_passes.rewriter.names import Names
from mlir_passes.rewriter.printing import KEPT, SitePrinter
from mlir_passes.rewriter.releases import Syntaxes
from mlir_passes.rewriter.rewriter import Rewriter
from mlir_passes.rewriter.templates import Templates

_COMMENTS = re.compile(f"{STRING}|({COMMENT})")


def edits(rewriter: Rewriter) -> list[TextEdit]:
    """In the order of the text, and not overlapping. Each rewrites an op or a name whole."""
    emitter = _Emitter(rewriter)
    found = sorted(emitter.edits(), key=itemgetter(0, 1))
    if emitter.frames:
        found = dedented(emitter.source, found, emitter.frames)
    return [edit for edit in found if emitter.changes(edit)]


class _Emitter:
    def __init__(self, rewriter: Rewriter) -> None:
        self.rewriter = rewriter
        self.source = rewriter.document.source
        self.newline = self.source.newline
        self.liveness = Liveness(rewriter)
        self.templates = Templates(Syntaxes(rewriter))
        self.names = Names(rewriter, self.liveness)
        self.frames: dict[TextEdit, tuple[TextEdit, int]] = {}
        self._margin = "\n"

    def edits(self) -> list[TextEdit]:
        found: list[TextEdit] = []
        sites: dict[Operation | Block, list[NewOp | NewLabel]] = {
            op: [] for op in self.liveness.removed
        }
        for builder in self.rewriter.builders:
            sites.setdefault(builder.anchor, []).extend(builder.items)
        # Names are given in the order of the text, so that their numbers run that way.
        for place in sorted(sites, key=_order):
            if isinstance(place, Block):
                found += self._at_start(place, sites[place])
            elif place not in self.liveness.buried:
                found += self._at(place, sites[place])
        for block, label in self.rewriter.labels.items():
            assert block.segment
            lines = [self._printer(block).label(label)]
            found.append(self._rewritten(*self.source.span(block.segment), lines))
        found += self._renamed_uses()
        found += self.names.renaming.edits(self.liveness)
        for unit in self.rewriter.patches:
            if unit not in self.liveness.removed:
                found += self._patched(unit)
        return found

    def changes(self, edit: TextEdit) -> bool:
        start, end, text = edit
        return len(text) != end - start or text != self.source.slice(start, end)

    def _indentation(self, start: int) -> str:
        """Most ops start a line that is indented as the one before."""
        if self.source.slice(start - len(self._margin), start) != self._margin:
            self._margin = "\n" + self.source.indentation(start)
        return self._margin[1:]

    def _printer(self, place: Operation | Block, indentation: str = "") -> SitePrinter:
        return SitePrinter(place, self.names, self.liveness, self.templates, indentation)

    def _at(self, op: Operation, items: list[NewOp | NewLabel]) -> list[TextEdit]:
        start, end = extent(self.source, op)
        indentation = self._indentation(start)
        printer = self._printer(op, indentation)
        lines = printer.lines(items)
        if op not in self.liveness.removed:
            return (
                [TextEdit(start, start, self._joined([*lines, ""], indentation))] if lines else []
            )
        if op.bodies and op.bodies[0] in self.rewriter.inlined:
            return self._around(op.bodies[0], start, end, lines)
        found: list[TextEdit] = []
        # An op may write its regions in another order than it lists them.
        for region in [body for body in op.bodies if body in printer.kept]:
            assert region.opener
            assert region.closer
            at = lines.index(KEPT)
            opened = self.source.span(region.opener)[1]
            found.append(self._rewritten(start, opened, lines[:at], indentation))
            found += self._without_entry_label(region)
            start, lines = self.source.span(region.closer)[0], lines[at + 1 :]
        found.append(self._rewritten(start, end, lines, indentation))
        return found

    def _around(self, region: Region, start: int, end: int, lines: list[str]) -> list[TextEdit]:
        """Removes the text of an op on either side of its inlined region."""
        assert region.opener
        assert region.closer
        head = self._rewritten(start, self.source.span(region.opener)[1], lines)
        tail = self._rewritten(self.source.span(region.closer)[0], end, [])
        self.frames[head] = tail, columns_gained(self.source, region)
        return [head, tail, *self._without_entry_label(region)]

    def _at_start(self, block: Block, items: list[NewOp | NewLabel]) -> Iterator[TextEdit]:
        if block.operations:
            start = self.source.span(block.operations[0].segment)[0]
            indentation = self.source.indentation(start)
            if lines := self._printer(block, indentation).lines(items):
                line_start = start - len(indentation)
                if self.source.position(line_start)[1] == 0:
                    text = indentation + self._joined(lines, indentation) + self.newline
                    yield TextEdit(line_start, line_start, text)
                else:
                    yield TextEdit(start, start, self._joined([*lines, ""], indentation))

    def _without_entry_label(self, region: Region) -> Iterator[TextEdit]:
        """The op that keeps a region has declared its arguments anew."""
        for entry in region.blocks[:1]:
            if entry.segment:
                yield self._rewritten(*self.source.span(entry.segment), [])

    def _rewritten(
        self, start: int, end: int, lines: list[str], indentation: str | None = None
    ) -> TextEdit:
        """Replaces text by lines. The comments that were in it go before them."""
        source = self.source
        indentation = source.indentation(start) if indentation is None else indentation
        old = source.slice(start, end)
        comments = list(filter(None, _COMMENTS.findall(old))) if "//" in old else []
        # A literal that is written again keeps its own.
        for kept in _COMMENTS.findall("\n".join(lines)) if comments else ():
            if kept in comments:
                comments.remove(kept)
        if lines:
            return TextEdit(start, end, self._joined([*comments, *lines], indentation))
        first, after = source.line_start(source.line_of(start)), source.line_of(end) + 1
        rest = source.slice(end, source.line_start(after))
        if comments:
            lines = [*comments, ""] if rest.strip() else comments
            return TextEdit(start, end, self._joined(lines, indentation))
        if rest.strip() or source.slice(first, start).strip():
            return TextEdit(start, end + len(rest) - len(rest.lstrip(" \t")), "")
        return TextEdit(first, end + len(rest), "")

    def _joined(self, lines: list[str], indentation: str) -> str:
        return (self.newline + indentation).join(lines)

    def _patched(self, unit: Any) -> Iterator[TextEdit]:
        for start, end, parts in self.rewriter.patches[unit]:
            if not parts:
                yield self._rewritten(start, end, [])
                continue
            text = "".join(it if isinstance(it, str) else self.names.of(it, unit) for it in parts)
            comments = filter(None, _COMMENTS.findall(self.source.slice(start, end)))
            margin = self.newline + self.source.indentation(start)
            yield TextEdit(start, end, text + "".join(f" {it}{margin}" for it in comments))

    def _renamed_uses(self) -> Iterator[TextEdit]:
        """Changes the uses that stay of each value whose replacement could not take its name."""
        renamed = {}
        for old in (*self.rewriter.replacements, *self.names.renaming.values()):
            users = self.liveness.staying_users(old)
            if users and self.names.of(old, users[0]) != old.reference:
                renamed.update(dict.fromkeys(users))
        for op in renamed:
            places, patches = Places(self.source, op), self.rewriter.patches.get(op, ())
            uses = zip((*op.form.operands, *op.form.loose), (*op.operands, *op.loose), strict=True)
            for operand, value in {use.slot: (use, value) for use, value in uses}.values():
                if value and (name := self.names.of(value, op)) != value.reference:
                    start, end = places.span(operand)
                    if not any(it.start <= start < it.end for it in patches):
                        yield TextEdit(start, end, name)


def _order(place: Operation | Block) -> tuple[int, int]:
    segment = place.segment or (place.region.opener if isinstance(place, Block) else None)
    return segment.order if segment else (0, 0)
