"""Takes back what the passes did outside some functions."""

import re
from collections.abc import Sequence
from typing import Final

from mlir_ir.findings import Span
from mlir_ir.syntax.cursor import STRING
from mlir_passes.merge.outline import MergeError, Op, OutlineBlock, all_parts
from mlir_passes.merge.printed import Printed, newer_metadata

_SYMBOL_USE: Final = re.compile(rf"{STRING}|@({STRING}|[\w$.-]+)")


def graft(before: Printed, after: Printed, spans: Sequence[Span], with_modules: bool) -> None:
    """Puts into `before` what became of the ops in `spans`, and the new symbols that they use.

    `with_modules` also takes the attributes of the modules around them. Raises MergeError.
    """
    paths = {_path(op): op for op in _symbols(after.root)}
    before.origins |= after.origins
    before.marks |= after.marks
    before.metadata = newer_metadata(before, after) or before.metadata
    for old in list(_within(before, before.root, spans)):
        new = paths.get(_path(old))
        if new is None and any(it[-1] == old.symbol() for it in paths):
            raise MergeError(f"the passes move @{old.symbol()}, so they need the whole file")
        if new:
            _add_symbols(old, new)
            if with_modules:
                _take_modules(old, new)
        block = _block_of(old)
        index = block.ops.index(old)
        block.ops[index : index + 1] = [new] if new else []
        if new:
            new.parent = old.parent


def _within(printed: Printed, parent: Op, spans: Sequence[Span]) -> list[Op]:
    found = []
    for op in parent.children():
        if any(start <= it < end for it in printed.origins[op] for start, end in spans):
            found.append(op)
        else:
            found += _within(printed, op, spans)
    return found


def _symbols(parent: Op) -> list[Op]:
    return [op for op in parent.walk() if op.regions and op.symbol()]


def _path(op: Op) -> tuple[object, ...]:
    """A module without a name is known by its place among its like."""
    if op.parent is None:
        return ()
    if symbol := op.symbol():
        return *_path(op.parent), symbol
    return *_path(op.parent), [it for it in op.parent.children() if it.name == op.name].index(op)


def _block_of(op: Op) -> OutlineBlock:
    assert op.parent
    return next(block for block in op.parent.blocks() if op in block.ops)


def _symbols_used(op: Op) -> set[str]:
    texts = (part.text for part in all_parts(op))
    return {name.strip('"') for text in texts for name in _SYMBOL_USE.findall(text) if name}


def _add_symbols(old: Op, new: Op) -> None:
    """Each goes on the side of the function where the passes put it."""
    wanted = _symbols_used(new)
    while old.parent and new.parent:
        present = {op.symbol(): op for op in old.parent.children()}
        siblings = new.parent.children()
        added: set[Op] = set()
        while more := {
            op for op in siblings if op.symbol() in wanted - present.keys() and op not in added
        }:
            added |= more
            wanted = wanted.union(*map(_symbols_used, more))
        for op in siblings:
            was = present.get(op.symbol()) if op.symbol() in wanted and op is not new else None
            if was and not was.regions and was.parts[0].text != op.parts[0].text:
                raise MergeError(
                    f"the passes also change @{op.symbol()}, so they need the whole file"
                )
        block, cut = _block_of(old), siblings.index(new)
        index = block.ops.index(old)
        block.ops[index + 1 : index + 1] = [op for op in siblings[cut:] if op in added]
        block.ops[index:index] = [op for op in siblings[:cut] if op in added]
        for op in added:
            op.parent = old.parent
        old, new = old.parent, new.parent


def _take_modules(old: Op, new: Op) -> None:
    while old.parent and new.parent:
        old, new = old.parent, new.parent
        if len(old.parts) == len(new.parts):
            old.parts = new.parts
