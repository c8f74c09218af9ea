"""Lowers a spirv.module whole, and any other op with those that it cannot leave behind."""

from collections.abc import Iterable

from mlir_ir.dialects.spirv.modules import MODULE
from mlir_ir.model.operation import Operation
from mlir_passes.patterns import is_checked
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.conversion import Conversion, Results
from mlir_passes.rewriter.rewriter import Refusal, Rewriter
from mlir_passes.spirv_to_llvm import foreign
from mlir_passes.spirv_to_llvm.boundaries import is_boundary
from mlir_passes.spirv_to_llvm.build import Build, lowers
from mlir_passes.spirv_to_llvm.dependencies import Dependencies
from mlir_passes.spirv_to_llvm.symbols import Symbols


def handles(op: Operation) -> bool:
    return op.name.startswith("spirv.") or is_boundary(op)


def whole_module(op: Operation) -> Operation | None:
    """The outermost spirv.module that an op is or is in."""
    outer = whole_module(op.parent) if op.parent else None
    return outer or (op if op.name == MODULE else None)


class SpirvToLlvm(Conversion):
    def __init__(self, rewriter: Rewriter) -> None:
        super().__init__(rewriter)
        self._symbols, self._dependencies = Symbols(rewriter), Dependencies()

    def rewrite(self, op: Operation, builder: Builder) -> Results:
        if not handles(op):
            raise Refusal("it is not a SPIR-V op")
        if op.name in lowers and not _is_readable(op):
            raise Refusal("it has an error, or syntax that is not known")
        return foreign.hand_on(op, builder, lowers.apply(op, Build(op, builder, self._symbols)))

    def needs(self, op: Operation) -> Iterable[Operation]:
        if module := whole_module(op):
            return filter(handles, op.walk()) if op is module else [module]
        return self._dependencies.of(op) if _is_readable(op) else ()

    def report(self, op: Operation, culprit: Operation, reason: str) -> None:
        module = whole_module(op)
        if op is module:
            self.rewriter.left[op] = f"{self.named(culprit)} blocks it: {reason}"
        elif not module and handles(op):
            super().report(op, culprit, reason)


def _is_readable(op: Operation) -> bool:
    return is_checked(op) or is_boundary(op)
