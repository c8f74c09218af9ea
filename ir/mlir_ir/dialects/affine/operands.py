"""Which operands of affine ops must be valid dimensions or symbols."""

from collections.abc import Iterator, Sequence

from mlir_ir.dialects.affine.validity import DIVISIONS, Role, is_valid
from mlir_ir.findings import Finding, defined_at
from mlir_ir.model.affine import AffineMapAttr, IntegerSetAttr
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.term import differ
from mlir_ir.model.types import IndexType, MemRefType
from mlir_ir.ods.hooks import Context, verifies_in_context

_ACCESSES = ("affine.load", "affine.store", "affine.vector_load", "affine.vector_store")
# For each op, the operand groups that it applies maps to, and the attributes that hold them.
_APPLIED: dict[str, dict[str, Sequence[str]]] = {
    **{name: {"indices": ["map"]} for name in _ACCESSES},
    "affine.for": {
        "lowerBoundOperands": ["lowerBoundMap"],
        "upperBoundOperands": ["upperBoundMap"],
    },
    "affine.if": {"#0": ["condition"]},
    "affine.parallel": {"mapOperands": ["lowerBoundsMap", "upperBoundsMap"]},
}
# These take a dimension even where their map has a symbol.
_LENIENT = ("affine.prefetch", "affine.dma_start", "affine.dma_wait")
_NEEDS = {
    "dimension": "a symbol, an affine loop's induction variable, or an affine.apply of those",
    "symbol": "a constant, a value from the top level of the function, or a pure op of those",
}


def affine_operands(form: Form) -> Iterator[tuple[Operand, Role]]:
    """The operands of a valid form that must be dimensions or symbols."""
    if form.name in _LENIENT:
        yield from ((operand, "dimension") for operand in _subscripts(form))
    for group, attributes in _APPLIED.get(form.name, {}).items():
        roles: list[Role] = []
        for applied in map(form.attributes.get, attributes):
            if not isinstance(applied, (AffineMapAttr, IntegerSetAttr)):
                return
            roles += ["dimension"] * applied.dims
            roles += ["symbol"] * applied.symbols
        yield from zip(form.group(group), roles, strict=False)


def _subscripts(form: Form) -> list[Operand]:
    """The inputs of the op's maps, which follow each memref."""
    found: list[Operand] = []
    start = 0
    for name in ("map", "src_map", "dst_map", "tag_map"):
        if map_ := form.attr(name, AffineMapAttr):
            found += form.operands[start + 1 : start + 1 + map_.inputs]
            start += 1 + map_.inputs
    return found


def must_stay_affine(value: Value, known: dict[Value, bool] | None = None) -> bool:
    """Whether an affine op needs this value as a dimension or symbol, or one computed from it.

    A value at the top level of its function stays valid whatever op defines it, but a user may
    need it to be a constant. `known` keeps verdicts between calls, so that asking about a long
    chain from its end takes linear time.
    """
    known = {} if known is None else known
    known[value] = _reaches_an_affine_operand(value, known)
    return known[value]


def _reaches_an_affine_operand(value: Value, known: dict[Value, bool]) -> bool:
    pending, seen = [value], {value}
    while pending:
        current = pending.pop()
        if known.get(current):
            return True
        # A size stays a symbol through the memref that it sizes, and a memref.dim of that.
        if current in known or not isinstance(current.type, (IndexType, MemRefType)):
            continue
        users = current.users
        if _is_top_level(current):
            users = [user for user in users if _needs_a_constant(user, current)]
        for user in users:
            if any(user.value(operand) is current for operand, _ in affine_operands(user.form)):
                return True
            pending += set(user.results) - seen
            seen.update(user.results)
    known.update(dict.fromkeys(seen, False))
    return False


def _is_top_level(value: Value) -> bool:
    holder = value.block.region.parent
    return holder is None or holder.form.has_trait("AffineScope")


def _needs_a_constant(user: Operation, value: Value) -> bool:
    """Only a constant position or divisor lets the user's result be a symbol."""
    if not (value.op and value.op.form.has_trait("ConstantLike")) or value not in user.operands[1:]:
        return False
    if user.form.has_trait("ShapedDimOpInterface"):
        return not (user.operands[0] and _is_top_level(user.operands[0]))
    return user.name in DIVISIONS


@verifies_in_context(*_APPLIED, *_LENIENT)
def operands_are_dimensions_and_symbols(op: Operation, context: Context) -> Iterator[Finding]:
    # Within `[...]`, a name that has been used as a dimension stays one.
    merges = not op.form.generic and op.name not in ("affine.for", "affine.if")
    checked: set[Value] = set()
    for operand, role in sorted(affine_operands(op.form), key=lambda pair: pair[0].slot):
        value = op.value(operand)
        if value is None or differ(value.type, operand.type) or value in checked:
            continue
        valid = is_valid(value, role, op, context.definition)
        if valid is False:
            message = f"{value} cannot be an affine {role}, which is {_NEEDS[role]}"
            related = defined_at(value)
            yield Finding("invalid-affine-operand", operand, message, related=related)
            return
        if merges:
            checked.add(value)


@verifies_in_context(*_ACCESSES, "affine.prefetch", until="23")
def repeated_names_have_no_result_number(op: Operation, _: Context) -> Iterator[Finding]:
    """MLIR reads only the name of a value that the same subscripts have already used."""
    form, seen = op.form, set()
    if form.generic or "%#" not in form.text:
        return
    for operand in sorted(form.group("indices"), key=lambda each: each.slot):
        name = op.names[operand.slot]
        if name in seen and "#" in form.text[slice(*operand.span)]:
            message = f"affine subscripts can use {name} with a result number only once"
            yield Finding("syntax-error", operand, message)
            return
        seen.add(name)


@verifies_in_context("affine.apply")
def applied_symbols_are_not_dimensions(op: Operation, context: Context) -> Iterator[Finding]:
    """A value that is neither may be applied, though the result is then neither too."""
    map_ = op.form.attr("map", AffineMapAttr)
    for operand in op.form.operands[map_.dims :] if map_ else ():
        value = op.value(operand)
        if (
            value
            and is_valid(value, "symbol", op, context.definition) is False
            and is_valid(value, "dimension", op, context.definition)
        ):
            message = f"{value} varies with an affine loop, so it is a dimension, not a symbol"
            related = defined_at(value)
            yield Finding("invalid-affine-operand", operand, message, related=related)
            return
