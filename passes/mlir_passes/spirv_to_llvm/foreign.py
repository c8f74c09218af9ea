"""The attributes that other dialects have put on SPIR-V ops, which the LLVM ops take over."""

from collections.abc import Mapping, Sequence

from mlir_ir.model.attributes import ArrayAttr, Attribute, DictionaryAttr
from mlir_ir.model.operation import Operation
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.drafts import AnyValue, NewOp


def of_symbol(op: Operation) -> dict[str, Attribute]:
    """Those of a symbol and of its arguments and results, and its visibility."""
    form = op.form
    kept = _foreign(form.attributes)
    if visibility := form.attributes.get("sym_visibility"):
        kept["sym_visibility"] = visibility
    for name in ("arg_attrs", "res_attrs"):
        if listed := form.attr(name, ArrayAttr):
            lists = [_foreign(it.entries) for it in listed.values if isinstance(it, DictionaryAttr)]
            if any(lists):
                kept[name] = ArrayAttr([DictionaryAttr(it) for it in lists])
    return kept


def hand_on(op: Operation, builder: Builder, values: Sequence[AnyValue]) -> None:
    """Gives those of an op to the new op that makes its result, or else to the last one."""
    if op.regions or not builder.items or not (kept := _foreign(op.form.attributes)):
        return
    heir = values[0].op if values else builder.items[-1]
    if isinstance(heir, NewOp) and heir in builder.items and not heir.shared:
        heir.attributes = {**kept, **heir.attributes}


def _foreign(attributes: Mapping[str, Attribute]) -> dict[str, Attribute]:
    """A name without a dialect may be a SPIR-V decoration."""
    return {
        name: value
        for name, value in attributes.items()
        if "." in name and not name.startswith("spirv.")
    }
