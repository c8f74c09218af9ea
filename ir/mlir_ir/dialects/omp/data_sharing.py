"""Private variables and reductions: the clauses, and the declarations that they name."""

from collections.abc import Collection, Iterator

from mlir_ir.dialects.omp.clause_rules import TASKLOOPS
from mlir_ir.dialects.shared.atomics import pointee
from mlir_ir.dialects.shared.calls import signature_of
from mlir_ir.dialects.shared.nesting import operands_are_distinct
from mlir_ir.dialects.shared.operand_lists import one_for_each
from mlir_ir.dialects.shared.recipes import each_yield_gives, is_present
from mlir_ir.dialects.shared.regions import entry_arguments_match, entry_block, is_absent
from mlir_ir.dialects.shared.symbols import declared_here, name_of, resolved
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import ArrayAttr, SymbolRefAttr
from mlir_ir.model.form import Operand, type_span
from mlir_ir.model.operation import Operation, Region
from mlir_ir.model.term import differ, listed
from mlir_ir.model.types import UNKNOWN, DialectType, MemRefType, OpaqueType, Type
from mlir_ir.ods.enums import case
from mlir_ir.ods.hooks import Context, verifies_in_context

_Declared = list[tuple[Operand, Operation]]


def _declarations(
    op: Operation, context: Context, stem: str, kinds: Collection[str]
) -> tuple[_Declared, list[Finding]]:
    """Each variable of a clause with the op that it names, and what is wrong with the others."""
    form, declared = op.form, []
    faults = list(one_for_each(form, f"{stem}_syms", f"{stem}_vars"))
    symbols = form.attr(f"{stem}_syms", ArrayAttr)
    if faults or not symbols:
        return [], faults
    for variable, symbol in zip(form.group(f"{stem}_vars"), symbols.values, strict=True):
        reference = symbol if isinstance(symbol, SymbolRefAttr) else None
        target = resolved(op, context, reference, form.at(f"{stem}_syms"), kinds)
        if isinstance(target, Finding):
            faults.append(target)
        elif target:
            # Asking for its contents reruns the rule when its regions change.
            context.contents(target)
            declared.append((variable, target))
    return declared, faults


def _first_argument(*regions: Region) -> Type:
    blocks = filter(None, map(entry_block, regions))
    return next((each.type for block in blocks for each in block.arguments), UNKNOWN)


def _has_type(variable: Operand, declaration: Operation, wanted: Type) -> Iterator[Finding]:
    if differ(variable.type, wanted):
        message = f"this is {variable.type}, but {name_of(declaration.form)} works on {wanted}"
        yield Finding(
            "type-mismatch", type_span(variable), message, related=declared_here(declaration)
        )


@verifies_in_context("omp.parallel", "omp.scope")
@verifies_in_context(
    *("omp.target", "omp.teams", "omp.loop", "omp.wsloop", "omp.distribute", "omp.simd"),
    *("omp.task", "omp.taskloop.context"),
    since="23",
)
def private_variables_suit_their_privatizers(op: Operation, context: Context) -> Iterator[Finding]:
    declared, faults = _declarations(op, context, "private", ["omp.private"])
    yield from faults
    for variable, privatizer in declared:
        yield from _has_type(variable, privatizer, _first_argument(*privatizer.regions))


@verifies_in_context("omp.simd", until="22")
def simd_privatizers_exist(op: Operation, context: Context) -> Iterator[Finding]:
    if not any(one_for_each(op.form, "private_syms", "private_vars")):
        yield from _declarations(op, context, "private", ["omp.private"])[1]


@verifies_in_context("omp.simd")
def simd_has_no_firstprivate(op: Operation, context: Context) -> Iterator[Finding]:
    for variable, privatizer in _declarations(op, context, "private", ["omp.private"])[0]:
        if case(privatizer.form, "data_sharing_type") == "firstprivate":
            message = f"{name_of(privatizer.form)} is firstprivate, which omp.simd does not take"
            yield Finding("invalid-symbol", variable, message, related=declared_here(privatizer))


@verifies_in_context("omp.parallel", "omp.teams", "omp.sections", "omp.scope", "omp.loop")
@verifies_in_context("omp.wsloop", "omp.task", "omp.taskgroup", *TASKLOOPS)
def reductions_suit_their_declarations(op: Operation, context: Context) -> Iterator[Finding]:
    stems = ("in_reduction", "reduction", "task_reduction")
    yield from operands_are_distinct(op, "the reductions", *(f"{stem}_vars" for stem in stems))
    for stem in stems:
        declared, faults = _declarations(op, context, stem, ["omp.declare_reduction"])
        yield from faults
        if declared:
            yield from one_for_each(op.form, f"{stem}_byref", f"{stem}_vars", optional=True)
        for variable, declaration in declared:
            atomic = declaration.regions[3:4]
            yield from _has_type(variable, declaration, _first_argument(*atomic))


@verifies_in_context("omp.single")
def copy_functions_take_two_variables(op: Operation, context: Context) -> Iterator[Finding]:
    declared, faults = _declarations(op, context, "copyprivate", ["func.func", "llvm.func"])
    yield from faults
    for variable, function in declared:
        signature = signature_of(function.form)
        if signature and differ(signature.inputs, [variable.type] * 2):
            takes = f"{name_of(function.form)} takes ({listed(signature.inputs)})"
            message = f"{takes}, but must take two of {variable.type}"
            yield Finding(
                "type-mismatch", type_span(variable), message, related=declared_here(function)
            )


def _takes(region: Region, types: list[Type], role: str) -> Iterator[Finding]:
    yield from entry_arguments_match(region, types, f"the {role} region takes")


@verifies_in_context("omp.declare_reduction")
def reduction_regions_work_on_its_type(op: Operation, _: Context) -> Iterator[Finding]:
    alloc, init, combiner, atomic, cleanup, *_rest = op.regions
    type_ = op.form.type_attr("type")
    yield from is_present(init, "init")
    yield from is_present(combiner, "combiner")
    yield from _takes(init, [type_] if is_absent(alloc) else [type_, type_], "init")
    yield from _takes(combiner, [type_, type_], "combiner")
    yield from _takes(cleanup, [type_], "cleanup")
    for region, role in ((alloc, "alloc"), (init, "init"), (combiner, "combiner")):
        yield from each_yield_gives(region, "omp.yield", [type_], role)
    pointer = _first_argument(atomic)
    yield from _takes(atomic, [pointer, pointer], "atomic")
    may_point = isinstance(pointer, MemRefType | DialectType | OpaqueType)
    if not may_point or differ(pointee(pointer), type_):
        message = f"the atomic region takes {pointer}, but needs pointers to {type_}"
        yield Finding("type-mismatch", None, message)


@verifies_in_context("omp.private")
def privatizer_regions_work_on_one_type(op: Operation, _: Context) -> Iterator[Finding]:
    init, copy, dealloc = op.regions
    type_ = _first_argument(*op.regions)
    if case(op.form, "data_sharing_type") == "firstprivate":
        yield from is_present(copy, "copy")
    elif not is_absent(copy):
        yield Finding("invalid-region", None, "only a firstprivate variable has a copy region")
    for region, role, given in (
        (init, "init", [type_]),
        (copy, "copy", [type_]),
        (dealloc, "dealloc", []),
    ):
        yield from _takes(region, [type_, *given], role)
        yield from each_yield_gives(region, "omp.yield", given, role)
        for end in (block.terminator for block in region.blocks):
            if (
                end
                and end.form.valid
                and end.form.definition
                and not end.form.successors
                and end.name != "omp.yield"
            ):
                message = f"the {role} region ends with {end.name}, but needs omp.yield"
                yield Finding("wrong-terminator", None, message)
