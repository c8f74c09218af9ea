"""Ties the tool's print of the user's text to that text: its ops, blocks and names."""

from mlir_passes.merge.outline import REFERENCE, Block, Op, references
from mlir_passes.merge.values import Values
from mlir_passes.merge.written import Written


class Reading:
    """`ops` and `blocks` give what the user wrote for what the tool printed.

    An op is `reshaped` if the two differ in structure, as when only one spells out a region.
    `unprinted` has the terminators that the tool leaves out.
    """

    def __init__(self, written: Written, before: Values) -> None:
        self.written, self.before = written, before
        self.ops: dict[Op, Op] = {before.root: written.root}
        self.blocks: dict[Block, Block] = {}
        self.reshaped: set[Op] = set()
        self.unprinted: dict[Block, Op] = {}
        unread = dict(written.ops)
        for op in before.root.walk():
            if own := next((unread.pop(it) for it in before.origins[op] if it in unread), None):
                self.ops[op] = own
                for value, name in zip(before.results[op], own.results(), strict=False):
                    value.name = name
        self._printed = set(self.ops.values())
        for op, own in self.ops.items():
            self._read_blocks(op, own)
        for op, own in self.ops.items():
            if op is not before.root:
                self._read_arguments(op, own)

    def _read_blocks(self, op: Op, own: Op) -> None:
        if [len(region) for region in op.regions] != [len(region) for region in own.regions]:
            self.reshaped.add(op)
        for region, own_region in zip(op.regions, own.regions, strict=False):
            for block, own_block in zip(region, own_region, strict=False):
                self.blocks[block] = own_block
                names = references(own_block.label.text) if own_block.label else []
                for value, name in zip(self.before.labels[block], names, strict=False):
                    value.name = name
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
        operands = {(value.name or "").partition("#")[0] for value in self.before.operands(op)}
        declared = [
            (found[1], part.start + len(part.head) + found.start())
            for part in own.shell()
            for found in REFERENCE.finditer(part.text)
            if found[0][0] == "%" and found[0].partition("#")[0] not in operands
        ]
        values = [it for it in self.before.mentioned(op) if it.op is op and it.printed[0] == "%"]
        if len(values) == len(declared):
            for value, (name, origin) in zip(values, declared, strict=True):
                if not value.name:
                    value.name, value.origin = name, origin
        else:
            self.reshaped.add(op)


def _is_bare_terminator(op: Op, block: Block) -> bool:
    return op is block.ops[-1] and not op.regions and not references(op.parts[0].text)
