"""Puts a region's text in the place of its op: what must be renamed, and how its lines move."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import count

from mlir_ir.analysis.places import Places
from mlir_ir.model.operation import Block, Operation, Region, Value
from mlir_ir.syntax.edits import TextEdit, applied
from mlir_ir.syntax.source import Source
from mlir_passes.rewriter.drafts import stem
from mlir_passes.rewriter.liveness import Liveness
from mlir_passes.rewriter.rewriter import Rewriter


class Renaming:
    """New names for the values and labels of inlined regions, where the old ones would clash.

    `free` turns a hint into a value name that nothing near a block has.
    """

    def __init__(self, rewriter: Rewriter, free: Callable[[str, Block], str]) -> None:
        self._rewriter = rewriter
        self._free = free
        # Both kinds of name, by the region that defines them.
        self._names: dict[tuple[Region, str], str] = {}
        guests: dict[Region, list[Region]] = {}
        for region in sorted(rewriter.inlined, key=_order):
            guests.setdefault(self._host(region), []).append(region)
        for host, regions in guests.items():
            self._rename_values(host, regions)
            self._rename_labels(host, regions)

    def name(self, value: Value) -> str:
        return self._names.get((value.block.region, value.name), value.name)

    def reference(self, value: Value) -> str:
        return self.name(value) + ("" if value.number is None else f"#{value.number}")

    def label(self, label: str, place: Operation | Block) -> str:
        """How a label is spelt in the region of `place`."""
        block = place.block if isinstance(place, Operation) else place
        return self._names.get((block.region, label), label)

    def values(self) -> Iterator[Value]:
        """Those whose names change."""
        for region in self._rewriter.inlined:
            for block in region.blocks:
                results = (result for op in block.operations for result in op.results)
                yield from (it for it in (*block.arguments, *results) if self.name(it) != it.name)

    def edits(self, liveness: Liveness) -> Iterator[TextEdit]:
        """Renames the definitions, labels and branch targets whose text stays."""
        rewriter, source = self._rewriter, self._rewriter.document.source

        def stays(unit: Operation | Block) -> bool:
            if isinstance(unit, Block):
                return unit not in rewriter.labels and unit is not unit.region.blocks[0]
            return unit not in liveness.removed and unit not in liveness.buried

        for value in self.values():
            if stays(value.declarer) and not value.number:
                yield TextEdit(*Places(source, value.declarer).slot(value.slot), self.name(value))
        for block in (block for region in rewriter.inlined for block in region.blocks):
            if block.segment and stays(block):
                start = source.span(block.segment)[0]
                yield TextEdit(start, start + len(block.label), self.label(block.label, block))
            for op in filter(stays, block.operations[-1:]):
                for target in op.form.successors:
                    yield TextEdit(*Places(source, op).span(target), self.label(target.label, op))

    def _host(self, region: Region) -> Region:
        while region in self._rewriter.inlined and region.parent:
            region = region.parent.block.region
        return region

    def _rename_values(self, host: Region, regions: list[Region]) -> None:
        inlined = self._rewriter.inlined
        staying = (body for op in host.walk() for body in op.bodies if body not in inlined)
        taken = {name for region in (host, *staying) for name in region.scope.values}
        for region in regions:
            assert region.parent
            # A value that stands for a result takes its name, so that later uses stay as they are.
            for result, value in zip(region.parent.results, inlined[region], strict=False):
                whole = value.number is None and result.number is None
                if value.block.region is region and result.name and whole:
                    self._names.setdefault((region, value.name), self.name(result))
            for name in region.scope.values:
                if (region, name) in self._names:
                    continue
                if name in taken:
                    self._names[region, name] = self._free(stem(name), region.blocks[0])
                taken.add(name)

    def _rename_labels(self, host: Region, regions: list[Region]) -> None:
        taken = set(host.scope.labels)
        written = taken.union(*(region.scope.labels for region in regions))
        numbers: dict[str, Iterator[int]] = {}
        for region in regions:
            for label in (block.label for block in region.blocks[1:]):
                if label in taken:
                    base = f"^bb{label[1:]}" if label[1].isdigit() else label
                    unused = numbers.setdefault(base, count(1))
                    number = next(it for it in unused if f"{base}_{it}" not in written)
                    self._names[region, label] = f"{base}_{number}"
                taken.add(label)


def dedented(
    source: Source, edits: Iterable[TextEdit], frames: Mapping[TextEdit, tuple[TextEdit, int]]
) -> list[TextEdit]:
    """Merges the sorted edits inside each inlined region into one, which moves its lines left.

    `frames` has the edit that removes each region's opening, with the one that removes its end and
    the number of columns to move by.
    """
    outermost: list[TextEdit] = []
    open_frames: list[tuple[TextEdit, list[TextEdit]]] = []
    current = outermost
    for edit in edits:
        if open_frames and edit == frames[open_frames[-1][0]][0]:
            (head, outer), inner = open_frames.pop(), current
            text = applied(source.slice(head.end, edit.start), inner, head.end)
            text = _moved_left(source, text, head.end, frames[head][1])
            current = outer
            current.append(TextEdit(head.end, edit.start, text))
        current.append(edit)
        if edit in frames:
            open_frames.append((edit, current))
            current = []
    return outermost


def _moved_left(source: Source, text: str, start: int, columns: int) -> str:
    """The line of the opening brace stays, and so does that of the closing one if it starts it."""
    first = r"\A|" if source.position(start)[1] == 0 else ""
    return re.sub(rf"(?:{first}(?<=[\r\n]))[ \t]{{0,{columns}}}(?![ \t]*\Z)", "", text)


def columns_gained(source: Source, region: Region) -> int:
    """How much deeper a region's ops are than the op that holds them."""
    assert region.parent
    first = next(region.walk(), region.parent)
    inner, outer = (source.indentation(source.span(it.segment)[0]) for it in (first, region.parent))
    return max(len(inner) - len(outer), 0)


def _order(region: Region) -> tuple[int, int]:
    assert region.opener
    return region.opener.order
