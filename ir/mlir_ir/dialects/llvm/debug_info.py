"""The families of metadata attributes, by which one's parameters may hold others."""

from collections.abc import Iterable, Iterator
from functools import partial

from mlir_ir.dialects.llvm.attributes import may_be
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import Attribute, DialectAttr, IntegerAttr
from mlir_ir.ods.hooks import defines_predicate, verifies_term

_LOCAL_SCOPES = ("di_lexical_block", "di_lexical_block_file", "di_subprogram")
_SCOPES = (
    *_LOCAL_SCOPES,
    *("di_common_block", "di_compile_unit", "di_composite_type", "di_derived_type", "di_file"),
    *("di_module", "di_namespace"),
)
_TYPES = (
    *("di_basic_type", "di_composite_type", "di_derived_type", "di_null_type", "di_string_type"),
    "di_subroutine_type",
)
_VARIABLES = ("di_global_variable", "di_local_variable")
_OTHERS = ("di_annotation", "di_generic_subrange", "di_imported_entity", "di_label", "di_subrange")
_FAMILIES = {
    "DIScopeAttr": _SCOPES,
    "DITypeAttr": _TYPES,
    "DIVariableAttr": _VARIABLES,
    "DINodeAttr": (*_SCOPES, *_TYPES, *_VARIABLES, *_OTHERS),
    "TBAANodeAttr": ("tbaa_root", "tbaa_type_desc"),
}


def _is_one_of(mnemonics: Iterable[str], attribute: Attribute) -> bool:
    return any(may_be(attribute, f"llvm.{mnemonic}") for mnemonic in mnemonics)


for _family, _mnemonics in _FAMILIES.items():
    defines_predicate(f"llvm.{_family}")(partial(_is_one_of, _mnemonics))


@verifies_term("#llvm.di_derived_type", since="23")
def extra_data_is_a_node_or_an_integer(type_: DialectAttr) -> Iterator[Finding]:
    data = type_.params.get("extraData")
    if data and not isinstance(data, IntegerAttr) and not _is_one_of(_FAMILIES["DINodeAttr"], data):
        message = f"extraData is a debug info node or an integer, not {data}"
        yield Finding("invalid-attribute", None, message)
