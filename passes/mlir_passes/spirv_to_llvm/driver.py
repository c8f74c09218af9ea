"""Lowers each op together with those that cannot be left behind, or leaves them all."""

from collections import defaultdict
from collections.abc import Sequence

from mlir_ir.dialects.spirv.modules import MODULE
from mlir_ir.model.operation import Operation
from mlir_passes.lowering import Options
from mlir_passes.patterns import is_checked
from mlir_passes.rewriter.rewriter import Refusal, Rewriter
from mlir_passes.spirv_to_llvm import foreign
from mlir_passes.spirv_to_llvm.boundaries import is_boundary
from mlir_passes.spirv_to_llvm.build import Build, lowers
from mlir_passes.spirv_to_llvm.symbols import Symbols
from mlir_passes.spirv_to_llvm.ties import Ties


def handles(op: Operation) -> bool:
    return op.name.startswith("spirv.") or is_boundary(op)


def whole_module(op: Operation) -> Operation | None:
    """The outermost spirv.module that an op is or is in."""
    return next((it for it in reversed([op, *op.ancestors()]) if it.name == MODULE), None)


def run(rewriter: Rewriter, ops: Sequence[Operation], _: Options) -> None:
    driver = _Driver(rewriter)
    for op in dict.fromkeys(whole_module(op) or op for op in ops):
        if op not in rewriter.replaced and op not in rewriter.left:
            driver.lower(op)


class _Driver:
    def __init__(self, rewriter: Rewriter) -> None:
        self._rewriter = rewriter
        self._symbols = Symbols()
        self._ties = Ties()
        # For each op that is left, the op that is to blame.
        self._culprits: dict[Operation, Operation] = {}
        self._reasons: dict[Operation, str] = {}

    def lower(self, first: Operation) -> None:
        rewriter, claims = self._rewriter, self._symbols.claims
        group, dependents = self._group(first)
        claimed, op = len(claims), first
        with rewriter.attempt(first):
            for op in group:
                self._replace(op)
        if first in rewriter.replaced:
            return
        while len(claims) > claimed:
            claims.popitem()
        reason = rewriter.left.pop(first)
        if first.name == MODULE:
            rewriter.left[first] = f"{self._named(op)} blocks it: {reason}"
            return
        if op not in self._culprits:
            self._leave(op, op, reason)
        self._leave_dependents(op, dependents)

    def _group(self, first: Operation) -> tuple[list[Operation], dict[Operation, list[Operation]]]:
        """The ops that must go with one, in text order, and those that each is needed by."""
        if first.name == MODULE:
            return [op for op in first.walk() if handles(op)], {}
        group = [first]
        dependents: dict[Operation, list[Operation]] = defaultdict(list)
        for op in group:
            if op in self._culprits:
                return [op], dependents
            for needed in self._ties.of(op) if self._is_readable(op) else ():
                if needed not in self._rewriter.replaced and needed is not first:
                    if needed not in dependents:
                        group.append(needed)
                    dependents[needed].append(op)
        return sorted(group, key=lambda op: op.segment.order), dependents

    def _is_readable(self, op: Operation) -> bool:
        return self._rewriter.sound(op) and (is_checked(op) or (op.form.valid and is_boundary(op)))

    def _replace(self, op: Operation) -> None:
        if op in self._culprits:
            raise Refusal(self._reasons[op])
        if not handles(op):
            raise Refusal("it is not a SPIR-V op")
        if op.name in lowers and not self._is_readable(op):
            raise Refusal("it has an error, or syntax that is not known")
        builder = self._rewriter.at(op)
        values = foreign.hand_on(op, builder, lowers.apply(op, Build(op, builder, self._symbols)))
        pairs = zip(values, op.results, strict=True)
        builder.replace(*(builder.cast(value, result.type) for value, result in pairs))

    def _leave_dependents(
        self, op: Operation, dependents: dict[Operation, list[Operation]]
    ) -> None:
        culprit = self._culprits[op]
        reason = (
            f"it can only change with {self._named(culprit)}, which stays: {self._reasons[culprit]}"
        )
        pending = [op]
        while pending:
            for dependent in dependents.get(pending.pop(), ()):
                if dependent not in self._culprits:
                    self._leave(dependent, culprit, reason)
                    pending.append(dependent)

    def _leave(self, op: Operation, culprit: Operation, reason: str) -> None:
        self._culprits[op], self._reasons[op] = culprit, reason
        if handles(op):
            self._rewriter.left[op] = reason

    def _named(self, op: Operation) -> str:
        source = self._rewriter.document.source
        return f"{op.name} on line {source.line_of(source.span(op.segment)[0]) + 1}"
