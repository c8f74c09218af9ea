"""The sizes of NVIDIA's warpgroup matrix products."""

from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.findings import Finding, Span

ROWS = 64


def columns_fit(columns: int, element: object, of_integers: bool, at: Span | None) -> Findings:
    if columns not in range(8, 257, 8):
        message = f"N must be a multiple of 8 up to 256, but is {columns}"
        yield Finding("shape-mismatch", at, message)
    if of_integers and columns > 32 and columns % 16:
        message = f"for {element}, an N above 32 must be a multiple of 16, but is {columns}"
        yield Finding("shape-mismatch", at, message)
