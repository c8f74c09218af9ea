"""Puts a release's hooks on a definition, and says how far they hold for an imported one."""

from collections.abc import Sequence

from mlir_ir.model.definitions import Field, OpDef, TermDef
from mlir_ir.ods import hooks


def resolve_op(op: OpDef, release: str) -> None:
    """An op that an imported table changed keeps its hooks if all that they can read is there."""
    if op.original:
        op.original.dialects = op.dialects
        if not _has_fields_of(op, op.original):
            return
    reformatted = op.original and op.format and op.format != op.original.format
    for hook in hooks.OP_HOOKS:
        if reformatted and hook in (hooks.parses, hooks.prints):
            continue
        if functions := hook.filed(op.name, release):
            op.hooks[hook] = functions
    prefix = op.name.partition(".")[0] + "."
    local, placed = hooks.verifies, hooks.verifies_in_context
    traits = [name for trait in sorted(op.traits) for name in (trait, prefix + trait)]
    traits = [name for name in traits if local.has(name) or placed.has(name)]
    op.hooks[local] = [it for name in (op.name, *traits) for it in local.filed(name, release)]
    op.hooks[placed] = [it for name in (*traits, op.name) for it in placed.filed(name, release)]
    op.has_own_rules = any(
        local.filed(name, release) or placed.filed(name, release)
        for name in (op.name, *traits)
        if "." in name
    )


def resolve_term(term: TermDef, release: str) -> None:
    original = term.original
    # Where the bundled term declares no parameters, its hook reads whatever there are.
    if original and term.format != original.format:
        return
    if original and original.parameters and _kinds(term) != _kinds(original):
        return
    if term.is_type:
        term.hooks[hooks.parses_type] = hooks.parses_type.filed(term.name, release)
    else:
        term.hooks[hooks.parses_attribute] = hooks.parses_attribute.filed(term.name, release)
    spelling = ("!" if term.is_type else "#") + term.name
    term.hooks[hooks.verifies_term] = hooks.verifies_term.filed(spelling, release)


def _kinds(term: TermDef) -> list[tuple[str, str, bool]]:
    return [(each.name, each.kind, each.many) for each in term.parameters]


def _has_fields_of(op: OpDef, original: OpDef) -> bool:
    """Fields may have been added, and ones that an op could do without may be gone."""

    def kept(now: Sequence[Field], then: Sequence[Field]) -> bool:
        shapes = {each.name: (each.arity, each.storage) for each in now}
        return all(
            shapes[each.name] == (each.arity, each.storage)
            if each.name in shapes
            else each.arity != "one"
            for each in then
        )

    return (
        kept(op.operands, original.operands)
        and kept(op.attributes, original.attributes)
        and [each.arity for each in op.results] == [each.arity for each in original.results]
        and [each.arity for each in op.regions] == [each.arity for each in original.regions]
        and len(op.successors) == len(original.successors)
    )
