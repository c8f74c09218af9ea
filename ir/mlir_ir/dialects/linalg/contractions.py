"""Which indexing maps the matmuls and linalg.contract may be given."""

from mlir_ir.dialects.linalg.named import indexing_maps
from mlir_ir.dialects.shared.index_lists import entry_span
from mlir_ir.dialects.shared.indexing_maps import Maps
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form

# The loops by which the left and the right input may be indexed, in every order that is allowed.
_PLAIN = ({(0, 2), (2, 0), (2,), ()}, {(2, 1), (1, 2), (2,), ()})
_BATCHED = (
    {(0, 1, 3), (0, 3, 1), (0, 3), (1, 3), (3,)},
    {(0, 3, 2), (0, 2, 3), (0, 3), (3, 2), (3,)},
)


def _wrong_map(form: Form, index: int, message: str) -> Finding:
    return Finding("invalid-attribute", entry_span(form, "indexing_maps", index), message)


def permutations_fault(form: Form, maps: Maps) -> Finding | None:
    for index, map_ in enumerate(maps):
        if not map_.is_projected_permutation():
            return _wrong_map(form, index, f"each result of {map_} must be a different dimension")
    return None


def matmul_fault(form: Form, maps: Maps) -> Finding | None:
    batched, usual = form.name != "linalg.matmul", indexing_maps(form.name)
    for index, allowed in enumerate(_BATCHED if batched else _PLAIN):
        if tuple(maps[index].result_dims) not in allowed:
            message = f"{maps[index]} is not a transpose or broadcast of {usual[index]} that"
            return _wrong_map(form, index, f"{message} {form.name} allows")
    if batched and maps[2] != usual[2]:
        return _wrong_map(form, 2, f"the output's map must be {usual[2]}, not {maps[2]}")
    return None


def contract_fault(form: Form, maps: Maps) -> Finding | None:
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
