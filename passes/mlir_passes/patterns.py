"""A set of patterns, for a lowering that replaces one op at a time."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, TypeVar

from mlir_ir.model.form import Typed
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import UNKNOWN, OpaqueType, Type
from mlir_passes.rewriter.drafts import AnyValue, NewValue
from mlir_passes.rewriter.rewriter import Refusal

B = TypeVar("B")
Replacement = AnyValue | Sequence[AnyValue] | None


class Patterns(Generic[B]):
    """A decorator that files patterns by op name. `B` is what the lowering builds with."""

    def __init__(self) -> None:
        self._patterns: dict[str, Callable[[Operation, B], Replacement]] = {}

    def __call__(
        self, *names: str
    ) -> Callable[[Callable[[Operation, B], Replacement]], Callable[[Operation, B], Replacement]]:
        def register(
            pattern: Callable[[Operation, B], Replacement],
        ) -> Callable[[Operation, B], Replacement]:
            self._patterns.update(dict.fromkeys(names, pattern))
            return pattern

        return register

    def __contains__(self, name: str) -> bool:
        return name in self._patterns

    def __iter__(self) -> Iterator[str]:
        return iter(self._patterns)

    def apply(self, op: Operation, build: B) -> Sequence[AnyValue]:
        """The values that the op's pattern gives for its results."""
        pattern = self._patterns.get(op.name)
        if pattern is None:
            raise Refusal("this lowering does not cover it")
        values = pattern(op, build)
        return (values,) if isinstance(values, (Value, NewValue)) else values or ()


def is_checked(op: Operation) -> bool:
    """Whether a pattern may rely on the op's constraints, which an unknown type passes untried."""
    form = op.form
    return form.valid and not _has_opaque(form.operands) and not _has_opaque(form.results)


def _has_opaque(values: Sequence[Typed]) -> bool:
    return any(isinstance(each.type, OpaqueType) for each in values)


def operands(op: Operation, group: str | None = None) -> list[Value]:
    """The values that a sound op uses: all of them, or those of one named group.

    A value that an unknown op defines has no type, so one with the type of this use stands for it.
    """
    uses = op.form.operands if group is None else op.form.group(group)
    values = op.operands if group is None else [op.value(use) for use in uses]
    return [
        _stand_in(value, uses[at].type) if value.type is UNKNOWN else value
        for at, value in enumerate(values)
        if value
    ]


def _stand_in(value: Value, type_: Type) -> Value:
    return Value(
        value.name, type_, value.block, value.op, value.declarer, value.slot, number=value.number
    )
