"""Steps that the rules on several layout attributes take."""

from collections.abc import Collection, Iterable, Mapping

from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.triton.encodings import rank_of
from mlir_ir.dialects.shared.triton.linear import Bases, Basis, is_power_of_two
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import DialectAttr
from mlir_ir.model.term import listed


def fault(message: str) -> Finding:
    return Finding("invalid-layout", None, message)


def is_one_of(layout: DialectAttr, name: str, allowed: Collection[int]) -> Findings:
    if layout.params[name] not in allowed:
        yield fault(f"{name} is {layout.params[name]}, but must be one of {listed(allowed)}")


def powers_of_two(name: str, numbers: Iterable[int]) -> Findings:
    for number in numbers:
        if not is_power_of_two(number):
            yield fault(f"{name} has {number}, which is not a power of two")


def steps_are_single_bits(inputs: Mapping[str, Bases]) -> Findings:
    """Each basis is zero, or is the only one that sets its one bit of the index."""
    seen: set[Basis] = set()
    for name, bases in inputs.items():
        for basis in filter(any, bases):
            if sum(step.bit_count() for step in basis) > 1:
                yield fault(f"{name} has {list(basis)}, but a basis may set only one bit")
            if basis in seen:
                yield fault(f"the basis {list(basis)} is given twice")
            seen.add(basis)


def cluster_fits(layout: DialectAttr) -> Findings:
    blocks, rank = layout.params["CGALayout"], rank_of(layout)
    for basis in blocks:
        if len(basis) != rank:
            yield fault(f"CGALayout has {list(basis)}, but the layout has rank {rank}")
    yield from steps_are_single_bits({"CGALayout": blocks})
