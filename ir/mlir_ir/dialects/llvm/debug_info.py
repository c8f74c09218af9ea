"""The families of metadata attributes, by which one's parameters may hold others."""

from collections.abc import Iterable
from functools import partial

from mlir_ir.dialects.llvm.attributes import may_be
from mlir_ir.model.attributes import Attribute
from mlir_ir.ods.hooks import defines_predicate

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
