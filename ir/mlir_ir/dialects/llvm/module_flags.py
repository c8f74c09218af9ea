"""llvm.module_flags, and what each flag may hold."""

from collections.abc import Iterator

from mlir_ir.dialects.llvm.attributes import may_be
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import (
    ArrayAttr,
    Attribute,
    DialectAttr,
    IntegerAttr,
    OpaqueAttr,
    StringAttr,
)
from mlir_ir.model.form import Form
from mlir_ir.ods.constraints.kinds import definition_of
from mlir_ir.ods.hooks import verifies, verifies_term

_FLAG = "llvm.mlir.module_flag"
# The flags that other dialects define, with the key that each sets.
_KEYS = {
    "rocdl.buffer_oob_mode_flag": "amdgpu.buffer.oob.mode",
    "rocdl.tbuffer_oob_mode_flag": "amdgpu.tbuffer.oob.mode",
}


def _value_faults(flag: DialectAttr, is_plain: bool, plain: str) -> Iterator[Finding]:
    """`plain` words what a key with no meaning of its own takes."""
    key, value = flag.params["key"], flag.params["value"]
    if not isinstance(key, StringAttr):
        return
    if key.value == "CG Profile":
        needed = "a list of #llvm.cgprofile_entry"
        entries = value.values if isinstance(value, ArrayAttr) else None
        suits = entries is not None and all(may_be(it, "llvm.cgprofile_entry") for it in entries)
    elif key.value == "ProfileSummary":
        needed, suits = "a #llvm.profile_summary", may_be(value, "llvm.profile_summary")
    else:
        needed, suits = plain, is_plain
    if not suits and not (isinstance(value, OpaqueAttr) and not value.name):
        yield Finding("invalid-attribute", None, f"the flag {key} takes {needed}, not {value}")


@verifies_term(f"#{_FLAG}", until="22")
def flag_value_suits_its_key(flag: DialectAttr) -> Iterator[Finding]:
    is_plain = isinstance(flag.params["value"], (IntegerAttr, StringAttr))
    return _value_faults(flag, is_plain, "an integer or a string")


@verifies_term(f"#{_FLAG}", since="23")
def flag_value_suits_its_key_or_lists_strings(flag: DialectAttr) -> Iterator[Finding]:
    value = flag.params["value"]
    if isinstance(value, ArrayAttr):
        are_strings = all(isinstance(it, (StringAttr, OpaqueAttr)) for it in value.values)
        is_plain = bool(value.values) and are_strings
    elif isinstance(value, DialectAttr):
        # Another dialect's enum may stand for an integer.
        is_plain = not value.name.startswith("llvm.")
    else:
        is_plain = isinstance(value, (IntegerAttr, StringAttr, OpaqueAttr))
    return _value_faults(flag, is_plain, "an integer or a string, or a list of strings")


def _flags(form: Form) -> tuple[Attribute, ...]:
    listed = form.attr("flags", ArrayAttr)
    return listed.values if listed else ()


def _not_a_flag(form: Form, item: Attribute) -> Finding:
    return Finding("invalid-attribute", form.at("flags"), f"{item} is not a #{_FLAG}")


@verifies("llvm.module_flags", until="22")
def each_item_is_a_flag(form: Form) -> Iterator[Finding]:
    return (_not_a_flag(form, it) for it in _flags(form) if not may_be(it, _FLAG))


@verifies("llvm.module_flags", since="23")
def each_item_is_some_dialects_flag(form: Form) -> Iterator[Finding]:
    for item in _flags(form):
        definition = definition_of(item, form.dialects)
        is_flag = definition and "ModuleFlagAttrInterface" in definition.traits
        if not is_flag and not isinstance(item, OpaqueAttr):
            yield _not_a_flag(form, item)


def _key_set_by(flag: Attribute) -> str | None:
    """A `require` flag only tests a key."""
    if not isinstance(flag, DialectAttr):
        return None
    if flag.name != _FLAG:
        return _KEYS.get(flag.name)
    key = flag.params["key"]
    sets = isinstance(key, StringAttr) and flag.params["behavior"] != "require"
    return key.value if sets else None


@verifies("llvm.module_flags", since="23")
def each_key_is_set_once(form: Form) -> Iterator[Finding]:
    seen = set()
    for key in map(_key_set_by, _flags(form)):
        if key is not None and key in seen:
            message = f"the flag {StringAttr(key)} is set twice"
            yield Finding("invalid-attribute", form.at("flags"), message)
            return
        seen.add(key)
