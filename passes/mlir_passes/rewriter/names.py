"""Names new values: a replacement takes the name it replaces, and the rest get free ones."""

from mlir_ir.model.operation import Block, Operation, Value
from mlir_ir.model.scope import Scope
from mlir_passes.rewriter.drafts import AnyValue, NewOp, NewValue, stem
from mlir_passes.rewriter.inlining import Renaming
from mlir_passes.rewriter.liveness import Liveness
from mlir_passes.rewriter.rewriter import Rewriter


class Names:
    def __init__(self, rewriter: Rewriter, liveness: Liveness) -> None:
        self._liveness = liveness
        self._names: dict[NewValue, str] = {}
        self._packs: dict[NewOp, str] = {}
        self._taken: dict[Scope, set[str]] = {}
        self._made: dict[Scope, set[str]] = {}
        self._counters: dict[tuple[Scope, str], int] = {}
        self.renaming = Renaming(rewriter, self._free)
        for op in (it for it in liveness.anchors if it.pack):
            self._packs[op] = f"{op.pack}:{len(op.results)}"
            self._names.update((it, f"{op.pack}#{at}") for at, it in enumerate(op.results))
        self._inherit(rewriter)

    def of(self, value: AnyValue, place: Operation | Block) -> str:
        """How a value is spelt by a use near `place`."""
        value = self._liveness.final(value)
        if isinstance(value, Value):
            return self.renaming.reference(value)
        return self.declared(value, place)

    def declared(self, value: NewValue, place: Operation | Block) -> str:
        if value not in self._names:
            self._names[value] = self._free(value.hint, place)
        return self._names[value]

    def results(self, op: NewOp, place: Operation | Block) -> list[str]:
        """The names before an op's `=`."""
        if op in self._packs:
            return [self._packs[op]]
        return [self.declared(value, place) for value in op.results if value.hint]

    def _inherit(self, rewriter: Rewriter) -> None:
        heirs: dict[Value, NewValue] = {}
        for old, new in rewriter.replacements.items():
            heir = new and self._liveness.final(new)
            if heir and isinstance(heir.op, NewOp) and heir.op not in self._liveness.needed:
                # No use needs the cast back to the old type, so its source can have the name.
                source = rewriter.cast_source(heir)
                heir = source and self._liveness.final(source)
            # An heir that is built elsewhere could clash with a name in another region.
            if isinstance(heir, NewValue) and old.name and self._built_at(heir, old):
                heirs[old] = heir
        for old, heir in heirs.items():
            if heir in self._names:
                continue
            if old.number is None:
                self._names[heir] = self.renaming.name(old)
                continue
            pack = [it for it in old.op.results if it.slot == old.slot] if old.op else []
            if heir.op and [heirs.get(it) for it in pack] == list(heir.op.results):
                self._packs[heir.op] = f"{self.renaming.name(old)}:{len(pack)}"
                self._names.update((heirs[it], self.renaming.reference(it)) for it in pack)
            else:
                heir.hint = f"{stem(old.name)}_{old.number}"

    def _built_at(self, heir: NewValue, old: Value) -> bool:
        if heir.op is None:
            # An argument is seen in all of its region, where a result's name may be used again.
            return old.op is None or bool(old.op.bodies)
        anchor = self._liveness.anchors.get(heir.op)
        return anchor is None or anchor is old.declarer or anchor is old.block

    def _free(self, hint: str, place: Operation | Block) -> str:
        scope = (place.block if isinstance(place, Operation) else place).region.scope
        if isinstance(place, Operation) and place.bodies and place.bodies[0].scope.manner.isolated:
            scope = place.bodies[0].scope
        while scope.outer and not scope.manner.isolated:
            scope = scope.outer
        taken = self._taken.get(scope)
        if taken is None:
            taken = self._taken[scope] = _names_around(scope, self._made)
        name = hint
        while name in taken:
            count = self._counters[scope, hint] = self._counters.get((scope, hint), 0) + 1
            name = f"{hint}_{count}"
        taken.add(name)
        self._made.setdefault(scope, set()).add(name)
        return name


def _names_around(scope: Scope, made: dict[Scope, set[str]]) -> set[str]:
    """Every name in an isolated region, and those outside that it may not define again."""
    names = {name for block in scope.region.blocks for name in block.names}
    for op in scope.region.walk():
        names.update(op.names)
        for body in op.bodies:
            names.update(body.scope.values)
    outer: Scope | None = scope
    while outer:
        names.update(outer.values, made.get(outer, ()))
        outer = outer.outer
    return names
