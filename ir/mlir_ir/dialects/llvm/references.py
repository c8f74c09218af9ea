"""What the symbols that LLVM ops refer to must be."""

from collections.abc import Collection, Generator, Iterator, Sequence

from mlir_ir.dialects.llvm.functions import enclosing_function, function_type
from mlir_ir.dialects.llvm.keywords import LINKAGE
from mlir_ir.dialects.llvm.types import address_space, is_not_pointer, pointer
from mlir_ir.dialects.shared.symbols import declared_here, name_of, referent, resolved
from mlir_ir.findings import Finding, Related
from mlir_ir.model.attributes import (
    ArrayAttr,
    Attribute,
    DialectAttr,
    IntegerAttr,
    SymbolRefAttr,
    TypeAttr,
)
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ, may_equal
from mlir_ir.ods.hooks import Context, verifies_in_context

_CALLABLE = ("llvm.func", "llvm.mlir.alias")
_ADDRESSABLE = ("llvm.mlir.global", *_CALLABLE, "llvm.mlir.ifunc")


def _named(
    op: Operation, context: Context, attribute: str, kinds: Collection[str]
) -> Generator[Finding, None, Operation | None]:
    """Reports a reference that is wrong, and returns the op of one that is right."""
    found = referent(op, context, attribute, kinds)
    if isinstance(found, Finding):
        yield found
        return None
    return found


def _fault(op: Operation, attribute: str, target: Operation, problem: str) -> Finding:
    message = f"{name_of(target.form)} {problem}"
    return Finding("invalid-symbol", op.form.at(attribute), message, related=declared_here(target))


def _space_of(target: Operation, context: Context) -> int | None:
    if target.name == "llvm.mlir.global":
        space = target.form.attr("addr_space", IntegerAttr)
        return space.value if space else 0
    ends = [inner.form for inner in _initializer(target, context)[-1:]]
    if ends and ends[0].name == "llvm.return" and ends[0].valid and ends[0].operands:
        return address_space(ends[0].operands[0].type)
    return None


def _initializer(alias: Operation, context: Context) -> Sequence[Operation]:
    """The ops that compute an alias; none for another symbol."""
    return context.contents(alias) if alias.name == "llvm.mlir.alias" else []


def _addressed(alias: Operation, context: Context) -> Iterator[Operation]:
    """The symbols whose addresses an alias's initializer takes."""
    for inner in _initializer(alias, context):
        reference = inner.form.attr("global_name", SymbolRefAttr)
        if reference and (target := context.symbol(reference, inner)):
            yield target


@verifies_in_context("llvm.mlir.addressof")
def address_is_in_the_space_of_its_symbol(op: Operation, context: Context) -> Iterator[Finding]:
    target = yield from _named(op, context, "global_name", _ADDRESSABLE)
    written = address_space(op.form.result.type)
    if (
        target
        and written is not None
        and (space := _space_of(target, context)) not in (None, written)
    ):
        message = f"{name_of(target.form)} is in address space {space}, not {written}"
        related = declared_here(target)
        yield Finding("memory-space-mismatch", op.form.result, message, related=related)


@verifies_in_context("llvm.dso_local_equivalent")
def equivalent_is_of_a_function(op: Operation, context: Context) -> Iterator[Finding]:
    target = yield from _named(op, context, "function_name", _CALLABLE)
    if target is None:
        return
    if LINKAGE.of(target.form) == "extern_weak":
        yield _fault(op, "function_name", target, "is extern_weak, so it has no local equivalent")
    elif any(each.name == "llvm.mlir.global" for each in _addressed(target, context)):
        yield _fault(op, "function_name", target, "stands for a global, not for a function")


@verifies_in_context("llvm.func", "llvm.mlir.global")
def comdat_names_a_selector(op: Operation, context: Context) -> Iterator[Finding]:
    yield from _named(op, context, "comdat", ("llvm.comdat_selector",))


@verifies_in_context("llvm.mlir.global_ctors", "llvm.mlir.global_dtors")
def listed_functions_are_defined(op: Operation, context: Context) -> Iterator[Finding]:
    attribute = op.name.rpartition("_")[2]
    listed = op.form.attr(attribute, ArrayAttr)
    for reference in listed.values if listed else ():
        if not isinstance(reference, SymbolRefAttr):
            continue
        found = resolved(op, context, reference, op.form.at(attribute), ("llvm.func",))
        if isinstance(found, Finding):
            yield found
        elif found and not context.contents(found):
            yield _fault(op, attribute, found, "has no body")


@verifies_in_context("llvm.mlir.ifunc")
def resolver_is_a_function_that_returns_a_pointer(
    op: Operation, context: Context
) -> Iterator[Finding]:
    target = yield from _named(op, context, "resolver", _CALLABLE)
    seen: set[Operation] = set()
    while target and target.name == "llvm.mlir.alias" and target not in seen:
        seen.add(target)
        # Past anything but a bare address, MLIR gives up too.
        bare = len(_initializer(target, context)) == 2
        target = next(_addressed(target, context), None) if bare else None
    if target is None or target in seen or not target.form.understood:
        return
    type_, declared = function_type(target.form), op.form.attr("resolver_type", TypeAttr)
    space = op.form.attr("address_space", IntegerAttr)
    needed = pointer(space.value if space else 0)
    if target.name != "llvm.func":
        yield _fault(op, "resolver", target, "is not a function, so it cannot be a resolver")
    elif not context.contents(target) or LINKAGE.of(target.form) == "available_externally":
        yield _fault(op, "resolver", target, "must be defined here to be a resolver")
    elif type_ and is_not_pointer(type_.params["returnType"]):
        yield _fault(op, "resolver", target, "must return a pointer to be a resolver")
    elif declared and differ(declared.value, needed):
        message = f"the resolver's type is {declared}, but must be {needed}"
        yield Finding("type-mismatch", op.form.at("resolver_type"), message)


def _may_have_tag(op: Operation, tag: Attribute) -> bool:
    if not op.form.understood:
        return True
    return op.name == "llvm.blocktag" and may_equal(op.form.attributes.get("tag"), tag)


@verifies_in_context("llvm.blockaddress")
def address_names_a_tagged_block(op: Operation, context: Context) -> Iterator[Finding]:
    address = op.form.attr("block_addr", DialectAttr)
    if not address or not isinstance(reference := address.params["function"], SymbolRefAttr):
        return
    found = resolved(op, context, reference, op.form.at("block_addr"), ("llvm.func",))
    wanted = address.params["tag"]
    if isinstance(found, Finding):
        yield found
    elif found and not any(_may_have_tag(inner, wanted) for inner in context.contents(found)):
        yield _fault(op, "block_addr", found, f"has no block with the tag {wanted}")


@verifies_in_context("llvm.blocktag")
def tag_is_unique_in_its_function(op: Operation, context: Context) -> Iterator[Finding]:
    function, tag = enclosing_function(op), op.form.attributes["tag"]
    if function is None:
        return
    tagged = (it for it in context.contents(function) if it.form.valid and _may_have_tag(it, tag))
    if tag.exact and (first := next(tagged, op)) is not op:
        message = f"{name_of(function.form)} already has a block with the tag {tag}"
        related = Related(first, "first used here")
        yield Finding("invalid-attribute", op.form.at("tag"), message, related=related)
