"""Ties the tool's print of the user's text to that text: its ops, blocks and names."""

from mlir_passes.merge.outline import REFERENCE, Op, OutlineBlock, references
from mlir_passes.merge.values import Definitions, base_name
from mlir_passes.merge.written import WrittenText


class Reading:
    """`ops` and `blocks` give what the user wrote for what the tool printed.

    An op is `reshaped` if the two differ in structure, as when only one spells out a region.
    `unprinted` has the terminators that the tool leaves out.
    """

    def __init__(self, written: WrittenText, before: Definitions) -> None:
        self.written, self.before = written, before
        self.ops: dict[Op, Op] = {before.root: written.root}
        self.blocks: dict[OutlineBlock, OutlineBlock] = {}
        self.reshaped: set[Op] = set()
        self._printed: set[Op] = set()
        self.unprinted: dict[OutlineBlock, Op] = {}
        for op in before.root.walk():
            if own := next(filter(None, map(written.ops.get, before.origins[op])), None):
                self._pair(op, own)
        ops = [before.root, *before.homes]
        for op in ops:
            if op in self.ops and (op.regions or self.ops[op].regions):
                self._read_blocks(op, self.ops[op])
        for op in ops[1:]:
            if op in self.ops:
                self._read_arguments(op, self.ops[op])

    def _pair(self, op: Op, own: Op) -> None:
        """An implicit terminator has the location of the op around it, which comes first."""
        if own not in self._printed:
            self._printed.add(own)
            self.ops[op] = own
            for value, name in zip(self.before.results[op], own.results(), strict=False):
                value.name = name

    def _pair_by_order(self, block: OutlineBlock, own_block: OutlineBlock) -> None:
        """Some parsers give an op another location than its name's."""
        ops = [op for op in block.ops if op not in self.ops]
        unpaired = [own for own in own_block.ops if own not in self._printed]
        for op, own in zip(ops, unpaired, strict=False):
            if op.name == own.name:
                self._pair(op, own)

    def _read_blocks(self, op: Op, own: Op) -> None:
        if [len(region) for region in op.regions] != [len(region) for region in own.regions]:
            self.reshaped.add(op)
        for region, own_region in zip(op.regions, own.regions, strict=False):
            for block, own_block in zip(region, own_region, strict=False):
                self.blocks[block] = own_block
                names = references(own_block.label.text) if own_block.label else []
                for value, name in zip(self.before.labels[block], names, strict=False):
                    value.name = name
                self._pair_by_order(block, own_block)
                unprinted = [it for it in own_block.ops if it not in self._printed]
                if len(unprinted) == 1 and _is_bare_terminator(unprinted[0], own_block):
                    self.unprinted[block] = unprinted[0]
                elif unprinted:
                    self.reshaped.add(op)
                if any(it not in self.ops for it in block.ops):
                    self.reshaped.add(op)

    def _read_arguments(self, op: Op, own: Op) -> None:
        """Few syntaxes print an argument's location, so the rest are told by their order."""
        arguments = self.before.arguments[op]
        for value in arguments:
            value.name = self.written.name_at(value.origin) or value.name
        if all(value.name for value in arguments):
            return
        operands = {base_name(value.name or "") for value in self.before.operands(op)}
        declared = [
            (found[1], part.start + len(part.head) + found.start())
            for part in own.shell()
            for found in REFERENCE.finditer(part.text)
            if found[0][0] == "%" and base_name(found[0]) not in operands
        ]
        values = [it for it in self.before.mentioned(op) if it.op is op and it.printed[0] == "%"]
        if len(values) == len(declared):
            for value, (name, origin) in zip(values, declared, strict=True):
                if not value.name:
                    value.name, value.origin = name, origin
        else:
            self.reshaped.add(op)


def _is_bare_terminator(op: Op, block: OutlineBlock) -> bool:
    return op is block.ops[-1] and not op.regions and not references(op.parts[0].text)
