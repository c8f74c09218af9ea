"""Which indexing maps a contraction or a convolution may be given."""

from mlir_ir.dialects.linalg.loops import MEMOIZED, outputs_of
from mlir_ir.dialects.linalg.named import MATMULS, indexing_maps
from mlir_ir.dialects.shared.index_lists import entry_span
from mlir_ir.dialects.shared.indexing_maps import Maps, permutations_fault
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form

# The loops by which the left and the right input may be indexed, in every order that is allowed.
_PLAIN = ({(0, 2), (2, 0), (2,), ()}, {(2, 1), (1, 2), (2,), ()})
_BATCHED = (
    {(0, 1, 3), (0, 3, 1), (0, 3), (1, 3), (3,)},
    {(0, 3, 2), (0, 2, 3), (0, 3), (3, 2), (3,)},
)


def contraction_fault(form: Form, maps: Maps) -> Finding | None:
    if not form.has_trait("ContractionOpInterface"):
        return None
    if (len(maps), len(outputs_of(form))) != (3, 1):
        return Finding("count-mismatch", None, "a contraction needs 2 inputs and 1 output")
    if fault := permutations_fault(form, maps):
        return fault
    if form.name in MATMULS:
        return _matmul_fault(form, maps)
    return _contract_fault(form, maps) if form.name == "linalg.contract" else None


def convolution_fault(form: Form, maps: Maps) -> Finding | None:
    """Only maps that the text remembers for the op can be wrong."""
    if MEMOIZED not in form.attributes or not form.has_trait("ConvolutionOpInterface") or not maps:
        return None
    for index in maps[0].results:
        terms = index.operands if index.kind == "+" else ()
        scaled = [(term.operands[0] if term.kind == "*" else term).as_dim for term in terms]
        if index.kind != "dim" and (not terms or None in scaled):
            message = f"the input's index {index} is neither a loop nor a sum of two scaled loops"
            return Finding("invalid-attribute", None, message)
    return permutations_fault(form, maps[1:])


def _wrong_map(form: Form, index: int, message: str) -> Finding:
    return Finding("invalid-attribute", entry_span(form, "indexing_maps", index), message)


def _matmul_fault(form: Form, maps: Maps) -> Finding | None:
    batched, usual = form.name != "linalg.matmul", indexing_maps(form.name)
    for index, allowed in enumerate(_BATCHED if batched else _PLAIN):
        if tuple(maps[index].result_dims) not in allowed:
            message = f"{maps[index]} is not a transpose or broadcast of {usual[index]} that"
            return _wrong_map(form, index, f"{message} {form.name} allows")
    if batched and maps[2] != usual[2]:
        return _wrong_map(form, 2, f"the output's map must be {usual[2]}, not {maps[2]}")
    return None


def _contract_fault(form: Form, maps: Maps) -> Finding | None:
    lhs, rhs, output = (set(map_.result_dims) for map_ in maps)
    at = form.at("indexing_maps")
    for loop in range(maps[0].dims):
        if (loop in lhs) != (loop in rhs) and loop not in output:
            message = f"d{loop} indexes only one input, so it must index the output too"
            return Finding("invalid-attribute", at, message)
    if lhs & rhs <= output:
        message = "no loop indexes both inputs but not the output, so nothing is contracted"
        return Finding("invalid-attribute", at, message)
    return None
