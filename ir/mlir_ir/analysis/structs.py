"""Named LLVM and SPIR-V structs, whose name stands for one body throughout a section."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from mlir_ir.findings import Finding, Span, defined_at
from mlir_ir.model.attributes import TypeAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.section import Section
from mlir_ir.model.types import DialectType, FunctionType

# The parameter that holds each kind of struct's name.
_NAMED_BY = {"llvm.struct": "name", "spirv.struct": "identifier"}
_LONG: Final = 10_000

Key = tuple[Section, str, str]


def named_structs(form: Form) -> Sequence[tuple[DialectType, Span]]:
    """Those in an op's types, each with a place where it is written."""
    # The types of an op with a long constant are sooner searched than its text.
    may_have = len(form.text) > _LONG or "struct" in form.text
    if not may_have and not (form.aliases and any(form.aliases.values())):
        return ()
    written: list[tuple[object, Span]] = [(it.type, it.span) for it in form.results]
    written += [(it.type, it.type_span or it.span) for it in form.operands]
    written += [(it, form.at(name) or form.span) for name, it in form.attributes.items()]
    seen: set[int] = set()
    return [(struct, at) for term, at in written for struct in _within([term], seen)]


def _within(parts: Iterable[object], seen: set[int]) -> Iterator[DialectType]:
    for part in parts:
        if isinstance(part, (tuple, list)):
            yield from _within(part, seen)
        elif isinstance(part, TypeAttr):
            yield from _within([part.value], seen)
        elif isinstance(part, FunctionType):
            yield from _within([part.inputs, part.results], seen)
        elif isinstance(part, DialectType) and id(part) not in seen:
            seen.add(id(part))
            # A struct that holds itself or an unknown type has many spellings.
            if part.exact and part.name in _NAMED_BY and part.params[_NAMED_BY[part.name]]:
                yield part
            yield from _within(part.params.values(), seen)


class NamedStructs:
    def __init__(self) -> None:
        # For each name, the ops that use each spelling, and where.
        self._bodies: dict[Key, dict[str, dict[Operation, Span]]] = {}
        self._disputed: set[Key] = set()

    def add(self, op: Operation) -> None:
        for struct, at in op.plan.structs:
            key = _key(op, struct)
            bodies = self._bodies.setdefault(key, {})
            bodies.setdefault(struct.text, {}).setdefault(op, at)
            if len(bodies) > 1:
                self._disputed.add(key)

    def remove(self, op: Operation) -> None:
        for key, text in {(_key(op, struct), struct.text) for struct, _ in op.plan.structs}:
            bodies = self._bodies[key]
            del bodies[text][op]
            if not bodies[text]:
                del bodies[text]
            if len(bodies) < 2:
                self._disputed.discard(key)
            if not bodies:
                del self._bodies[key]

    def first_uses(self) -> list[Operation]:
        """Of each body of each name. Only these can clash."""
        bodies = [uses for named in self._bodies.values() for uses in named.values()]
        return [min(uses.items(), key=_order)[0] for uses in bodies]

    def clashes(self) -> Iterator[tuple[Operation, Finding]]:
        """The first use of each body but the earliest."""
        for key in self._disputed:
            firsts = (min(uses.items(), key=_order) for uses in self._bodies[key].values())
            (original, place), *others = sorted(firsts, key=_order)
            related = defined_at(original, "first defined here", place)
            message = f"the struct {key[2]} is already defined with another body"
            for op, at in others:
                yield op, Finding("invalid-type", at, message, related=related)


def _key(op: Operation, struct: DialectType) -> Key:
    return op.block.region.scope.section, struct.name, struct.params[_NAMED_BY[struct.name]]


def _order(use: tuple[Operation, Span]) -> tuple[tuple[int, int], Span]:
    return use[0].segment.order, use[1]
