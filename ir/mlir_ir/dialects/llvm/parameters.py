"""The attributes, such as `llvm.noalias`, on the arguments and results of any function."""

from mlir_ir.dialects.llvm.predicates import is_compatible
from mlir_ir.model.attributes import Attribute, IntegerAttr, OpaqueAttr, TypeAttr, UnitAttr
from mlir_ir.model.types import IntegerType, Type, type_name
from mlir_ir.ods.hooks import judges_parameter

_VALUES = {UnitAttr: "no value", TypeAttr: "a type", IntegerAttr: "an integer"}
# What each attribute holds, and what it may be put on.
_KINDS = {
    f"llvm.{name}": (value, holder)
    for value, holder, names in (
        (
            UnitAttr,
            "a pointer",
            "noalias readonly readnone writeonly nest nocapture nofree nonnull",
        ),
        (TypeAttr, "a pointer", "sret byval byref elementtype inalloca preallocated"),
        (IntegerAttr, "a pointer", "align dereferenceable dereferenceable_or_null"),
        (UnitAttr, "an integer", "signext zeroext"),
        (IntegerAttr, None, "alignstack"),
        (UnitAttr, None, "noundef inreg returned"),
    )
    for name in names.split()
}
_ONLY_ON_ARGUMENTS = frozenset(
    f"llvm.{name}"
    for name in (
        *("allocalign", "allocptr", "byval", "byref", "inalloca", "nest", "nocapture", "nofree"),
        *("preallocated", "readnone", "readonly", "returned", "alignstack", "sret", "writeonly"),
    )
)


@judges_parameter("llvm")
def parameter_problem(name: str, value: Attribute, type_: Type, is_result: bool) -> str | None:
    if is_result and type_name(type_) == "llvm.void":
        return "cannot be put on a void result"
    if is_result and name in _ONLY_ON_ARGUMENTS:
        return "can only be put on an argument"
    if name not in _KINDS:
        return None
    kind, holder = _KINDS[name]
    if not isinstance(value, (kind, OpaqueAttr)):
        return f"takes {_VALUES[kind]}, but is given {value}"
    # A type that is yet to be converted may become anything.
    if holder is None or not is_compatible(type_):
        return None
    pointer = type_name(type_) == "llvm.ptr"
    suits = pointer if holder == "a pointer" else isinstance(type_, IntegerType)
    return None if suits else f"needs {holder}, not {type_}"
