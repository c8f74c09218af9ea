"""Which constructs may be inside which."""

from collections.abc import Iterator

from mlir_ir.dialects.omp.loops import composite_mark_is_true
from mlir_ir.dialects.shared.nesting import children, children_named, surroundings_are_known
from mlir_ir.dialects.shared.symbols import name_of, referent
from mlir_ir.findings import Finding, Related, either
from mlir_ir.model.attributes import IntegerAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.ods.enums import case
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context

# What each kind of cancellation ends: the nearest construct, or the parent of that.
_CANCELLED = {
    "parallel": (("omp.parallel",), ()),
    "loop": ((), ("omp.wsloop",)),
    "sections": ((), ("omp.sections",)),
    "taskgroup": (("omp.task",), ("omp.taskloop", "omp.taskloop.wrapper")),
}
_PARENTS = {"omp.workdistribute": "omp.teams", "omp.taskloop.wrapper": "omp.taskloop.context"}


def _nearest_construct(op: Operation) -> Operation | None:
    return next((each for each in op.ancestors() if each.name.startswith("omp.")), None)


def _parent_name(op: Operation) -> str:
    return op.parent.name if op.parent else "builtin.module"


@verifies_in_context(*_PARENTS)
def construct_is_in_its_parent(op: Operation, _: Context) -> Iterator[Finding]:
    if surroundings_are_known(op) and _parent_name(op) != _PARENTS[op.name]:
        message = f"{op.name} must be directly inside {_PARENTS[op.name]}, not {_parent_name(op)}"
        yield Finding("wrong-parent", None, message)


@verifies_in_context("omp.declare_simd")
def declaration_is_in_a_function(op: Operation, _: Context) -> Iterator[Finding]:
    parent = op.parent
    if parent and (not parent.form.definition or parent.form.has_trait("FunctionOpInterface")):
        return
    if surroundings_are_known(op):
        message = f"{op.name} must be directly inside a function, not {_parent_name(op)}"
        yield Finding("wrong-parent", None, message)


@verifies_in_context("omp.groupprivate")
def groupprivate_names_a_global(op: Operation, context: Context) -> Iterator[Finding]:
    target = referent(op, context, "sym_name", ["SymbolOpInterface"])
    if isinstance(target, Finding):
        yield target
    elif target and target.form.has_trait("FunctionOpInterface"):
        message = f"{name_of(target.form)} is a function, but must be a global variable"
        yield Finding("invalid-symbol", op.form.at("sym_name"), message)


@verifies_in_context("omp.teams")
def teams_are_outermost_or_in_a_target(op: Operation, _: Context) -> Iterator[Finding]:
    if (outer := _nearest_construct(op)) and _parent_name(op) != "omp.target":
        message = "omp.teams must be directly inside omp.target, or outside every construct"
        yield Finding("wrong-parent", None, message, related=Related(outer, "it is inside this"))


@verifies_in_context("omp.parallel")
def distributing_parallel_is_composite(op: Operation, _: Context) -> Iterator[Finding]:
    if (inside := children(op.regions[0])) is None:
        return
    distributes = bool(children_named(op.regions[0], "omp.distribute"))
    yield from composite_mark_is_true(op, distributes)
    own = [each for each in inside if each.name.startswith("omp.")]
    names = [each.name for each in own if not each.form.has_trait("IsTerminator")]
    if distributes and len(names) > 1:
        names.remove("omp.distribute")
        yield Finding("invalid-region", None, f"this holds {names[0]} beside its omp.distribute")


@verifies_in_context("omp.sections")
def sections_hold_only_sections(op: Operation, _: Context) -> Iterator[Finding]:
    for each in (each for block in op.regions[0].blocks[:1] for each in block.operations):
        if each.form.understood and each.name not in ("omp.section", "omp.terminator"):
            message = f"this holds {each.name}, which belongs in an omp.section"
            yield Finding("invalid-region", None, message, related=Related(each, "it is here"))


@verifies_in_context("omp.workdistribute")
def distributed_work_is_one_plain_block(op: Operation, _: Context) -> Iterator[Finding]:
    exits = len(children_named(op.regions[0], "omp.terminator"))
    if children(op.regions[0]) is not None and exits != 1:
        yield Finding("invalid-region", None, f"this needs one omp.terminator, but has {exits}")
    for each in op.walk():
        if each.name in ("omp.barrier", "omp.parallel", "omp.teams"):
            message = f"{op.name} cannot hold {each.name}"
            yield Finding("invalid-region", None, message, related=Related(each, "it is here"))


@verifies_in_context("omp.cancel", "omp.cancellation_point")
def cancellation_is_in_what_it_cancels(op: Operation, _: Context) -> Iterator[Finding]:
    kind, nearest = case(op.form, "cancel_directive"), _nearest_construct(op)
    if kind not in _CANCELLED or not surroundings_are_known(op):
        return
    direct, outer = _CANCELLED[kind]
    if not nearest or (nearest.name not in direct and _parent_name(nearest) not in outer):
        message = f"this cancels {kind}, so the nearest construct must be {either(direct + outer)}"
        yield Finding("wrong-parent", None, message)
    elif op.name == "omp.cancel" and not direct and (cancelled := nearest.parent):
        for clause in ("nowait", "ordered"):
            if clause in cancelled.form.attributes:
                message = f"the {cancelled.name} is {clause}, so it cannot be cancelled"
                yield Finding(
                    "wrong-parent", None, message, related=Related(cancelled, "it is here")
                )


@verifies_in_context("omp.ordered", "omp.ordered.region")
def ordering_suits_its_loop(op: Operation, _: Context) -> Iterator[Finding]:
    nest, standalone = op.enclosing("omp.loop_nest"), op.name == "omp.ordered"
    if not surroundings_are_known(op) or not (nest or standalone):
        return
    wrapper = nest.parent if nest else None
    if wrapper is None or wrapper.name not in ("omp.wsloop", "omp.simd"):
        yield Finding(
            "wrong-parent", None, f"{op.name} must be in a loop of omp.wsloop or omp.simd"
        )
        return
    loop = op.enclosing("omp.wsloop") if standalone else wrapper
    depth = loop.form.attr("ordered", IntegerAttr) if loop else None
    loops = op.form.attr("doacross_num_loops", IntegerAttr)
    wanted = loops.value if loops else 0
    if standalone and not wanted:
        return
    if (standalone or wrapper.name == "omp.wsloop") and (not depth or depth.value != wanted):
        has = f"ordered({depth.value})" if depth else "no ordered clause"
        message = f"this needs an omp.wsloop that is ordered({wanted}), but its loop has {has}"
        yield Finding("wrong-parent", None, message)


@verifies("omp.scan")
def scan_is_of_one_kind(form: Form) -> Iterator[Finding]:
    if bool(form.group("inclusive_vars")) == bool(form.group("exclusive_vars")):
        yield Finding("count-mismatch", None, "a scan is either inclusive or exclusive")


@verifies_in_context("omp.scan")
def scan_is_in_a_scanning_loop(op: Operation, _: Context) -> Iterator[Finding]:
    loops = filter(None, map(op.enclosing, ("omp.wsloop", "omp.simd")))
    if surroundings_are_known(op) and all(
        case(it.form, "reduction_mod") != "inscan" for it in loops
    ):
        message = "omp.scan must be in an omp.wsloop or omp.simd whose reduction is `mod: inscan`"
        yield Finding("wrong-parent", None, message)
