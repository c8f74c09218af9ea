"""Which classes and interfaces a type or an attribute belongs to."""

from collections.abc import Callable, Collection
from typing import Any, Final

from mlir_ir.model import attributes, types
from mlir_ir.model.affine import AffineMapAttr, IntegerSetAttr
from mlir_ir.model.attributes import DialectAttr, OpaqueAttr
from mlir_ir.model.definitions import TermDef
from mlir_ir.model.elements import DenseElementsAttr, DenseResourceAttr, ElementsAttr, type_of
from mlir_ir.model.term import Term
from mlir_ir.model.types import DialectType, OpaqueType, ShapedDialectType
from mlir_ir.ods.hooks import defines_predicate
from mlir_ir.ods.registry import Dialects

_Test = Callable[[Any], bool]
_INTEGERS = (types.IntegerType, types.IndexType)
# A resource may be an elided constant, which stands for dense elements.
_DENSE = (DenseElementsAttr, DenseResourceAttr)

# Each builtin kind's noun, its classes, and a further test.
KINDS: Final[dict[str, tuple[str, type | tuple[type, ...], _Test | None]]] = {
    "integer": ("integer", types.IntegerType, None),
    "float": ("float", types.FloatType, None),
    "complex": ("complex number", types.ComplexType, None),
    "tuple": ("tuple", types.TupleType, None),
    "function": ("function type", types.FunctionType, None),
    "shaped": ("shaped type", types.ShapedType, None),
    "value_container": ("vector or tensor", (types.VectorType, types.TensorType), None),
    "vector": ("vector", types.VectorType, None),
    "fixed_vector": ("fixed-length vector", types.VectorType, lambda it: not any(it.scalable)),
    "scalable_vector": ("scalable vector", types.VectorType, lambda it: any(it.scalable)),
    "tensor": ("tensor", types.TensorType, None),
    "ranked_tensor": ("ranked tensor", types.TensorType, lambda it: it.ranked),
    "unranked_tensor": ("unranked tensor", types.TensorType, lambda it: not it.ranked),
    "memref": ("memref", types.MemRefType, None),
    "ranked_memref": ("ranked memref", types.MemRefType, lambda it: it.ranked),
    "unranked_memref": ("unranked memref", types.MemRefType, lambda it: not it.ranked),
    "unit_attr": ("unit attribute", attributes.UnitAttr, None),
    "bool_attr": ("boolean", attributes.IntegerAttr, lambda it: it.type.text == "i1"),
    "integer_attr": ("integer", attributes.IntegerAttr, None),
    "float_attr": ("float", attributes.FloatAttr, None),
    "string_attr": ("string", attributes.StringAttr, None),
    "type_attr": ("type", attributes.TypeAttr, None),
    "symbol_attr": ("symbol reference", attributes.SymbolRefAttr, None),
    "flat_symbol_attr": (
        "flat symbol reference", attributes.SymbolRefAttr, lambda it: len(it.path) == 1,
    ),
    "array_attr": ("array", attributes.ArrayAttr, None),
    "dense_array_attr": ("dense array", attributes.DenseArrayAttr, None),
    "dictionary_attr": ("dictionary", attributes.DictionaryAttr, None),
    "affine_map_attr": ("affine map", AffineMapAttr, None),
    "integer_set_attr": ("integer set", IntegerSetAttr, None),
    "typed_attr": ("typed attribute", attributes.Attribute, lambda it: type_of(it) is not None),
    "elements_attr": ("elements attribute", ElementsAttr, None),
    "dense_elements_attr": ("dense constant", _DENSE, None),
    "dense_int_elements_attr": (
        "dense integer constant", _DENSE, lambda it: isinstance(it.type.element, _INTEGERS),
    ),
    "dense_float_elements_attr": (
        "dense float constant", _DENSE, lambda it: isinstance(it.type.element, types.FloatType),
    ),
}  # fmt: skip

# The builtin kinds that a dialect's term can join, by the trait that it then has.
_TRAITS = {
    "shaped": "ShapedType",
    "float": "FloatType",
    "value_container": "ValueSemantics",
    "typed_attr": "TypedAttr",
    "elements_attr": "ElementsAttr",
}
_Named = DialectType | ShapedDialectType | OpaqueType | DialectAttr | OpaqueAttr


def _named(term: Term) -> _Named | None:
    if isinstance(term, (DialectType, ShapedDialectType, OpaqueType, DialectAttr, OpaqueAttr)):
        return term
    return None


def definition_of(term: Term, dialects: Dialects) -> TermDef | None:
    named = _named(term)
    return dialects.term(named.name, isinstance(term, types.Type)) if named else None


def is_unknown(term: object, dialects: Dialects) -> bool:
    """Whether nothing can be said of a term, not even which class it is of."""
    if isinstance(term, (OpaqueType, OpaqueAttr)):
        return definition_of(term, dialects) is None
    return not isinstance(term, Term)


def is_kind(term: Term, kind: str, dialects: Dialects) -> bool | None:
    _, classes, test = KINDS[kind]
    if _named(term) and not (kind == "shaped" and isinstance(term, classes)):
        if isinstance(term, DialectType) and _is_undeclared(definition_of(term, dialects)):
            return False  # Its own parser would have made a ShapedDialectType of a shaped one.
        return _has_trait(term, _TRAITS[kind], dialects) if kind in _TRAITS else False
    return isinstance(term, classes) and (test is None or test(term))


def is_plain(type_: object, dialects: Dialects) -> bool:
    """Whether a type either shows its shape and element, or is known to have none."""
    if isinstance(type_, types.ShapedType):
        return True
    if not isinstance(type_, types.Type) or isinstance(type_, OpaqueType):
        return False
    return is_kind(type_, "shaped", dialects) is False


def is_named(term: Term, names: Collection[str]) -> bool:
    named = _named(term)
    return named is not None and named.name in names


def implements(term: Term, interface: str, dialects: Dialects) -> bool | None:
    """`interface` is "dialect.Name". C++ may attach one to a term whose definition lacks it."""
    owner, _, name = interface.partition(".")
    if hook := dialects.hook(defines_predicate, interface):
        return hook(term)
    # Only of upstream's interfaces is it known where C++ attaches them.
    upstream = not dialects.is_downstream(owner)
    named = _named(term)
    if named is None:
        shaped = isinstance(term, types.ShapedType) and owner != "transform"
        return False if upstream and not shaped else None
    found = _has_trait(term, name, dialects)
    return found or (found if upstream and named.name.startswith(f"{owner}.") else None)


def _has_trait(term: Term, trait: str, dialects: Dialects) -> bool | None:
    definition = definition_of(term, dialects)
    return None if definition is None or _is_undeclared(definition) else trait in definition.traits


def _is_undeclared(definition: TermDef | None) -> bool:
    """A hand-written term with no parameters is one that has no `.td`, and so no known traits."""
    return definition is not None and definition.hand_written and not definition.parameters


def is_builtin(term: Term) -> bool:
    return _named(term) is None
