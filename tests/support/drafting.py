"""Turns an op of a document back into a draft, from which it can be changed and printed."""

from mlir_ir.model.definitions import OpDef
from mlir_ir.model.draft import Draft, Ref, RegionDraft, result_names_of
from mlir_ir.model.form import Operand
from mlir_ir.model.operation import Block, Operation, Region
from mlir_ir.model.types import UNKNOWN
from mlir_ir.ods.hooks import UnprintableError
from mlir_ir.ods.parser.unknown import scan
from mlir_ir.ods.printer import Speller, print_op
from mlir_ir.syntax.cursor import HOLE

_INDENT = "  "


def draft_of(op: Operation, speller: Speller | None = None, generic: bool = False) -> Draft:
    """The options are for the ops in its regions. An op that is not understood is unprintable."""
    form = op.form
    if not form.understood:
        raise UnprintableError

    def ref(operand: Operand) -> Ref:
        written = form.text[operand.span[0] + 1 : operand.span[1]]
        return Ref(op.names[operand.slot] + (f"#{operand.number}" if written else ""), operand.type)

    return Draft(
        form.name,
        {name: [ref(operand) for operand in group] for name, group in form.operand_groups.items()},
        [result.type for result in form.results],
        dict(form.attributes),
        [region_draft(region, speller, generic) for region in op.regions],
        [successor.label for successor in form.successors],
        form.properties,
    )


def reprinted(op: Operation, speller: Speller | None = None, generic: bool = False) -> str:
    """An op and all within it. One that cannot be printed faithfully keeps its own text."""
    form = op.form
    types = (typed.type for typed in (*form.operands, *form.results))
    if not form.understood or form.runs_on or UNKNOWN.text in map(str, types) or _hides_ops(op):
        return _as_written(op, speller, generic)
    draft = draft_of(op, speller, generic)
    text = print_op(draft, form.dialects, result_names_of(op), generic, speller)
    return f"{text} {form.text[slice(*form.location)]}" if form.location else text


def region_draft(
    region: Region, speller: Speller | None = None, generic: bool = False
) -> RegionDraft:
    entry = region.blocks[0] if region.blocks else Block(region)
    # With nothing in it, only its label tells an entry block from no block.
    bare = not entry.arguments and not entry.operations
    lines = _lines(region, speller, generic, entry_label=bare)
    implied = []
    if terminator := _implied_terminator(region):
        regions = [RegionDraft((), ["^bb0:"]) for it in terminator.regions if it.arity == "one"]
        printed = print_op(
            Draft(terminator.name, regions=regions), terminator.dialects, generic=True
        )
        implied = [_INDENT + line for line in printed.split("\n")]
    elif bare and not lines and _implies_block(region):
        implied = ["^bb0:"]
    return RegionDraft([Ref(it.name, it.type) for it in entry.arguments], lines, implied)


def _implied_terminator(region: Region) -> OpDef | None:
    form = region.parent.form if region.parent else None
    if not form or form.generic or not form.definition or not region.blocks:
        return None
    ended = any(op.form.has_trait("IsTerminator") for op in region.blocks[-1].operations[-1:])
    name = form.definition.implicit_terminator
    return form.definition.dialects.op(name) if name and not ended else None


def _implies_block(region: Region) -> bool:
    """Custom syntax gives one to the `{}` of an op that has a single block."""
    if not region.parent or not region.header:
        return False
    form = region.parent.form
    written = form.text.startswith("{", region.header.span[0])
    return written and not form.generic and form.has_trait("SingleBlock")


def _lines(region: Region, speller: Speller | None, generic: bool, entry_label: bool) -> list[str]:
    lines = []
    for block in region.blocks:
        if block.label and (entry_label or block is not region.blocks[0]):
            lines.append(_label(block, speller))
        for op in block.operations:
            lines += [_INDENT + line for line in reprinted(op, speller, generic).split("\n")]
    return lines


def _label(block: Block, speller: Speller | None) -> str:
    arguments = ", ".join(
        f"{value.name}: {(speller and speller(value.type)) or value.type}"
        for value in block.arguments
    )
    return f"{block.label}({arguments}):" if arguments else f"{block.label}:"


def _hides_ops(op: Operation) -> bool:
    """An implied terminator of an op with results yields values that the text does not name."""
    if op.form.results and any(map(_implied_terminator, op.regions)):
        return True
    return any(header.opaque for header in op.form.regions)


def _as_written(op: Operation, speller: Speller | None, generic: bool) -> str:
    text, found = op.form.text, scan(op.form.text, 0, 0)
    fillings = [
        (value.span[0], 1, name) for value, name in zip(found.values, op.names, strict=False)
    ]
    for header, body in zip(found.regions, op.bodies, strict=False):
        lines = _lines(body, speller, generic, entry_label=True)
        fillings.append((header.span[0], len(HOLE), "\n".join(["{", *lines, "}"])))
    for start, length, filling in sorted(fillings, reverse=True):
        text = text[:start] + filling + text[start + length :]
    return text.strip()
