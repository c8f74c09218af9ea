"""Builds new ops at one place in the text."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Final, cast

from mlir_ir.model.attributes import Attribute
from mlir_ir.model.operation import Block, Operation, Value
from mlir_ir.model.types import Type
from mlir_passes.rewriter.drafts import AnyValue, NewLabel, NewOp, NewRegion, NewValue, stem

if TYPE_CHECKING:
    from mlir_passes.rewriter.rewriter import Rewriter

CAST: Final = "builtin.unrealized_conversion_cast"
Operands = AnyValue | Sequence[AnyValue] | None
_NO_ATTRIBUTES: Final[Mapping[str, Attribute]] = {}


class Builder:
    """Its ops go before an op, or in its place if it is replaced; or at the start of a block.

    A `hint` is added to the name of the anchor's result, as in `%tile_0_1`. One that starts with
    `%` is the whole name.
    """

    def __init__(self, rewriter: Rewriter, anchor: Operation | Block, nested: bool = False) -> None:
        self.rewriter = rewriter
        self.anchor = anchor
        self.items: list[NewOp | NewLabel] = []
        self._nested = nested
        # For each earlier op that is used here, the equal one that was not built.
        self._borrowed: dict[NewOp, NewOp] = {}
        named = anchor.results if isinstance(anchor, Operation) else anchor.arguments
        self._stem = stem(named[0].name) if named else ""

    def op(
        self,
        name: str,
        operands: Sequence[Operands] | Mapping[str, Operands] = (),
        results: Sequence[Type] = (),
        attributes: Mapping[str, Attribute] | None = None,
        *,
        regions: Sequence[NewRegion] = (),
        successors: Sequence[str] = (),
        hint: str = "",
        shared: bool = False,
    ) -> NewOp:
        """`operands` are the op's groups, by name or in order; a variadic group is a list.

        A `shared` op has no effect: an equal one earlier in the block is used instead, and it is
        left out if nothing uses it. That suits constants, casts and values built just in case.
        """
        names, mnemonic = self.rewriter.words_of(name)
        groups: dict[str, Sequence[AnyValue]]
        if isinstance(operands, dict):
            groups = {group: _listed(given) for group, given in operands.items()}
        else:
            in_order = cast("Sequence[Operands]", operands)
            groups = {names[at]: _listed(given) for at, given in enumerate(in_order)}
        op = NewOp(name, groups, attributes or _NO_ATTRIBUTES, regions, successors, shared)
        hint = self._name(hint or mnemonic)
        op.results = [NewValue(type_, hint, op) for type_ in results]
        if shared and not self._nested and (earlier := self.rewriter.share(op, self)):
            self._borrowed[earlier] = op
            return earlier
        self.items.append(op)
        return op

    def value(
        self,
        name: str,
        type_: Type,
        *operands: Operands,
        hint: str = "",
        shared: bool = False,
        **attributes: Attribute,
    ) -> NewValue:
        """`op`, for the usual op with one result."""
        return self.op(name, operands, (type_,), attributes, hint=hint, shared=shared).result

    def own(self, value: AnyValue) -> NewValue | None:
        """The value from an op at this place, which can take the anchor's name and attributes.

        None if the value only passes through.
        """
        op = value.op
        if not isinstance(value, NewValue) or not isinstance(op, NewOp):
            return None
        if self.rewriter.is_cast(op):
            return None
        if op in self.items:
            return value
        if repeated := self._borrowed.pop(op, None):
            self.items.append(repeated)
            return repeated.results[op.results.index(value)]
        return None

    def cast(self, value: AnyValue, type_: Type, name: str = CAST) -> AnyValue:
        """A value as another type. A cast back to where a value came from is that value."""
        value = self.rewriter.current(value)
        if value.type == type_:
            return value
        source = self.rewriter.cast_source(value)
        if source and source.type == type_:
            return source
        hint = stem(value.name if isinstance(value, Value) else value.hint)
        suffix = "".join(filter(str.isalnum, type_.text.partition("<")[0].rpartition(".")[2]))
        return self.value(name, type_, value, hint=f"{hint}_{suffix}", shared=True)

    def argument(self, type_: Type, hint: str) -> NewValue:
        """A block argument, for a `NewRegion` or a label."""
        return NewValue(type_, self._name(hint))

    def label(self, label: str, arguments: Sequence[NewValue] = ()) -> None:
        """Starts a new block."""
        self.items.append(NewLabel(label, arguments))

    def body(self) -> Builder:
        """A builder whose `items` are to be the contents of a `NewRegion`."""
        return Builder(self.rewriter, self.anchor, nested=True)

    def replace(self, *values: AnyValue | None) -> None:
        """Removes the anchor op. Each of its results is replaced by a value of the same type.

        None stands for a result whose users are all being replaced too.
        """
        assert isinstance(self.anchor, Operation)
        self.rewriter.replace(self.anchor, values)

    def _name(self, hint: str) -> str:
        if hint.startswith("%"):
            return hint
        return f"{self._stem}_{hint}" if self._stem else stem(f"%{hint}")


def _listed(given: Operands) -> Sequence[AnyValue]:
    return (given,) if isinstance(given, (Value, NewValue)) else given or ()
