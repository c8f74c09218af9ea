"""The rules on the sizes, orders and options that transform ops are given."""

from collections.abc import Iterator
from itertools import pairwise

from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.dialects.shared.type_lists import types_match
from mlir_ir.dialects.transform.syntax import ALIGNMENTS
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import (
    TRUE,
    ArrayAttr,
    StringAttr,
    integers,
)
from mlir_ir.model.form import Form
from mlir_ir.model.term import differ, listed, may_be_among
from mlir_ir.model.types import DYNAMIC
from mlir_ir.ods.hooks import verifies

_ALIGNED = [
    f"transform.structured.{name}" for name in ("fuse", "fuse_into_containing_op", "tile_using_for")
]
_PERMUTATIONS = {
    "transform.structured.interchange": ("iterator_interchange",),
    "transform.structured.pack_transpose": ("outer_perm", "inner_perm"),
    "transform.structured.pack_greedily": ("matmul_inner_dims_order",),
    "transform.structured.hoist_pad": ("transpose",),
    "transform.structured.hoist_pad.build_packing_loop_nest": ("transpose",),
}
_MATERIALIZE = "bufferization.materialize_in_destination"
_CHOICES: dict[str, dict[str, tuple[str, ...]]] = {
    "transform.bufferization.one_shot_bufferize": {"memcpy_op": ("memref.copy", "linalg.copy")},
    "transform.structured.bufferize_to_allocation": {
        "memcpy_op": (_MATERIALIZE, "memref.copy", "linalg.copy"),
        "alloc_op": ("memref.alloc", "memref.alloca"),
    },
    "transform.structured.pad": {"copy_back_op": (_MATERIALIZE, "linalg.copy", "none")},
}
_EXCLUSIVE = {
    "transform.match.structured.body": (
        "reduction_position",
        "passthrough",
        "elementwise",
        "contraction",
    ),
    "transform.match.structured.dim": ("parallel", "reduction"),
    "transform.match.structured.init": ("permutation", "projected_permutation"),
    "transform.match.structured.input": ("permutation", "projected_permutation"),
    "transform.match.structured.result": ("any", "single"),
}
_POSITIONS = {
    "transform.get_operand": "raw_position_list",
    "transform.get_result": "raw_position_list",
    "transform.match.structured.dim": "raw_dim_list",
    "transform.match.structured.init": "raw_position_list",
    "transform.match.structured.input": "raw_position_list",
}


@verifies("transform.structured.tile_using_for")
def one_loop_for_each_tiled_dimension(form: Form) -> Iterator[Finding]:
    tiled = sum(size != 0 for size in static_list(form, "static_sizes"))
    if (loops := len(form.result_groups["loops"])) != tiled:
        message = f"these sizes make {counted(tiled, 'loop')}, but the results have {loops}"
        yield Finding("count-mismatch", form.at("static_sizes"), message)


@verifies(*_ALIGNED, since="23")
def alignments_are_known(form: Form) -> Iterator[Finding]:
    for code in static_list(form, "inner_tile_alignments"):
        if not 0 <= code < len(ALIGNMENTS):
            message = f"an alignment is 0 (Unknown), 1 (Multiple) or 2 (Equal), not {code}"
            yield Finding("invalid-attribute", form.at("inner_tile_alignments"), message)
            return


@verifies(*_PERMUTATIONS)
def order_is_a_permutation(form: Form) -> Iterator[Finding]:
    for name in _PERMUTATIONS[form.name]:
        order = static_list(form, name)
        if sorted(order) != list(range(len(order))):
            message = f"{name} must have each of 0 to {len(order) - 1} once, but is {list(order)}"
            yield Finding("invalid-attribute", form.at(name), message)


def _invalid(form: Form, name: str, problem: str) -> Finding:
    return Finding("invalid-attribute", form.at(name), f"{name} {problem}")


@verifies(*_CHOICES)
def named_ops_are_supported(form: Form) -> Findings:
    for name, choices in _CHOICES[form.name].items():
        if (given := form.attr(name, StringAttr)) and given.value not in choices:
            yield _invalid(form, name, f"is one of {listed(choices)}, not {given}")


@verifies(*_EXCLUSIVE)
def one_condition_at_most(form: Form) -> Findings:
    given = [name for name in _EXCLUSIVE[form.name] if name in form.attributes]
    if len(given) > 1:
        yield _invalid(form, given[1], f"cannot go with {given[0]}")


@verifies(*_POSITIONS)
def positions_are_all_or_listed(form: Form) -> Findings:
    positions, at = static_list(form, _POSITIONS[form.name]), form.at(_POSITIONS[form.name])
    if ("is_all" in form.attributes) == bool(positions):
        yield Finding("invalid-attribute", at, "this needs either `all` or a list of positions")
    elif "is_all" in form.attributes and "is_inverted" in form.attributes:
        yield Finding("invalid-attribute", at, "`all` cannot go with `except`")
    elif repeated := [first for first, second in pairwise(positions) if first == second]:
        yield Finding("invalid-attribute", at, f"position {repeated[0]} is listed twice")


@verifies("transform.match.structured.body")
def contraction_names_two_ops(form: Form) -> Findings:
    if (names := form.attr("contraction", ArrayAttr)) and len(names.values) != 2:
        yield _invalid(form, "contraction", f"names 2 ops, not {len(names.values)}")


@verifies("transform.bufferization.one_shot_bufferize")
def reports_need_the_analysis_alone(form: Form) -> Findings:
    transforms = differ(form.attributes.get("test_analysis_only"), TRUE)
    for name in "print_conflicts", "dump_alias_sets":
        if transforms and form.attributes.get(name) == TRUE:
            yield _invalid(form, name, "needs test_analysis_only = true")


@verifies("transform.affine.simplify_bounded_affine_ops")
@first_fault
def each_value_has_its_bounds(form: Form) -> Findings:
    for name in "lower_bounds", "upper_bounds":
        if (given := len(static_list(form, name))) != (needed := len(form.group("bounded_values"))):
            message = f"{name} has {counted(given, 'bound')} for {counted(needed, 'value')}"
            yield Finding("count-mismatch", form.at(name), message)


@verifies("transform.affine.super_vectorize")
def pattern_covers_the_vector(form: Form) -> Findings:
    name, rank = "fastest_varying_pattern", len(static_list(form, "vector_sizes"))
    if name in form.attributes and (given := len(static_list(form, name))) != rank:
        yield _invalid(form, name, f"has {counted(given, 'dimension')} for a vector of rank {rank}")


@verifies("transform.gpu.map_forall_to_blocks")
def grid_has_three_dimensions(form: Form) -> Findings:
    if (given := len(static_list(form, "grid_dims"))) not in (0, 3):
        yield _invalid(form, "grid_dims", f"has 3 sizes or none, not {given}")


@verifies("transform.structured.pad")
@first_fault
def padding_lists_agree(form: Form) -> Findings:
    if flags := [it for it in static_list(form, "nofold_flags") if it not in (0, 1)]:
        yield _invalid(form, "nofold_flags", f"holds only 0 and 1, not {flags[0]}")
    padded = static_list(form, "padding_dimensions")
    if min(padded, default=0) < 0:
        yield _invalid(form, "padding_dimensions", f"cannot hold {min(padded)}")
    if (given := len(static_list(form, "static_pad_to_multiple_of"))) not in (0, len(padded)):
        message = f"this has {counted(given, 'multiple')} for {len(padded)} padding_dimensions"
        yield Finding("count-mismatch", form.at("static_pad_to_multiple_of"), message)
    transposes = form.attr("transpose_paddings", ArrayAttr)
    for transpose in transposes.values if transposes else ():
        if sorted(order := integers(transpose) or ()) != list(range(len(order))):
            yield _invalid(form, "transpose_paddings", f"holds permutations, not {list(order)}")


@verifies("transform.structured.fuse")
@first_fault
def fusion_has_its_loops(form: Form) -> Findings:
    if form.group("packed_tile_sizes"):
        return
    sizes = static_list(form, "static_tile_sizes")
    order = [it for it in static_list(form, "static_tile_interchange") if it != DYNAMIC]
    if len(set(order) & set(range(len(sizes)))) != len(order):
        message = f"{order} does not reorder the loops of {counted(len(sizes), 'tile size')}"
        yield Finding("invalid-attribute", form.at("static_tile_interchange"), message)
    needed = 1 if "use_forall" in form.attributes else len(sizes) - sizes.count(0)
    if (loops := len(form.result_groups["loops"])) != needed:
        message = f"this fusion makes {counted(needed, 'loop')}, but the results have {loops}"
        yield Finding("count-mismatch", form.at("static_tile_sizes"), message)


@verifies("transform.structured.tile_using_forall")
def threads_or_sizes_are_given(form: Form) -> Findings:
    names = "num_threads", "tile_sizes"
    if not any(static_list(form, f"static_{it}") or form.group(f"packed_{it}") for it in names):
        yield Finding("missing-attribute", None, "this needs num_threads or tile_sizes")


@verifies("transform.structured.tile_using_forall", "transform.structured.fuse")
def sizes_are_listed_or_packed(form: Form) -> Findings:
    for name in "num_threads", "tile_sizes":
        if static_list(form, f"static_{name}") and (packed := form.group(f"packed_{name}")):
            yield Finding("invalid-operand", packed[0], f"{name} is both listed and packed")


@verifies("transform.structured.pack_greedily")
@first_fault
def dimension_is_packed_or_padded(form: Form) -> Findings:
    name = "matmul_padded_sizes_next_multiple_of"
    sizes = zip(
        static_list(form, "static_matmul_packed_sizes"), static_list(form, name), strict=False
    )
    for place, (packed, padded) in enumerate(sizes):
        if packed and padded:
            yield _invalid(form, name, f"pads dimension {place}, which is packed too")


@verifies("transform.structured.split")
def chunk_size_is_given_once(form: Form) -> Findings:
    if (number(form, "static_chunk_sizes") == DYNAMIC) != bool(form.group("dynamic_chunk_sizes")):
        yield Finding("count-mismatch", None, "this needs either a static or a dynamic chunk size")


@verifies("transform.structured.multitile_sizes", "transform.structured.continuous_tile_sizes")
def sizes_have_one_type(form: Form) -> Findings:
    same = [form.result.type] * len(form.results)
    yield from types_match(form.results, same, "result", "the first is")


@verifies("transform.structured.vectorize", "transform.structured.tile_using_for")
def each_size_is_scalable_or_not(form: Form) -> Findings:
    sizes = len(static_list(form, "static_vector_sizes") or static_list(form, "static_sizes"))
    if (flags := len(static_list(form, "scalable_sizes"))) != sizes:
        problem = f"has {counted(flags, 'flag')} for {counted(sizes, 'size')}"
        yield _invalid(form, "scalable_sizes", problem)


@verifies("transform.tune.knob")
def selection_is_an_option(form: Form) -> Findings:
    options, selected = form.attr("options", ArrayAttr), form.attributes.get("selected")
    if options and selected and not may_be_among(selected, options.values):
        yield _invalid(form, "selected", f"is {selected}, which is not in {options}")


@verifies("transform.match.structured.init", "transform.match.structured.input")
def result_is_for_one_operand(form: Form) -> Findings:
    if form.results and (count := len(static_list(form, "raw_position_list"))) > 1:
        yield Finding("count-mismatch", form.result, f"one result cannot hold {count} operands")
