"""Operations, blocks, regions and values, as they stand in one document."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mlir_ir.model.form import Form, Operand, RegionHeader
from mlir_ir.model.types import Type
from mlir_ir.syntax.segments import Owner, Segment

if TYPE_CHECKING:
    from mlir_ir.model.plan import Plan
    from mlir_ir.model.scope import Scope


class Value:
    """An op's result or a block's argument; `index` is its place among them.

    `name` includes the `%`, and is empty for a result that the text does not name. The results of
    `%pair:2` share a name and differ in `number`. The name is the `slot`-th in the text of
    `declarer`, which for an entry block may be the enclosing op.
    """

    __slots__ = ("block", "declarer", "index", "name", "number", "op", "slot", "type", "users")

    def __init__(
        self,
        name: str,
        type_: Type,
        block: Block,
        op: Operation | None,
        declarer: Operation | Block,
        slot: int,
        index: int = 0,
        number: int | None = None,
    ) -> None:
        self.name = name
        self.type = type_
        self.block = block
        self.op = op
        self.declarer = declarer
        self.slot = slot
        self.index = index
        self.number = number
        self.users: list[Operation] = []

    @property
    def reference(self) -> str:
        """How a use spells this value."""
        return self.name if self.number is None else f"{self.name}#{self.number}"

    @property
    def location(self) -> str:
        """The `loc(...)` that is written after an argument, if any."""
        if form := self.declarer.form:
            for argument in (it for region in form.regions for it in region.arguments):
                if argument.slot == self.slot and argument.location:
                    return form.text[argument.location[0] : argument.location[1]]
        return ""

    def __repr__(self) -> str:
        return self.reference


class Operation(Owner):
    """A form with its names. `operands` parallels `form.operands`; an undefined one is None."""

    __slots__ = (
        "block",
        "bodies",
        "form",
        "loose",
        "names",
        "operands",
        "plan",
        "regions",
        "results",
        "segment",
    )

    form: Form
    plan: Plan
    names: Sequence[str]

    def __init__(self, segment: Segment, block: Block) -> None:
        self.segment = segment
        self.block = block
        self.operands: Sequence[Value | None] = ()
        self.loose: Sequence[Value | None] = ()
        self.results: Sequence[Value] = ()
        # `regions` parallels `form.regions`; `bodies` are the regions in the text, in its order.
        self.regions: Sequence[Region] = ()
        self.bodies: Sequence[Region] = ()

    @property
    def name(self) -> str:
        return self.form.name

    @property
    def parent(self) -> Operation | None:
        """The enclosing op; None at the top of a section, which is an implicit module."""
        return self.block.region.parent

    def ancestors(self) -> Iterator[Operation]:
        op = self.parent
        while op:
            yield op
            op = op.parent

    def enclosing(self, name: str) -> Operation | None:
        """The nearest ancestor of that name."""
        op = self.parent
        while op and op.name != name:
            op = op.parent
        return op

    def value(self, operand: Operand) -> Value | None:
        """The value that one of the form's operands names."""
        return self.operands[self.form.operands.index(operand)]

    def walk(self) -> Iterator[Operation]:
        """This op and all within it, in text order."""
        yield self
        for region in self.bodies:
            yield from region.walk()

    def segments(self) -> list[Segment]:
        """The op's own text, between which its regions lie."""
        return [self.segment, *[body.closer for body in self.bodies if body.closer]]

    def __repr__(self) -> str:
        return f"<{self.name}>"


class Block(Owner):
    """An entry block may have no label, and then no `segment`.

    A label is read as a form too: its name is the label, and its one region has the arguments.
    """

    __slots__ = ("arguments", "form", "names", "operations", "region", "segment")

    def __init__(self, region: Region, segment: Segment | None = None) -> None:
        self.region = region
        self.segment = segment
        self.form: Form | None = None
        self.names: Sequence[str] = ()
        self.arguments: Sequence[Value] = ()
        self.operations: list[Operation] = []

    @property
    def label(self) -> str:
        return self.form.name if self.form else ""

    @property
    def understood(self) -> bool:
        """Whether `arguments` can be trusted: False when the label could not be read."""
        return self.form is None or self.form.understood

    @property
    def terminator(self) -> Operation | None:
        """The last op, if it is or may be a terminator. None when it is implicit or missing."""
        if not self.operations:
            return None
        last = self.operations[-1]
        return last if last.form.definition is None or last.form.has_trait("IsTerminator") else None


class Region(Owner):
    """`blocks` is empty for `{}`, unless the op declares arguments or implies a terminator."""

    __slots__ = ("blocks", "closer", "header", "opener", "parent", "scope")

    scope: Scope

    def __init__(self, parent: Operation | None) -> None:
        self.parent = parent
        self.header: RegionHeader | None = None
        self.blocks: list[Block] = []
        # The segments that end with its `{` and begin with its `}`.
        self.opener: Segment | None = None
        self.closer: Segment | None = None

    def walk(self) -> Iterator[Operation]:
        for block in self.blocks:
            for op in block.operations:
                if op.bodies:
                    yield from op.walk()
                else:
                    yield op
