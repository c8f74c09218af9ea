"""What a lowering has decided so far."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from mlir_ir.analysis.document import Document
from mlir_ir.findings import shortened
from mlir_ir.model.operation import Block, Operation, Region, Value
from mlir_ir.model.types import UNKNOWN
from mlir_passes.rewriter.builder import CAST, Builder
from mlir_passes.rewriter.drafts import AnyValue, NewLabel, NewOp, Patch


class Refusal(Exception):
    """An op must be left as it is. The message is the reason, for the user."""


class Rewriter:
    """Nothing changes in the document; `emission.edits` makes the edits afterwards."""

    def __init__(self, document: Document) -> None:
        self.document = document
        # Those of the release that new ops are written in.
        self.dialects = document.dialects
        self.builders: list[Builder] = []
        # These are ordered sets and maps that only grow, so that `undo` can go by length.
        self.replaced: dict[Operation, None] = {}
        self.replacements: dict[Value, AnyValue | None] = {}
        self.labels: dict[Block, NewLabel] = {}
        # By the op, block or alias whose text they change.
        self.patches: dict[object, Sequence[Patch]] = {}
        # Regions whose text takes the place of their op, with the values that they give it.
        self.inlined: dict[Region, Sequence[Value]] = {}
        # Old ops without effect, which go if the lowering takes away their last use.
        self.spare: dict[Operation, None] = {}
        self._shared: dict[object, tuple[NewOp, Builder]] = {}
        self.left: dict[Operation, str] = {}
        # Which ops only change how a value is held, so that two of them can cancel.
        self.is_cast: Callable[[Operation | NewOp], bool] = lambda op: op.name == CAST
        self._faulty = document.faulty()
        self._words: dict[str, tuple[list[str], str]] = {}
        self._logs: list[dict[Any, Any]] = [
            self.replaced, self.replacements, self.labels, self.inlined, self.spare, self._shared,
            self.patches,
        ]  # fmt: skip

    def words_of(self, name: str) -> tuple[list[str], str]:
        """The names of an op's operand groups, and the word that its results are named after."""
        words = self._words.get(name)
        if words is None:
            definition = self.dialects.op(name)
            groups = [field.name for field in definition.operands] if definition else [""]
            words = self._words[name] = groups, name.rpartition(".")[2].lower()
        return words

    def at(self, anchor: Operation | Block) -> Builder:
        builder = Builder(self, anchor)
        self.builders.append(builder)
        return builder

    def sound(self, op: Operation) -> bool:
        """Whether an op and its regions have no error, and other ops can take its place."""
        whole = op not in self._faulty and all(value is not None for value in op.operands)
        return whole and not op.form.runs_on and not _is_masked(op)

    def flaw(self, op: Operation) -> str:
        """What keeps an op from being sound, to follow its name."""
        if op.form.runs_on and op not in self._faulty:
            return "shares its text with the next op, which needs a line of its own"
        if _is_masked(op) and op not in self._faulty:
            return "is under a vector.mask, which can hold only one op"
        return "has an error"

    def replace(self, op: Operation, values: Sequence[AnyValue | None] = ()) -> None:
        """Removes an op, with any of its regions that no `NewRegion` keeps."""
        if not self.sound(op):
            raise Refusal(f"{op.name} {self.flaw(op)}")
        self.replaced[op] = None
        assert len(values) == len(op.results)
        for old in op.results:
            self.replace_value(old, values[old.index])

    def replace_value(self, old: Value, new: AnyValue | None) -> None:
        """For the arguments of a block that gets new ones."""
        self.replacements[old] = new

    def relabel(self, block: Block, label: NewLabel) -> None:
        """Rewrites the label of a block other than the entry."""
        self.labels[block] = label

    def inline(self, region: Region, results: Sequence[Value] = ()) -> None:
        """Keeps the text of the one region of a replaced op, after the ops built in its place.

        The entry block carries on the op's block, and the ops after it carry on the last block.
        So the caller replaces the entry's arguments and the last terminator. `results` are the
        values that will replace the op's results, and they take their names.
        """
        for block in region.blocks:
            if not all(op.form.understood for op in block.operations[-1:]):
                raise Refusal("one of its blocks ends with an op whose targets are not known")
        if region.opener:
            self.inlined[region] = results

    def current(self, value: AnyValue) -> AnyValue:
        """What stands for a value now."""
        while isinstance(value, Value) and (new := self.replacements.get(value)):
            value = new
        return value

    def cast_source(self, value: AnyValue) -> AnyValue | None:
        """The value that this one is a one-to-one cast of, whether the cast is old or new."""
        op = value.op
        if op is None or not self.is_cast(op) or len(op.results) != 1:
            return None
        inputs = op.inputs() if isinstance(op, NewOp) else op.operands
        if len(inputs) != 1 or inputs[0] is None or inputs[0].type is UNKNOWN:
            return None
        if isinstance(op, Operation) and not op.form.attributes:
            self.spare[op] = None
        return self.current(inputs[0])

    def share(self, op: NewOp, builder: Builder) -> NewOp | None:
        """An equal op that is already built where it can be used. Otherwise `op` is remembered."""
        anchor = builder.anchor
        block = anchor.block if isinstance(anchor, Operation) else anchor
        key = op.kind(), *[_identity(self.current(value)) for value in op.inputs()]
        # The regions of scf see the values around them; those of other ops may not.
        outer = block.region.parent
        while outer and outer.name.startswith("scf."):
            found = self._shared.get((outer.block, key))
            if found and _is_before(found[1].anchor, outer):
                return found[0]
            outer = outer.parent
        earlier, place = self._shared.setdefault((block, key), (op, builder))
        usable = earlier is not op and (place is builder or _is_before(place.anchor, anchor))
        return earlier if usable else None

    def log(self) -> dict[Any, Any]:
        """A map for a lowering's own state, from which `undo` takes the keys added since."""
        self._logs.append({})
        return self._logs[-1]

    def mark(self) -> list[int]:
        sizes = [len(log) for log in self._logs]
        sizes.append(len(self.builders))
        return sizes

    def undo(self, mark: list[int]) -> None:
        del self.builders[mark[-1] :]
        for log, size in zip(self._logs, mark[:-1], strict=False):
            while len(log) > size:
                log.popitem()

    def close_logs(self, mark: list[int]) -> None:
        """Lets go of the logs begun since a mark, which every later mark would have to count."""
        del self._logs[len(mark) - 1 :]

    @contextmanager
    def attempt(self, *ops: Operation) -> Iterator[None]:
        """On a `Refusal`, undoes all that was done inside, and leaves `ops` with the reason."""
        mark = self.mark()
        try:
            yield
        except Refusal as refusal:
            self.undo(mark)
            for op in ops:
                self.left[op] = shortened(str(refusal))


def _is_masked(op: Operation) -> bool:
    return op.parent is not None and op.parent.name == "vector.mask"


def _identity(value: AnyValue) -> object:
    """The same for an old value and for each that `patterns.operands` lets stand for it."""
    return (value.block, value.name, value.number) if isinstance(value, Value) else value


def _is_before(first: Operation | Block, second: Operation | Block) -> bool:
    """Of two places in one block; the block itself stands for its start."""
    if isinstance(second, Block):
        return False
    return isinstance(first, Block) or first.segment.order < second.segment.order
