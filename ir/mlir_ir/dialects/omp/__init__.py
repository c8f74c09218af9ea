"""The omp dialect."""

from mlir_ir.dialects.omp import (
    atomics,
    clause_rules,
    clauses,
    constructs,
    data_sharing,
    entry_clauses,
    kernels,
    loops,
    maps,
    transformations,
)

__all__ = [
    "atomics",
    "clause_rules",
    "clauses",
    "constructs",
    "data_sharing",
    "entry_clauses",
    "kernels",
    "loops",
    "maps",
    "transformations",
]
