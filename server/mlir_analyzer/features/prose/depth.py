"""How deeply an op is checked, for hover and for the table of dialects in the docs."""

from typing import Literal

from mlir_ir.findings import UnreadableError
from mlir_ir.model.definitions import OpDef
from mlir_ir.ods.format.directives import directive_hook
from mlir_ir.ods.format.elements import Attr, CustomDirective, walk
from mlir_ir.ods.format.grammar import elements_of
from mlir_ir.ods.hooks import parses, parses_directive
from mlir_ir.ods.registry import Dialects

Depth = Literal["rules", "declared", "partial", "generic", "names"]

# From the deepest to the shallowest.
MEANINGS: dict[Depth, str] = {
    "rules": "its syntax, its declared constraints and traits, and its own verifier rules",
    "declared": "its syntax, and its declared constraints and traits; it has no other rules",
    "partial": "its syntax, and its declared constraints and traits, but not its verifier in C++",
    "generic": "in generic form only; in custom syntax, only the names that it uses",
    "names": "only the names that it uses, since there is no table for it",
}


def depth_of(name: str, dialects: Dialects) -> Depth:
    definition = dialects.op(name)
    if definition is None:
        return "names"
    if not _syntax_is_known(definition):
        return "generic"
    if definition.has_own_rules:
        return "rules"
    return "partial" if definition.has_verifier else "declared"


def _syntax_is_known(definition: OpDef) -> bool:
    if parses.one(definition):
        return True
    if definition.hand_written or definition.format is None:
        return not definition.hand_written
    try:
        elements = list(walk(elements_of(definition)))
    except UnreadableError:
        return False
    return not any(
        (
            isinstance(each, CustomDirective)
            and not directive_hook(parses_directive, definition, each)
        )
        or (isinstance(each, Attr) and each.field.property == "unknown")
        for each in elements
    )
