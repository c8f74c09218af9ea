"""The rules on clauses that need nothing but their own op."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.nesting import operands_are_distinct
from mlir_ir.dialects.shared.operand_lists import one_for_each
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import ArrayAttr, DialectAttr, IntegerAttr, integers
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context

TASKLOOPS = ("omp.taskloop", "omp.taskloop.context")
DATA_MOVES = ("omp.target_enter_data", "omp.target_exit_data", "omp.target_update")


@verifies("omp.parallel", "omp.teams", "omp.sections", "omp.single", "omp.distribute")
@verifies("omp.scope", *TASKLOOPS)
def each_allocation_has_an_allocator(form: Form) -> Iterator[Finding]:
    variables, allocators = len(form.group("allocate_vars")), len(form.group("allocator_vars"))
    if variables != allocators:
        message = (
            f"this has {counted(allocators, 'allocator')} for {counted(variables, 'variable')}"
        )
        yield Finding("count-mismatch", None, message)


@verifies("omp.task", "omp.target", *DATA_MOVES)
def each_dependence_has_a_kind(form: Form) -> Iterator[Finding]:
    yield from one_for_each(form, "depend_kinds", "depend_vars")
    yield from one_for_each(form, "depend_iterated_kinds", "depend_iterated")


@verifies("omp.wsloop", "omp.simd")
def each_linear_variable_has_a_type(form: Form) -> Iterator[Finding]:
    if form.group("linear_vars"):
        yield from one_for_each(form, "linear_var_types", "linear_vars")


@verifies("omp.wsloop", "omp.simd", "omp.declare_simd", since="23")
def linear_modifiers_suit_the_op(form: Form) -> Iterator[Finding]:
    yield from one_for_each(form, "linear_modifiers", "linear_vars", optional=True)
    modifiers = form.attr("linear_modifiers", ArrayAttr)
    for each in modifiers.values if modifiers and form.name != "omp.declare_simd" else ():
        if isinstance(each, DialectAttr) and each.params.get("value") in ("ref", "uval"):
            message = f"only omp.declare_simd takes the modifier {each.params['value']}"
            yield Finding("invalid-attribute", form.at("linear_modifiers"), message)


@verifies("omp.simd", "omp.declare_simd")
def alignments_are_positive(form: Form) -> Iterator[Finding]:
    yield from one_for_each(form, "alignments", "aligned_vars")
    if (least := min(integers(form.attributes.get("alignments")) or [1])) <= 0:
        message = f"an alignment is {least}, but must be positive"
        yield Finding("invalid-attribute", form.at("alignments"), message)


@verifies_in_context("omp.simd", "omp.declare_simd")
def variables_are_listed_once(op: Operation, _: Context) -> Iterator[Finding]:
    yield from operands_are_distinct(op, "the aligned clause", "aligned_vars")
    yield from operands_are_distinct(op, "the nontemporal clause", "nontemporal_vars")


@verifies("omp.simd")
def simd_length_is_safe(form: Form) -> Iterator[Finding]:
    length, safe = form.attr("simdlen", IntegerAttr), form.attr("safelen", IntegerAttr)
    if length and safe and length.value > safe.value:
        message = f"simdlen is {length.value}, which is more than the safelen of {safe.value}"
        yield Finding("invalid-attribute", form.at("simdlen"), message)


@verifies("omp.declare_simd")
def branch_clauses_agree(form: Form) -> Iterator[Finding]:
    if "inbranch" in form.attributes and "notinbranch" in form.attributes:
        yield Finding("invalid-attribute", None, "inbranch contradicts notinbranch")


@verifies("omp.distribute")
def chunks_have_a_static_schedule(form: Form) -> Iterator[Finding]:
    chunk = form.optional_operand("dist_schedule_chunk_size")
    if chunk and "dist_schedule_static" not in form.attributes:
        yield Finding("missing-attribute", chunk, "a chunk size needs dist_schedule_static")


@verifies(*TASKLOOPS)
def taskloop_clauses_agree(form: Form) -> Iterator[Finding]:
    if form.group("reduction_vars") and "nogroup" in form.attributes:
        message = "a reduction needs the task group that nogroup removes"
        yield Finding("invalid-attribute", form.at("nogroup"), message)
    if form.group("grainsize") and form.group("num_tasks"):
        message = "a taskloop takes grainsize or num_tasks, not both"
        yield Finding("invalid-operand", form.operand("num_tasks"), message)


@verifies("omp.teams")
def team_bounds_are_a_pair(form: Form) -> Iterator[Finding]:
    groups, lower = form.operand_groups, form.optional_operand("num_teams_lower")
    upper = groups.get("num_teams_upper_vars") or groups.get("num_teams_upper", ())
    if lower and len(upper) != 1:
        message = f"a lower bound on teams needs one upper bound, but has {len(upper)}"
        yield Finding("count-mismatch", lower, message)
    elif lower and differ(lower.type, upper[0].type):
        message = f"the lower bound is {lower.type}, but the upper bound is {upper[0].type}"
        yield Finding("type-mismatch", lower, message)


@verifies("omp.teams", "omp.target", since="23")
def groupprivate_memory_has_a_size(form: Form) -> Iterator[Finding]:
    modifiers = form.attributes.keys() & {
        "dyn_groupprivate_access_group",
        "dyn_groupprivate_fallback",
    }
    if modifiers and not form.group("dyn_groupprivate_size"):
        yield Finding("count-mismatch", None, "dyn_groupprivate has modifiers, but no size")


@verifies("omp.allocate_dir", "omp.alloc_shared_mem", "omp.free_shared_mem")
def alignment_is_a_power_of_two(form: Form) -> Iterator[Finding]:
    name = "align" if form.name == "omp.allocate_dir" else "mem_alignment"
    if (alignment := form.attr(name, IntegerAttr)) and alignment.value.bit_count() > 1:
        message = f"the alignment is {alignment.value}, but must be a power of two"
        yield Finding("invalid-attribute", form.at(name), message)
