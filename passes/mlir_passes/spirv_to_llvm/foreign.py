"""The attributes of SPIR-V ops that are not SPIR-V's own, which the LLVM ops take over."""

from collections.abc import Mapping, Sequence
from itertools import product

from mlir_ir.model.attributes import ArrayAttr, Attribute, DictionaryAttr
from mlir_ir.model.operation import Operation
from mlir_ir.ods.registry import Dialects
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.drafts import AnyValue, NewOp
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.spirv_to_llvm.control_flow import STRUCTURED

# These belong to an op's syntax, though its definition may not name them.
_IMPLIED = ("operandsegmentsizes", "symvisibility", "argattrs", "resattrs")


def of_symbol(op: Operation, heir: str) -> dict[str, Attribute]:
    """Those of a symbol and of its arguments and results, and its visibility."""
    form = op.form
    kept = _of_op(op)
    _check_inert(op, kept, heir)
    if visibility := form.attributes.get("sym_visibility"):
        kept["sym_visibility"] = visibility
    for name in ("arg_attrs", "res_attrs"):
        if listed := form.attr(name, ArrayAttr):
            lists = [_foreign(it.entries) for it in listed.values if isinstance(it, DictionaryAttr)]
            if any(lists):
                kept[name] = ArrayAttr([DictionaryAttr(it) for it in lists])
    return kept


def hand_on(op: Operation, builder: Builder, values: Sequence[AnyValue]) -> Sequence[AnyValue]:
    """Gives those of an op to the new op that makes its result, or else to the last one."""
    if op.regions:
        return values
    kept, parent = _of_op(op), op.parent
    if parent and parent.name in STRUCTURED and op is parent.regions[0].blocks[0].terminator:
        # The branch that enters a selection or loop is all that is left of it.
        kept = {**_of_op(parent), **kept}
    heir = builder.items[-1] if builder.items else None
    if values:
        value = builder.own(values[0])
        if not value and (kept or op.form.location):
            value = builder.value("llvm.freeze", values[0].type, values[0])
        heir, values = (value.op, [value, *values[1:]]) if value else (None, values)
    if isinstance(heir, NewOp) and kept:
        _check_inert(op, kept, heir.name)
        heir.attributes, heir.shared = {**kept, **heir.attributes}, False
    return values


def _check_inert(op: Operation, kept: Mapping[str, Attribute], heir: str) -> None:
    """In any release that may read the result."""
    dialects = _dialects(op)
    for name, release in product(kept, dialects.accepted):
        definition = dialects.of(release).op(heir)
        if definition and definition.attribute(name):
            raise Refusal(f"its attribute {name} would take on a meaning in {heir}")


def _dialects(op: Operation) -> Dialects:
    assert op.form.definition
    dialects: Dialects = op.form.definition.dialects
    return dialects


def _of_op(op: Operation) -> dict[str, Attribute]:
    """A decoration is spelt in snake case, with no dialect."""
    given = _foreign(op.form.discardable())
    if not given:
        return given
    enum = _dialects(op).enum("spirv.Decoration")
    own = {*map(str.lower, enum.cases if enum else ()), *_IMPLIED}
    return {name: it for name, it in given.items() if name.replace("_", "").lower() not in own}


def _foreign(attributes: Mapping[str, Attribute]) -> dict[str, Attribute]:
    return {name: it for name, it in attributes.items() if not name.startswith("spirv.")}
