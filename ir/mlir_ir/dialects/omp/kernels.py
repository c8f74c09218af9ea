"""What an omp.target may hold, and the constructs that are combined with it."""

from collections.abc import Iterator

from mlir_ir.dialects.omp.loops import BOUNDS, is_composite, is_wrapper
from mlir_ir.dialects.shared.nesting import (
    children,
    children_named,
    surroundings_are_known,
    values_of,
)
from mlir_ir.dialects.shared.regions import entry_block
from mlir_ir.findings import Finding, Related
from mlir_ir.model.attributes import IntegerAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Block, Operation, Value
from mlir_ir.ods.enums import case
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context

_SPMD = ("spmd", "spmd_no_loop")
_TEAM_COUNTS = ("num_teams_lower", "num_teams_upper", "num_teams_upper_vars")
# Where a value that the host evaluates may be used.
_HOST_OPERANDS = {
    "omp.teams": (*_TEAM_COUNTS, "thread_limit", "thread_limit_vars"),
    "omp.parallel": ("num_threads", "num_threads_vars"),
    "omp.loop_nest": BOUNDS,
}


def _is_combined(form: Form) -> bool:
    return "omp.combined" in form.attributes


def _leaves(op: Operation) -> list[Operation]:
    """The ops directly in a construct with which it could be combined."""
    inside = (each for block in op.regions[0].blocks for each in block.operations)
    return [
        each for each in inside if is_wrapper(each) or each.form.has_trait("ComposableOpInterface")
    ]


def _captured_loop(op: Operation) -> Operation | None:
    while not is_wrapper(op):
        if not (_is_combined(op.form) or is_composite(op)) or not (leaves := _leaves(op)):
            return None
        op = leaves[0]
    return next((each for each in op.walk() if each.name == "omp.loop_nest"), None)


def _host_values(op: Operation) -> list[Value]:
    block, first = entry_block(op.regions[0]), len(op.form.group("has_device_addr_vars"))
    return list(block.arguments[first:][: len(op.form.group("host_eval_vars"))]) if block else []


@verifies_in_context("omp.target")
def target_has_one_league(op: Operation, _: Context) -> Iterator[Finding]:
    if (count := len(children_named(op.regions[0], "omp.teams"))) > 1:
        yield Finding("invalid-region", None, f"this holds {count} omp.teams, but may hold one")


@verifies_in_context("omp.target")
def host_values_only_size_the_launch(op: Operation, context: Context) -> Iterator[Finding]:
    for value in _host_values(op):
        users = set(context.users(value))
        for user in (each for each in op.walk() if each in users and each.form.understood):
            if all(
                each is not value for _, each in values_of(user, *_HOST_OPERANDS.get(user.name, ()))
            ):
                uses = "a number of teams or threads, or a loop's bound"
                message = f"{value.reference} is evaluated on the host, so it can only be {uses}"
                yield Finding("invalid-operand", None, message, related=Related(user, "used here"))


@verifies_in_context("omp.target", since="23")
def kernel_holds_what_its_type_needs(op: Operation, _: Context) -> Iterator[Finding]:
    kind, at = case(op.form, "kernel_type"), op.form.at("kernel_type")
    if not all(each.form.understood for each in op.walk() if each.name.startswith("omp.")):
        return
    teams = children_named(op.regions[0], "omp.teams")
    if kind == "bare" and not _is_combined(op.form):
        yield Finding("missing-attribute", at, "a bare kernel needs omp.combined")
    elif kind in ("bare", "spmd_no_loop") and not teams:
        yield Finding("invalid-region", at, f"this {kind} kernel must directly hold omp.teams")
    elif kind in _SPMD and not _captured_loop(op):
        message = f"this {kind} kernel must reach an omp.loop_nest through omp.combined constructs"
        yield Finding("invalid-region", at, message)
    elif kind == "spmd_no_loop" and values_of(teams[0], *_TEAM_COUNTS):
        yield Finding("invalid-region", at, f"this {kind} kernel cannot choose its num_teams")


def _host_counts_trips(target: Operation, loop: Operation) -> bool:
    kind = case(target.form, "kernel_type")
    around = [each.name for each in loop.ancestors() if each.name != "omp.simd"]
    distributed = around[:3] == ["omp.distribute", "omp.teams", "omp.target"]
    return kind in _SPMD or (kind != "bare" and distributed)


@verifies_in_context("omp.target", since="23")
def host_evaluates_the_bounds_that_it_needs(op: Operation, _: Context) -> Iterator[Finding]:
    if not (loop := _captured_loop(op)) or not surroundings_are_known(loop):
        return
    hosted, needed = _host_values(op), _host_counts_trips(op, loop)
    module = op.enclosing("builtin.module")
    device = module.form.attr("omp.is_target_device", IntegerAttr) if module else None
    for _operand, value in values_of(loop, *BOUNDS):
        if needed and value not in hosted and not (device and device.value):
            message = f"the host counts the trips, so {value.reference} must be in host_eval"
        elif not needed and value in hosted:
            message = f"the device counts the trips, so {value.reference} cannot be in host_eval"
        else:
            continue
        yield Finding("invalid-operand", None, message, related=Related(loop, "the loop"))
        return


@verifies("omp.sections", "omp.workshare", "omp.workdistribute", since="23")
def innermost_construct_is_not_combined(form: Form) -> Iterator[Finding]:
    if _is_combined(form):
        message = f"{form.name} cannot be combined with a construct inside it"
        yield Finding("invalid-attribute", form.at("omp.combined"), message)


@verifies("omp.taskloop.context")
def taskloop_is_combined(form: Form) -> Iterator[Finding]:
    if not _is_combined(form):
        yield Finding("missing-attribute", None, f"{form.name} needs omp.combined")


@verifies_in_context("omp.ComposableOpInterface", since="23")
def construct_is_combined_with_one_other(op: Operation, _: Context) -> Iterator[Finding]:
    if is_composite(op) and not is_wrapper(op) and op.name != "omp.parallel":
        message = f"only omp.parallel and loop wrappers can be composite, not {op.name}"
        yield Finding("invalid-attribute", op.form.at("omp.composite"), message)
    if not _is_combined(op.form) or not children(op.regions[0]):
        return
    if len(leaves := _leaves(op)) > 1:
        message = f"this is combined with one construct, but holds {len(leaves)}"
        yield Finding("invalid-region", None, message)
    elif leaves and not _runs_once(leaves[0].block):
        message = f"this is combined with its {leaves[0].name}, which must run exactly once"
        yield Finding("invalid-region", None, message, related=Related(leaves[0], "it is here"))


def _runs_once(block: Block) -> bool:
    """Whether every way through its region passes a block, and none passes it twice."""
    bypassing = _reached(block.region.blocks[:1], block) - {block}
    return all(map(_successors, bypassing)) and block not in _reached(_successors(block), block)


def _successors(block: Block) -> list[Block]:
    labels, end = block.region.scope.labels, block.terminator
    return (
        [labels[it.label][0] for it in end.form.successors if labels.get(it.label)] if end else []
    )


def _reached(starts: list[Block], stop: Block) -> set[Block]:
    reached, pending = set(starts), list(starts)
    while pending:
        if (block := pending.pop()) is not stop:
            pending += (new := set(_successors(block)) - reached)
            reached |= new
    return reached
