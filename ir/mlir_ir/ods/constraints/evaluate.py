"""Evaluates the expressions in which tables state predicates and derive types.

An expression is a number, a boolean, "self", null for "not known", or `[operation, operand...]`.
In a constraint, "self" is the type, attribute or list of blocks that is tested. A relation has no
"self", and names the op's fields instead. Any operation on an unknown or unfit value is unknown.
"""

import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final

from mlir_ir.model.attributes import (
    ArrayAttr,
    DenseArrayAttr,
    DialectAttr,
    FloatAttr,
    IntegerAttr,
    StringAttr,
    TypeAttr,
)
from mlir_ir.model.elements import type_of
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.layouts import strides_and_offset
from mlir_ir.model.term import Term, may_equal
from mlir_ir.model.types import (
    DYNAMIC,
    ComplexType,
    DialectType,
    FunctionType,
    IntegerType,
    MemRefType,
    OpaqueType,
    ShapedDialectType,
    ShapedType,
    TensorType,
    Type,
    VectorType,
    bit_width,
    element_of,
    type_name,
    with_element,
)
from mlir_ir.ods.constraints import kinds
from mlir_ir.ods.hooks import defines_predicate
from mlir_ir.ods.registry import Dialects
from mlir_ir.ods.spelling import type_from

Expression = Any
# A list of types is made for a comparison with an op's operands, which are never this many.
_LONGEST_LIST = 1 << 16


class Evaluator:
    def __init__(self, dialects: Dialects, form: Form | None = None) -> None:
        self.dialects = dialects
        self.form = form

    def value(self, expression: Expression, subject: Any = None) -> Any:
        if not isinstance(expression, list):
            return subject if isinstance(expression, str) and expression == "self" else expression
        name: str = expression[0]
        if name == "and" or name == "or":
            return self._joined(expression, subject, decisive=name == "or")
        if name == "of":
            return self.truth(expression[2], self.value(expression[1], subject))
        if test := _TESTS.get(name):
            term = self.value(expression[1], subject)
            unknown = kinds.is_unknown(term, self.dialects)
            return None if unknown else test(term, expression[2:], self.dialects)
        if control := _CONTROL.get(name):
            return control(self, subject, *expression[1:])
        if name not in _OPERATIONS:
            return None
        fits, function = _OPERATIONS[name]
        values = [self.value(operand, subject) for operand in expression[1:]]
        for index, value in enumerate(values):
            if value is None or (index < len(fits) and not isinstance(value, fits[index])):
                return None
        return function(*values)

    def truth(self, expression: Expression, subject: Any = None) -> bool | None:
        value = self.value(expression, subject)
        return value if isinstance(value, bool) else None

    def _joined(self, expression: list[Any], subject: Any, decisive: bool) -> bool | None:
        known = True
        for index in range(1, len(expression)):
            verdict = self.truth(expression[index], subject)
            if verdict is decisive:
                return decisive
            known = known and verdict is not None
        return not decisive if known else None

    def _if(self, subject: Any, condition: Expression, then: Expression, other: Expression) -> Any:
        chosen = self.truth(condition, subject)
        return None if chosen is None else self.value(then if chosen else other, subject)

    def _all(self, subject: Any, items: Expression, predicate: Expression) -> bool | None:
        values = _items(self.value(items, subject))
        if values is None:
            return None
        return _decided((self.truth(predicate, each) for each in values), False)

    def _field(self, _: Any, name: str) -> Any:
        """An attribute, a value's type, or the types of a variadic group."""
        form = self.form
        if form is None or form.definition is None:
            return None
        group = values_named(form, name)
        if group is None:
            return form.attributes.get(name)
        fields = (*form.definition.operands, *form.definition.results)
        if any(field.name == name and field.arity in ("variadic", "nested") for field in fields):
            return tuple(each.type for each in group)
        return group[0].type if group else None

    def _present(self, _: Any, name: str) -> bool | None:
        if self.form is None or self.form.definition is None:
            return None
        if (group := values_named(self.form, name)) is not None:
            return bool(group)
        # C++ would test the number itself, or the default.
        attribute, field = self.form.attributes.get(name), self.form.definition.attribute(name)
        if field and field.arity == "one" and isinstance(attribute, IntegerAttr):
            return attribute.value != 0
        if field is None or field.default or isinstance(attribute, IntegerAttr):
            return None
        return attribute is not None

    def _values(self, _: Any, group: str) -> tuple[Type, ...] | None:
        """The types of all the op's "operands" or "results"."""
        return tuple(each.type for each in getattr(self.form, group)) if self.form else None

    def _scalar(self, subject: Any, operand: Expression) -> Any:
        """The element type, or the type itself if it is not shaped."""
        value = self.value(operand, subject)
        return element_of(value) if kinds.is_plain(value, self.dialects) else None

    def _with_element(self, subject: Any, operand: Expression, other: Expression) -> Type | None:
        type_, element = self.value(operand, subject), self.value(other, subject)
        if not kinds.is_plain(type_, self.dialects) or isinstance(type_, ShapedDialectType):
            return None
        return with_element(type_, element) if isinstance(element, Type) else None

    def _spelled(self, subject: Any, template: str, *operands: Expression) -> Type | None:
        parts = [self.value(operand, subject) for operand in operands]
        if any(part is None or isinstance(part, OpaqueType) for part in parts):
            return None
        return type_from(template.format(*parts), self.dialects)

    def _call(self, subject: Any, operand: Expression, name: str) -> bool | None:
        term = self.value(operand, subject)
        predicate = self.dialects.hook(defines_predicate, name)
        return predicate(term) if predicate and not kinds.is_unknown(term, self.dialects) else None


def values_named(form: Form, name: str) -> Sequence[Typed] | None:
    """An operand or result group; None if the name is neither's."""
    return form.operand_groups.get(name, form.result_groups.get(name))


def _decided(verdicts: Iterable[bool | None], decisive: bool) -> bool | None:
    result: bool | None = not decisive
    for verdict in verdicts:
        if verdict is decisive:
            return decisive
        if verdict is None:
            result = None
    return result


def _is_integer(term: Term, sign: str, widths: list[int]) -> bool:
    if not isinstance(term, IntegerType):
        return False
    return sign in ("", term.signedness) and (not widths or term.width in widths)


def _items(value: Any) -> Sequence[Any] | None:
    if isinstance(value, (ArrayAttr, DenseArrayAttr)):
        return value.values
    return value if isinstance(value, (tuple, list)) else None


def _held(attribute: Term) -> Any:
    if isinstance(attribute, (IntegerAttr, FloatAttr, StringAttr, TypeAttr)):
        return attribute.value
    if isinstance(attribute, DialectAttr) and len(attribute.params) == 1:
        return next(iter(attribute.params.values()))
    return _items(attribute)


def _equal(left: Any, right: Any) -> bool | None:
    if isinstance(left, tuple) and isinstance(right, tuple):
        return len(left) == len(right) and _decided(map(_equal, left, right), False)
    if isinstance(left, Term) and isinstance(right, Term):
        return may_equal(left, right) and (left.text == right.text or None)
    return may_equal(left, right) if type(left) is type(right) and left is not None else None


def _parameter(term: Term, name: str) -> Any:
    """A parameter by the name of its C++ getter."""
    if isinstance(term, FunctionType):
        return {"inputs": term.inputs, "results": term.results}.get(name)
    if not isinstance(term, (DialectType, ShapedDialectType, DialectAttr)):
        return None
    wanted = name.lower().removesuffix("type")
    for key, value in term.params.items():
        if key.replace("_", "").lower().removesuffix("type") == wanted:
            return tuple(value) if isinstance(value, list) else value
    return None


def _element(type_: Type) -> Any:
    if isinstance(type_, (ShapedType, ComplexType)):
        return type_.element
    return _parameter(type_, "element")


def _ranked(measure: Callable[[ShapedType], Any]) -> tuple[tuple[type, ...], Callable[..., Any]]:
    return (ShapedType,), lambda type_: measure(type_) if type_.ranked else None


def _strided(memref: MemRefType) -> bool | None:
    known = memref.layout is None or kinds.is_builtin(memref.layout)
    return strides_and_offset(memref) is not None if known else None


def _vector(shape: tuple[Any, ...], element: Type, scalable: tuple[bool, ...] = ()) -> Type | None:
    if all(isinstance(size, int) and size > 0 for size in shape) and len(scalable) in (
        0,
        len(shape),
    ):
        return VectorType(shape, element, scalable)
    return None


def _with_dimension(vector: VectorType, index: int, size: int | None = None) -> Type | None:
    """Another size for one dimension of a vector or, with none, the vector without it."""
    if not 0 <= index < vector.rank:
        return None
    shape, scalable = list(vector.shape), list(vector.scalable)
    if size is None:
        del shape[index], scalable[index]
    else:
        shape[index] = size
    return _vector(tuple(shape), vector.element, tuple(scalable))


_CONTROL: Final[dict[str, Callable[..., Any]]] = {
    "if": Evaluator._if,
    "all": Evaluator._all,
    "field": Evaluator._field,
    "present": Evaluator._present,
    "values": Evaluator._values,
    "scalar": Evaluator._scalar,
    "with_element": Evaluator._with_element,
    "spelled": Evaluator._spelled,
    "call": Evaluator._call,
    "case": lambda _, __, spelling: spelling,
}

# The operations that test a term against constants.
_TESTS: Final[dict[str, Callable[[Term, list[Any], Dialects], bool | None]]] = {
    "is": lambda term, spellings, _: term.text in spellings,
    "isa": lambda term, kind, dialects: kinds.is_kind(term, kind[0], dialects),
    "named": lambda term, names, _: kinds.is_named(term, names),
    "implements": lambda term, name, dialects: kinds.implements(term, name[0], dialects),
    "integer": lambda term, constants, _: _is_integer(term, constants[0], constants[1:]),
    "dense_array": lambda term, element, _: (
        isinstance(term, DenseArrayAttr) and term.element.text in element
    ),
}

_NUMBERS = (int, int)
# The classes that each operation's operands must have, and its function.
_OPERATIONS: Final[dict[str, tuple[tuple[type, ...], Callable[..., Any]]]] = {
    "not": ((bool,), operator.not_),
    "==": ((), _equal),
    "!=": ((), lambda left, right: {True: False, False: True, None: None}[_equal(left, right)]),
    "<": (_NUMBERS, operator.lt),
    "<=": (_NUMBERS, operator.le),
    ">": (_NUMBERS, operator.gt),
    ">=": (_NUMBERS, operator.ge),
    "+": (_NUMBERS, operator.add),
    "-": (_NUMBERS, operator.sub),
    "*": (_NUMBERS, operator.mul),
    "/": (_NUMBERS, lambda left, right: left // right if left >= 0 < right else None),
    "%": (_NUMBERS, lambda left, right: left % right if left >= 0 < right else None),
    "power_of_two": ((int,), lambda number: number.bit_count() == 1),
    "within_bits": (_NUMBERS, lambda number, bits: not number & ~bits),
    "list": ((), lambda *items: items),
    "in": ((object, tuple), lambda item, items: _decided((_equal(item, i) for i in items), True)),
    "at": ((tuple, int), lambda items, index: items[index] if 0 <= index < len(items) else None),
    "slice": ((tuple, int, int), lambda items, start, end: items[start:end]),
    "repeated": ((int,), lambda count, item: (item,) * min(count, _LONGEST_LIST)),
    "length": ((), lambda value: None if (items := _items(value)) is None else len(items)),
    "sorted": ((tuple,), lambda items: list(items) == sorted(items)),
    "distinct": ((tuple,), lambda items: len(set(items)) == len(items)),
    "value": ((Term,), _held),
    "unsigned": ((IntegerAttr,), lambda it: it.value % (1 << (bit_width(it.type) or 64))),
    "type": ((Term,), type_of),
    "parameter": ((Term, str), _parameter),
    "element": ((Type,), _element),
    "class": ((ShapedType,), lambda type_: (type(type_).__name__, type_.ranked)),
    "mnemonic": ((DialectType,), lambda type_: type_name(type_).partition(".")[2]),
    "encoding": ((TensorType,), lambda tensor: tensor.encoding or tensor),
    "width": ((Type,), bit_width),
    "ranked": ((ShapedType,), lambda type_: type_.ranked),
    "static": ((ShapedType,), lambda type_: type_.static),
    "rank": _ranked(lambda type_: type_.rank),
    "shape": _ranked(lambda type_: type_.shape),
    "size": _ranked(lambda type_: None if type_.size == DYNAMIC else type_.size),
    "scalable": ((VectorType,), lambda vector: vector.scalable),
    "strided": ((MemRefType,), _strided),
    "vector": ((tuple, Type, tuple), _vector),
    "with_dimension": ((VectorType, int, int), _with_dimension),
    "without_dimension": ((VectorType, int), _with_dimension),
    "widened": ((IntegerType, int), lambda it, times: IntegerType(it.width * times, it.signedness)),
}
