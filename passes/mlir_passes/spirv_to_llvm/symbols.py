"""The names of LLVM's symbols, some of which differ from SPIR-V's and some of which are new."""

from itertools import count

from mlir_ir.analysis.symbols import resolve
from mlir_ir.dialects.spirv.modules import MODULE
from mlir_ir.model.attributes import DialectAttr, IntegerAttr, StringAttr, SymbolRefAttr
from mlir_ir.model.operation import Operation, Region
from mlir_passes.rewriter.rewriter import Refusal, Rewriter

# The attribute in which each op names a symbol.
REFERENCES = {
    "spirv.FunctionCall": "callee",
    "spirv.mlir.addressof": "variable",
    "spirv.EntryPoint": "fn",
    "spirv.ExecutionMode": "fn",
}


class Symbols:
    """Keeps the new names of one run, with what each stands for."""

    def __init__(self, rewriter: Rewriter) -> None:
        self._claims: dict[tuple[Region, str], object] = rewriter.log()

    def claim(self, place: Operation, name: str, meaning: object) -> bool:
        """Reserves a name in the table that holds `place`. False if that was done before."""
        key = place.block.region, name
        if key in self._claims and self._claims[key] == meaning:
            return False
        if not self._is_free(place, name):
            raise Refusal(f"it needs the name {SymbolRefAttr(name)}, which is taken")
        self._claims[key] = meaning
        return True

    def fresh(self, place: Operation, wanted: str) -> str:
        names = (f"{wanted}_{number}" if number else wanted for number in count())
        name = next(name for name in names if self._is_free(place, name))
        self.claim(place, name, place)
        return name

    def name_of(self, symbol: Operation) -> str:
        """The name by which the linker is to know a function or a variable."""
        name = _outside_name(symbol)
        if name != symbol.plan.symbol:
            self.claim(symbol, name, symbol)
        return name

    def reference(self, user: Operation) -> SymbolRefAttr:
        if not (symbol := referent(user)):
            raise Refusal(f"{user.form.attributes[REFERENCES[user.name]]} is not defined here")
        return SymbolRefAttr(self.name_of(symbol))

    def _is_free(self, place: Operation, name: str) -> bool:
        region = place.block.region
        return (region, name) not in self._claims and not region.scope.symbols.get(name)


def referent(user: Operation) -> Operation | None:
    reference = user.form.attr(REFERENCES[user.name], SymbolRefAttr)
    return resolve(reference, user) if reference else None


def table_entry(op: Operation) -> Operation:
    """The op, or the one around it, that stands directly in a symbol table."""
    return next(it for it in (op, *op.ancestors()) if it.block.region.scope.manner.symbol_table)


def module_name(op: Operation) -> str:
    return (op.parent and op.parent.plan.symbol) or ""


def _outside_name(symbol: Operation) -> str:
    form, name = symbol.form, symbol.plan.symbol or ""
    # Outside a spirv.module, ops of any dialect may refer to the name.
    if not symbol.parent or symbol.parent.name != MODULE:
        return name
    if linkage := form.attr("linkage_attributes", DialectAttr):
        linked = linkage.params["linkage_name"]
        return linked.value if isinstance(linked, StringAttr) else str(linked)
    group, binding = form.attr("descriptor_set", IntegerAttr), form.attr("binding", IntegerAttr)
    if not group or not binding:
        return name
    prefix = f"{module}_" if (module := module_name(symbol)) else ""
    return f"{prefix}{name}_descriptor_set{group.value}_binding{binding.value}"
