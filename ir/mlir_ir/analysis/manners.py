"""Works out how an op treats what is in its regions."""

from functools import lru_cache
from typing import Final

from mlir_ir.model.definitions import OpDef
from mlir_ir.model.form import Form
from mlir_ir.model.scope import Manner
from mlir_ir.ods.parser.names import ANY_DIALECT

UNKNOWN_MANNER: Final = Manner(
    ANY_DIALECT, isolated=False, shadows=True, graph=True, symbol_table=False
)


def manner_of(form: Form, outer: Manner) -> Manner:
    definition = form.definition
    if definition is None:
        generic = UNKNOWN_MANNER._replace(dialect=outer.dialect, shadows=False)
        return generic if form.generic else UNKNOWN_MANNER
    if not definition.regions and not form.understood and not form.findings:
        # Its braces are syntax of its own.
        return UNKNOWN_MANNER
    dialect = outer.dialect if form.generic else definition.default_dialect
    manner = _declared_manner(definition, dialect, form.understood)
    if form.regions and form.regions[0].reuses_names:
        # As uses of the operands themselves, those names are found and renamed with them.
        return manner._replace(isolated=False, shadows=True)
    return manner


@lru_cache(maxsize=1024)
def _declared_manner(definition: OpDef, dialect: str, understood: bool) -> Manner:
    traits = definition.traits
    isolated = "IsIsolatedFromAbove" in traits
    return Manner(
        dialect,
        isolated,
        shadows=not understood,
        graph="HasOnlyGraphRegion" in traits or "RegionKindInterface" in traits,
        symbol_table="SymbolTable" in traits,
    )
