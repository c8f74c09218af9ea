"""Translates predicates and type transformers into the tables' own expressions.

`mlir_ir.ods.constraints.evaluate` defines the expressions. None stands for what is not understood.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from mlir_ir.ods.importer import cpp
from mlir_ir.ods.importer.classes import BUILTIN, DENSE_ARRAYS, SPELLINGS, Classes
from mlir_ir.ods.importer.cpp import Node
from mlir_ir.ods.importer.idioms import (
    ARGUMENT_COUNTS,
    FUNCTIONS,
    OPERATIONS,
    STATEMENTS,
    TEMPLATES,
)
from mlir_ir.ods.importer.records import Record

Expression = Any
Scope = Mapping[str, Expression]


_SIGNS = {"Signless": "i", "Signed": "si", "Unsigned": "ui", "": ""}
_OPERATORS = {"&&": "and", "||": "or", "!": "not", "?": "if", "[]": "at"}
_TRANSPARENT = re.compile(r"(cast|static_cast|ArrayRef)<.*>|VectorType(::Builder)?|getTypes")
_CONTEXT = re.compile(r"\$_ctxt|getContext")


def understood(expression: Expression) -> bool:
    if isinstance(expression, list):
        return all(map(understood, expression))
    return expression is not None


def combined(operator: str, parts: Sequence[Expression]) -> Expression:
    """An "and" or an "or", without nesting, repeats or parts that change nothing."""
    neutral = operator == "and"
    flat: list[Expression] = []
    for part in parts:
        nested = isinstance(part, list) and part[0] == operator
        for each in part[1:] if nested else [part]:
            if not neutral and flat and (merged := _merged(flat[-1], each)):
                flat[-1] = merged
            elif each is not neutral and each not in flat:
                flat.append(each)
    if any(each is (not neutral) for each in flat):
        return not neutral
    if not flat:
        return neutral
    return flat[0] if len(flat) == 1 else [operator, *flat]


def _merged(left: Expression, right: Expression) -> Expression:
    """Two alternatives that test one value against constants, as one test."""
    match left, right:
        case ["is" | "named" as test, subject, *_], [other, same, *more] if [other, same] == [
            test,
            subject,
        ]:
            return left + [each for each in more if each not in left]
        case ["integer", subject, sign, _, *_], ["integer", same, other, width] if [
            same,
            other,
        ] == [subject, sign]:
            return [*left, width]
        case ["==", subject, int(number)], ["==", same, int(more)] if same == subject:
            return ["in", subject, ["list", number, more]]
        case ["in", subject, ["list", *numbers]], ["==", same, int(more)] if same == subject:
            return ["in", subject, ["list", *numbers, more]]
    return None


def _enum_predicate(enum: Record, subject: Expression) -> Expression:
    """That an attribute is the integer of one of an enum's cases."""
    typed = ["of", ["type", subject], ["is", "self", f"i{enum['bitwidth']}"]]
    if enum.is_a("BitEnumBase"):
        valid = ["within_bits", ["unsigned", subject], enum["validBits"]]
    else:
        valid = ["in", ["value", subject], ["list", *(c["value"] for c in enum["enumerants"])]]
    return ["and", ["isa", subject, "integer_attr"], typed, valid]


class Translator:
    """`fields` maps an op's field names to their groups, such as "operands" or "attributes"."""

    def __init__(self, classes: Classes, fields: Mapping[str, str] | None = None) -> None:
        self._classes = classes
        self._fields = fields or {}
        self._getters = {"get" + name.replace("_", "").lower(): name for name in self._fields}

    def predicate(self, record: Record, replaced: Sequence[tuple[str, str]] = ()) -> Expression:
        def code(field: str, source: Record = record) -> str:
            text: str = source[field]
            for pattern, replacement in replaced:
                text = text.replace(pattern, replacement)
            return text

        if record.is_a("Neg") and record["children"][0].name == "IsTokenTypePred":
            # This is "any type". An op's traits say whether it may take or give a token.
            return True
        if record.is_a("CPred"):
            if "adjacent_find" in record["predExpr"]:
                # Upstream uses it only beside a test that the values are sorted.
                return ["distinct", ["value", "self"]]
            return self._condition(cpp.parse(code("predExpr")), {"$_self": "self"})
        kind, children = record["kind"].name.removeprefix("PredCombiner"), record["children"]
        if kind == "SubstLeaves" and record["pattern"] != "$_self":
            return self.predicate(children[0], [(code("pattern"), code("replacement")), *replaced])
        parts = [self.predicate(child, replaced) for child in children]
        if kind == "SubstLeaves":
            # A bare name is the parameter of a lambda that an enclosing Concat opens.
            bare = code("replacement").strip().isidentifier()
            return parts[0] if bare else _of(self.value(code("replacement")), parts[0])
        if kind == "Concat":
            node = cpp.parse(f"{code('prefix')} $_inner {code('suffix')}")
            return self._condition(node, {"$_self": "self", "$_inner": parts[0]})
        return ["not", parts[0]] if kind == "Not" else combined(kind.lower(), parts)

    def value(self, code: str) -> Expression:
        squeezed = " ".join(code.split())
        for step, expression in STATEMENTS.items():
            if step in squeezed and squeezed.startswith("[&]"):
                return expression
        return self._value(cpp.parse(code), {"$_self": "self"})

    def isa(self, subject: Expression, name: str) -> Expression:
        if terms := self._classes.terms(name):
            return ["named", subject, *terms]
        if name in ("Type", "Attribute"):
            return True
        if name in SPELLINGS or name in BUILTIN:
            test = ["is", subject, SPELLINGS[name]] if name in SPELLINGS else None
            test = test or ["isa", subject, BUILTIN[name]]
            # Without its `mlir::`, the name may mean a class of the dialect as well.
            own = self._classes.namesake(name)
            return ["or", test, ["named", subject, own[1:]]] if own else test
        if name in DENSE_ARRAYS:
            return ["dense_array", subject, DENSE_ARRAYS[name]]
        if enum := self._classes.enum_attribute(name):
            return _enum_predicate(enum, subject)
        if interface := self._classes.interface(name):
            return ["implements", subject, interface]
        return ["call", subject, self._classes.dotted(name)]

    def _condition(self, node: Node, scope: Scope) -> Expression:
        """A value where C++ turns it into a truth value."""
        match value := self._value(node, scope):
            case ["field", name] | ["value", ["field", name]]:
                return ["present", name]
            case "self" if node.text == "$_self":
                return True
        return value

    def _value(self, node: Node, scope: Scope) -> Expression:
        if node.kind == "number":
            return int(node.text)
        if node.kind == "string":
            return ["case", node.text]
        if node.kind == "name":
            return self._name(node.text, scope)
        if node.kind == "operator":
            return self._operator(node, scope)
        if node.kind == "list":
            return ["list", *(self._value(each, scope) for each in node.arguments)]
        if node.kind in ("call", "method"):
            return self._call(node, scope)
        match node:
            case Node("apply", _, (Node("lambda") as function, argument)):
                return _of(self._value(argument, scope), self._body(function, scope))
            case Node("apply", _, (Node("call", "equal_to<>"), left, right)):
                return ["==", self._value(left, scope), self._value(right, scope)]
        return None

    def _body(self, function: Node, scope: Scope) -> Expression:
        """A lambda's body, where "self" is its parameter and so hides the outer one."""
        body = function.arguments[0]
        match body:
            case Node("operator", "&&", (Node("name", function.text), rest)):
                body = rest  # A check for null.
        return self._condition(body, {"$_inner": scope.get("$_inner"), function.text: "self"})

    def _name(self, name: str, scope: Scope) -> Expression:
        if name in scope:
            return scope[name]
        if name in ("true", "false"):
            return name == "true"
        if name[0] == "$":
            return ["field", name[1:]] if name[1:] in self._fields else None
        owner, _, symbol = name.rpartition("::")
        enum = self._classes.enum(owner) if owner else None
        cases = enum["enumerants"] if enum and not enum.is_a("BitEnumBase") else ()
        return next((["case", case["str"]] for case in cases if case["symbol"] == symbol), None)

    def _operator(self, node: Node, scope: Scope) -> Expression:
        operator = _OPERATORS.get(node.text, node.text)
        translate = self._condition if operator in ("and", "or", "not") else self._value
        parts = [translate(each, scope) for each in node.arguments]
        match [operator, *parts]:
            case ["and" | "or", *_]:
                return combined(operator, parts)
            case ["not", bool(constant)]:
                return not constant
            case ["not", ["not", inner]]:
                return inner
            case ["-", 0, int(number)]:
                return -number
            case ["&" | "|", *_]:
                return None
        return [operator, *parts]

    def _call(self, node: Node, scope: Scope) -> Expression:
        name = node.text
        nodes = [each for each in node.arguments if not _CONTEXT.fullmatch(each.text)]
        if nodes and nodes[0].text in ("$_builder", "$_op"):
            return self._helper(nodes[0].text, name, [self._value(n, scope) for n in nodes[1:]])
        if name == "all_of" and len(nodes) == 2 and nodes[1].kind == "lambda":
            return ["all", self._value(nodes[0], scope), self._body(nodes[1], scope)]
        if name == "bool" and nodes:
            return self._condition(nodes[0], scope)
        if node.kind == "method" and nodes and nodes[0].text == "getProperties":
            return self._name(f"${name}", scope)
        arguments = [self._value(each, scope) for each in nodes]
        if name.endswith(("::get", "::getLiteral")):
            return self._constructed(name.rpartition("::")[0], arguments)
        if not arguments:
            return self._got(name) if node.kind == "call" else None
        if arguments[0] != "self" and not isinstance(arguments[0], list):
            return None
        return self._applied(name, arguments, node.kind == "method")

    def _got(self, getter: str) -> Expression:
        """What a generated getter returns, or the usual shorthand for a field's type."""
        name = getter.lower()
        if field := self._getters.get(name):
            is_attribute = self._fields[field] == "attributes"
            return ["value", ["field", field]] if is_attribute else ["field", field]
        field = self._getters.get(re.sub(r"(vector)?type$", "", name))
        return ["field", field] if field and self._fields[field] != "attributes" else None

    def _applied(self, name: str, arguments: list[Expression], method: bool) -> Expression:
        subject, rest = arguments[0], arguments[1:]
        if _TRANSPARENT.fullmatch(name) and not rest:
            return subject
        if match := re.fullmatch(r"isa<(.*)>", name):
            return combined("or", [self.isa(subject, each.strip()) for each in match[1].split(",")])
        if name == "getType":
            # An operand or result stands for its type.
            is_value = subject[0] == "at" or (
                subject[0] == "field" and self._fields[subject[1]] != "attributes"
            )
            return subject if is_value else ["type", subject]
        if match := re.fullmatch(r"is(Signless|Signed|Unsigned|)Integer", name):
            sign = _SIGNS[match[1]]
            if not all(isinstance(width, int) for width in rest):
                return None
            if sign and rest:
                return ["is", subject, f"{sign}{rest[0]}"]
            return ["integer", subject, sign, *rest]
        if match := re.fullmatch(r"is(B?F\d+|TF32)", name):
            return ["is", subject, match[1].lower()]
        match [name, *rest]:
            case ["clone", ["spelled", *_] as element] | ["cloneWith", ["list"], element]:
                return ["with_element", subject, element]
        short = name.rpartition("::")[2]
        if short in OPERATIONS:
            fits = len(rest) == ARGUMENT_COUNTS.get(short, 0)
            return [OPERATIONS[short], *arguments] if fits else None
        if short in TEMPLATES:
            fits = len(rest) == ("$1" in str(TEMPLATES[short]))
            return _filled(TEMPLATES[short], arguments) if fits else None
        if rest or "<" in name:
            return None
        if method:
            is_getter = name.startswith("get") and len(name) > 3
            return ["parameter", subject, name[3].lower() + name[4:]] if is_getter else None
        if short in FUNCTIONS:
            return _filled(FUNCTIONS[short], arguments)
        if short.startswith("is") and subject[0] != "parameter":
            return self.isa(subject, name)
        return None

    def _helper(self, owner: str, name: str, arguments: list[Expression]) -> Expression:
        """A method of the op itself, or of the builder."""
        if owner == "$_op":
            if name in ("getOperand", "getResult") and len(arguments) == 1:
                return ["at", ["values", f"{name[3:].lower()}s"], *arguments]
            is_count = name in ("getNumOperands", "getNumResults")
            return ["length", ["values", name[6:].lower()]] if is_count else None
        if match := re.fullmatch(r"getType<(.*)>", name):
            return self._constructed(match[1], arguments)
        if name == "getIntegerType":
            return self._constructed("IntegerType", arguments)
        match = re.fullmatch(r"get(Index|None|I\d+|B?F\d+|TF32)Type", name)
        return ["spelled", match[1].lower()] if match else None

    def _constructed(self, name: str, arguments: list[Expression]) -> Expression:
        if not understood(arguments):
            return None
        terms = self._classes.terms(name)
        match [terms[0] if terms else name, *arguments]:
            case ["IntegerType", width]:
                return _spelled("i{}", width)
            case ["IntegerType", width, bool(signed)]:
                return _spelled("si{}" if signed else "ui{}", width)
            case ["VectorType", ["list", int(size)], element]:
                return _spelled("vector<{}x{}>", size, element)
            case ["VectorType", _, _] | ["VectorType", _, _, _]:
                return ["vector", *arguments]
            case ["llvm.ptr", 0]:
                return ["spelled", "!llvm.ptr"]
            case ["llvm.struct", ["list", *members]]:
                return _spelled(f"!llvm.struct<({', '.join('{}' for _ in members)})>", *members)
            case ["pdl.range"]:
                # TableGen leaves out the builder of an element that may be any of several.
                return None
            case ["pdl.range", ["spelled", element]]:
                return ["spelled", f"!pdl.range<{element.removeprefix('!pdl.')}>"]
            case ["pdl.range", element]:
                return ["spelled", "!pdl.range<{}>", ["mnemonic", element]]
            case [term] if terms:
                return ["spelled", f"!{term}"]
            case [term, parameter] if terms:
                return _spelled(f"!{term}<{{}}>", parameter)
        return ["spelled", SPELLINGS[name]] if name in SPELLINGS else None


def _of(subject: Expression, predicate: Expression) -> Expression:
    if subject == "self" or predicate is True or predicate is None:
        return predicate
    return subject and ["of", subject, predicate]


def _spelled(template: str, *parts: Expression) -> Expression:
    constants = [
        p[1] if isinstance(p, list) and p[0] == "spelled" and not p[2:] else p for p in parts
    ]
    if all(not isinstance(each, list) and each != "self" for each in constants):
        return ["spelled", template.format(*constants)]
    return ["spelled", template, *parts]


def _filled(template: Expression, arguments: Sequence[Expression]) -> Expression:
    if isinstance(template, list):
        return [_filled(each, arguments) for each in template]
    if template in ("$0", "$1"):
        return arguments[int(template[1])]
    return template
