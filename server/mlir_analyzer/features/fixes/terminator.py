"""Ends a block with the terminator that its op wants."""

from collections.abc import Iterator, Sequence

from mlir_analyzer.features.fixes import QuickFix
from mlir_analyzer.features.lookup.visible import AliasSpeller, visible_values
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.places import extent, locate
from mlir_ir.model.attributes import TypeAttr
from mlir_ir.model.definitions import OpDef
from mlir_ir.model.draft import Draft, Ref
from mlir_ir.model.operation import Block, Operation, Region, Value
from mlir_ir.model.types import I1, FunctionType, Type, element_of
from mlir_ir.ods.printer import print_op
from mlir_ir.syntax.edits import TextEdit
from mlir_ir.syntax.source import Source

_STEP = "  "
# By region, for the ops whose terminators do not name them as a parent. "linalg" is any of its ops.
_TERMINATORS = {
    "gpu.launch": ("gpu.terminator",),
    "linalg": ("linalg.yield",),
    "llvm.func": ("llvm.return",),
    "scf.while": ("scf.condition", "scf.yield"),
    "spirv.func": ("spirv.Return",),
}


def missing_terminators(document: Document, diagnostic: Diagnostic) -> Iterator[QuickFix]:
    endings = [_ending(document, region, block) for region, block in _unended(diagnostic)]
    found = [each for each in endings if each]
    if found and len(found) == len(endings):
        edits = [edit for each in found for edit in each.edits]
        yield QuickFix(found[0].title, edits, all(each.safe for each in found))


def parents_terminator(document: Document, diagnostic: Diagnostic) -> Iterator[QuickFix]:
    """For a `return` or a `yield` with no dialect, or with that of another op than its parent."""
    op = diagnostic.subject
    if not isinstance(op, Operation) or op.form.generic or not op.parent:
        return
    terminator = _terminator(op.parent, op.block.region)
    if terminator and _mnemonic(terminator.name).lower() == _mnemonic(op.name):
        edit = TextEdit(*locate(document.source, op), terminator.name)
        # With a dialect written, it may be the parent that is wrong.
        yield QuickFix(f"Change to {terminator.name}", [edit], safe="." not in op.name)


def _mnemonic(name: str) -> str:
    return name.rpartition(".")[2]


def _unended(diagnostic: Diagnostic) -> list[tuple[Region, Block | None]]:
    """Where a terminator is implicit, the op complains instead that it yields too little."""
    cause = diagnostic.cause
    if isinstance(cause, Block) and diagnostic.code == "missing-terminator":
        return [(cause.region, cause)]
    if not isinstance(cause, Operation) or not cause.form.definition:
        return []
    if diagnostic.code == "count-mismatch":
        if not cause.form.definition.implicit_terminator or not cause.form.valid:
            return []
        blocks = [block for region in cause.regions for block in region.blocks[-1:]]
        return [(it.region, it) for it in blocks if cause.results and not it.terminator]
    if diagnostic.code == "invalid-region" and not cause.form.has_trait("FunctionOpInterface"):
        return []
    return [
        (region, next(iter(region.blocks), None))
        for region in cause.regions
        if not any(block.operations or block.label for block in region.blocks)
    ]


def _ending(document: Document, region: Region, block: Block | None) -> QuickFix | None:
    parent = region.parent
    terminator = _terminator(parent, region) if parent else None
    types = _yielded(parent, region, terminator) if parent and terminator else None
    if parent is None or terminator is None or types is None:
        return None
    values = _nearest(block, parent, types)
    if values is None or (values and not terminator.operands):
        return None
    refs = [Ref(value.reference, value.type) for value in values]
    fields = terminator.operands
    groups = {field.name: refs[at : at + 1] for at, field in enumerate(fields[:-1])}
    groups.update({field.name: refs[len(fields) - 1 :] for field in fields[-1:]})
    # Only `return` is commonly written without its dialect.
    dialect = "func" if parent.name == "func.func" and not parent.form.generic else ""
    draft = Draft(terminator.name, groups)
    text = print_op(draft, document.dialects, (), False, AliasSpeller(parent), dialect)
    edit = _appended(document.source, parent, region, block, text)
    # One of several blocks may be meant to branch, and an empty function to be a declaration.
    safe = not values and len(region.blocks) == 1 and bool(block and block.operations)
    return QuickFix(f"Add {text.partition(' :')[0]}", [edit], safe) if edit else None


def _terminator(parent: Operation, region: Region) -> OpDef | None:
    definition, dialect = parent.form.definition, parent.name.partition(".")[0]
    if definition is None:
        return None
    dialects = definition.dialects
    found: list[OpDef | None]
    if names := _TERMINATORS.get(parent.name) or _TERMINATORS.get(dialect):
        found = [dialects.op(names[min(parent.regions.index(region), len(names) - 1)])]
    elif definition.implicit_terminator:
        found = [dialects.op(definition.implicit_terminator)]
    else:
        ops = map(dialects.op, dialects.op_names(dialect))
        found = [op for op in ops if "IsTerminator" in op.traits and parent.name in op.parents]
    return found[0] if len(found) == 1 else None


def _yielded(parent: Operation, region: Region, terminator: OpDef) -> Sequence[Type] | None:
    """The types that the terminator must be given; None if they are not known."""
    form = parent.form
    if terminator.regions or terminator.successors:
        return None
    if signature := form.attr("function_type", TypeAttr):
        if isinstance(signature.value, FunctionType):
            return signature.value.results
        return [] if "<void (" in signature.text else None
    if terminator.name == "linalg.yield":
        outputs = form.group("outputs") or form.group("inits") or form.group("init")
        return [element_of(each.type) for each in outputs]
    if terminator.name == "scf.condition":
        return [I1, *(each.type for each in form.results)]
    if parent.name == "scf.while":
        return [each.type for each in form.operands]
    return [each.type for each in form.results] if terminator.operands else []


def _nearest(block: Block | None, parent: Operation, types: Sequence[Type]) -> list[Value] | None:
    """For each type the latest value that has it, and a different one where there is a choice."""
    values: list[Value] = []
    if block and block.operations:
        values += [*block.operations[-1].results[::-1], *visible_values(block.operations[-1])]
    elif block:
        values += block.arguments[::-1]
        values += () if block.region.scope.manner.isolated else visible_values(parent)
    chosen: list[Value] = []
    for type_ in types[::-1]:
        fitting = [it for it in values if it.name and it.type.text == type_.text]
        if not fitting:
            return None
        chosen.append(next((it for it in fitting if it not in chosen), fitting[0]))
    return chosen[::-1]


def _appended(
    source: Source, parent: Operation, region: Region, block: Block | None, text: str
) -> TextEdit | None:
    outer, newline = source.indentation(source.span(parent.segment)[0]), source.newline
    indentation = outer + ("\t" if "\t" in outer else _STEP)
    if block and block.operations:
        start, end = extent(source, block.operations[-1])
        if not source.slice(source.line_start(source.line_of(start)), start).strip():
            indentation = source.indentation(start)
    elif opening := (block.segment if block else None) or region.opener:
        end = source.span(opening)[1]
    elif region.header and parent.form.text[region.header.span[0]] == "{":
        start = locate(source, parent, region.header.span)[0] + 1
        return TextEdit(start, start, f"{newline}{indentation}{text}{newline}{outer}")
    else:
        return None
    line = source.line_of(end)
    rest = source.line(line)[end - source.line_start(line) :]
    if rest.strip() and not rest.lstrip().startswith("//"):
        return TextEdit(end, end, f" {text}")
    return TextEdit(end + len(rest), end + len(rest), f"{newline}{indentation}{text}")
