"""Cancels casts, and finds the ops, new and old, that nothing needs any more."""

from mlir_ir.model.operation import Operation, Region, Value
from mlir_passes.rewriter.drafts import AnyValue, NewOp, flattened
from mlir_passes.rewriter.rewriter import Refusal, Rewriter


class Liveness:
    """`needed` has the new ops to print, and `removed` the old ops whose own text goes."""

    def __init__(self, rewriter: Rewriter) -> None:
        self._rewriter = rewriter
        # Where each new op is built.
        self.anchors = {op: it.anchor for it in rewriter.builders for op in flattened(it.items)}
        self.removed = dict(rewriter.replaced)
        kept = {
            it.contents
            for op in self.anchors
            for it in op.regions
            if isinstance(it.contents, Region)
        }
        # Ops that go with the region around them.
        self.buried = {
            inner
            for op in rewriter.replaced
            for body in op.bodies
            if body not in kept and body not in rewriter.inlined
            for inner in body.walk()
        }
        self.needed: set[NewOp] = set()
        self._used: set[AnyValue] = set()
        self._cancel_old_casts()
        for op in self.anchors:
            if not op.shared:
                self.needed.add(op)
                self._use(op.inputs())
        for patches in rewriter.patches.values():
            self._use([it for patch in patches for it in patch.parts if not isinstance(it, str)])
        self._sweep()

    def final(self, value: AnyValue) -> AnyValue:
        """The value that a use is to name."""
        rewriter = self._rewriter
        value = rewriter.current(value)
        # A use can be built before its definition is lowered, and then the casts meet only now.
        if isinstance(value.op, NewOp) and (middle := rewriter.cast_source(value)):
            source = rewriter.cast_source(middle)
            if source and source.type == value.type:
                return self.final(source)
        return value

    def staying_users(self, value: Value) -> list[Operation]:
        return [op for op in value.users if op not in self.removed and op not in self.buried]

    def _cancel_old_casts(self) -> None:
        """A cast that an earlier lowering left goes when its operand now has the wanted type."""
        rewriter = self._rewriter
        for old, new in list(rewriter.replacements.items()):
            source = new and rewriter.cast_source(new)
            for user in self.staying_users(old) if source else ():
                single = rewriter.is_cast(user) and len(user.operands) == len(user.results) == 1
                single = single and not user.form.runs_on and not user.form.attributes
                if source and single and user.results[0].type == source.type:
                    self.removed[user] = None
                    rewriter.replacements[user.results[0]] = source

    def _use(self, pending: list[AnyValue]) -> None:
        while pending:
            value = self.final(pending.pop())
            self._used.add(value)
            if isinstance(value.op, NewOp) and value.op not in self.needed:
                self.needed.add(value.op)
                pending += value.op.inputs()

    def _sweep(self) -> None:
        rewriter = self._rewriter
        # The text of one that runs on holds the next op too.
        spare = {op for op in rewriter.spare if not op.form.runs_on}
        for old in rewriter.replacements:
            if any(user not in spare for user in self.staying_users(old)):
                self._use([old])
        # Going backwards, a spare op's spare users are settled before it is.
        for op in sorted(spare, key=lambda op: op.segment.order, reverse=True):
            if op in self.removed or op in self.buried:
                continue
            if any(value in self._used or self.staying_users(value) for value in op.results):
                for operand in filter(None, op.operands):
                    self._use([operand])
            else:
                self.removed[op] = None
        for value in self._used:
            if isinstance(value, Value) and value in rewriter.replacements:
                raise Refusal(f"{value.name} is still needed as it is")
