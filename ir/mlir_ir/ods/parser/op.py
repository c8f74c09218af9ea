"""The pieces of op syntax, from which formats and hand-written parsers are both made."""

from collections.abc import Sequence
from typing import Any, Final, Literal, NamedTuple

from mlir_ir.findings import ParseError, Span, counted, misspelt
from mlir_ir.model.attributes import Attribute, StringAttr
from mlir_ir.model.form import Argument, Form, Operand, RegionHeader, Successor, Typed
from mlir_ir.model.types import Type
from mlir_ir.ods.parser.terms import Environment, TermParser
from mlir_ir.syntax.cursor import HOLE

# The default dialects that have no op which is one bare word, apart from those the grammar knows.
_PLAIN_DIALECTS: Final = ("", "builtin", "func")


class Variable(NamedTuple):
    """An argument of a custom directive: `$name`, `type($name)` as "types", or `attr-dict`.

    A C++ string argument has the kind "literal", and its text as the name.
    """

    kind: Literal["operands", "types", "attribute", "regions", "successors", "attr-dict", "literal"]
    name: str


class OpParser(TermParser):
    """Reads one op into named groups, which use the names in the op's `.td` definition.

    A group that is never set is empty. Segment sizes are worked out afterwards, and so are the
    types that the definition fixes or infers.
    """

    __slots__ = ("form", "holes", "operands", "regions", "slots", "successors", "types")

    def __init__(self, form: Form, environment: Environment) -> None:
        super().__init__(form.text, environment)
        self.form = form
        self.slots = self.holes = 0
        self.operands: dict[str, Sequence[Operand]] = {}
        # The types of operand groups and of result groups.
        self.types: dict[str, Sequence[Typed]] = {}
        self.regions: dict[str, Sequence[RegionHeader]] = {}
        self.successors: dict[str, Sequence[Successor]] = {}

    @property
    def result_count(self) -> int:
        """How many results the text names."""
        return sum(name.count for name in self.form.result_names)

    def operand(self) -> Operand:
        start, number = self.start, 0
        slot = self.value_name()
        if self.token.startswith("#") and self.token[1:].isdigit() and len(self.token) < 12:
            number = int(self.advance()[1:])
        return Operand(slot, (start, self.last_end), number)

    def operand_list(self) -> list[Operand]:
        """Zero or more operands, with commas between them."""
        return self.separated(self.operand) if self.token == "%" else []

    def typed_operand(self) -> tuple[Operand, Typed]:
        """`%a : i32`. The caller gives the operand its type."""
        operand = self.operand()
        self.expect(":")
        return operand, self.typed()

    def passed_operands(self) -> list[Operand]:
        """`(%a, %b : i32, f32)` or `()`, with the operands' types set."""
        self.expect("(")
        operands = self.operand_list()
        if operands:
            self.expect(":")
            self.resolve(operands, self.typed_list())
        self.expect(")")
        return operands

    def argument_name(self) -> Argument:
        """The name of a region's argument. The caller sets its type."""
        span = self.span
        return Argument(self.value_name(), span)

    def argument(self) -> Argument:
        """`%name: type`, with its optional location."""
        argument = self.argument_name()
        self.expect(":")
        argument.type = self.type()
        self.locate(argument)
        return argument

    def locate(self, argument: Argument) -> None:
        """An argument's optional location."""
        start = self.start
        if self.optional_location():
            argument.location = self.since(start)

    def typed(self) -> Typed:
        start = self.start
        return Typed(self.type(), (start, self.last_end))

    def typed_list(self) -> list[Typed]:
        """One or more types, with commas between them."""
        return self.separated(self.typed)

    def result_types(self) -> list[Typed]:
        """What follows an arrow: one type, or any number in parentheses."""
        return self.delimited("()", self.typed) if self.token == "(" else [self.typed()]

    def optional_arrow_types(self) -> list[Typed]:
        return self.result_types() if self.accept("->") else []

    def functional_type(self) -> tuple[list[Typed], list[Typed]]:
        """`(inputs) -> results`, or an alias of such a type."""
        if self.token != "(":
            start = self.start
            function, span = self.function_type(), self.since(start)
            inputs, results = function.inputs, function.results
            return [Typed(each, span) for each in inputs], [Typed(each, span) for each in results]
        written = self.delimited("()", self.typed)
        self.expect("->")
        return written, self.result_types()

    def region(self, arguments: Sequence[Argument] = ()) -> RegionHeader:
        span = self.span
        if self.accept(HOLE):
            self.holes += 1
            return RegionHeader(self.holes - 1, span, arguments)
        if not self.accept("{"):
            self.expected("a region")
        # The grammar cannot tell `{}` and `{name}` from dictionaries.
        opaque = self.at_word()
        if opaque:
            definition = self.form.definition
            if (
                "." not in self.token
                and definition
                and definition.default_dialect in _PLAIN_DIALECTS
                and (definition.default_dialect, self.token) != ("func", "return")
            ):
                message = f"`{self.token[:40]}` is not an op here"
                bare = ["return"] if definition.default_dialect == "func" else []
                raise ParseError(misspelt("unknown-op", self.span, message, self.token, bare))
            self.advance()
        self.expect("}")
        return RegionHeader(None, self.since(span[0]), arguments, opaque)

    def at_region(self) -> bool:
        return self.token in (HOLE, "{")

    def successor(self) -> Successor:
        if self.token[:1] != "^" or len(self.token) == 1:
            self.expected("a block name such as `^bb1`")
        span = self.span
        return Successor(self.advance(), span)

    def successor_with_operands(self) -> tuple[Successor, list[Operand]]:
        """`^name`, or `^name(%a, %b : i32, f32)`, with the operands' types set."""
        successor = self.successor()
        return successor, self.passed_operands() if self.token == "(" else []

    def attr_dict(self) -> None:
        """An optional `{name = value, ...}`, added to the op's attributes."""
        if self.token == "{":
            for name, value, span in self.dictionary_entries():
                self.set_attribute(name, value, span)

    def attr_dict_with_keyword(self) -> None:
        if self.accept("attributes"):
            if self.token != "{":
                self.expected("`{`")
            self.attr_dict()

    def symbol_name(self, attribute: str = "sym_name") -> None:
        start = self.start
        self.set_attribute(attribute, StringAttr(self.symbol()), self.since(start))

    def attribute_as(self, name: str, type_: Type | None = None) -> Attribute:
        """Any attribute, set under that name. The op's declared constraints will judge it."""
        start = self.start
        value = self.attribute(type_)
        self.set_attribute(name, value, self.since(start))
        return value

    def set_attribute(self, name: str, value: Attribute, span: Span | None = None) -> None:
        if name in self.form.attributes:
            self.fail("invalid-attribute", span, f"the attribute {name} is given twice")
        self.form.attributes[name] = value
        if span:
            self.form.attribute_spans[name] = span

    def offer_attribute(self, name: str, value: Attribute, span: Span | None = None) -> None:
        """Sets an attribute, unless an attribute dictionary that came earlier has."""
        if name not in self.form.attributes:
            self.form.attributes[name] = value
            if span:
                self.form.attribute_spans[name] = span

    def resolve(self, operands: Sequence[Operand], types: Sequence[Typed | Type] | Type) -> None:
        """Gives operands their types: one each, or one type for all."""
        if isinstance(types, Type):
            for operand in operands:
                operand.type = types
            return
        if len(operands) != len(types):
            message = (
                f"{counted(len(operands), 'operand')} cannot have {counted(len(types), 'type')}"
            )
            self.fail("count-mismatch", operands[0].span if operands else None, message)
        for index, operand in enumerate(operands):
            given = types[index]
            if isinstance(given, Type):
                operand.type = given
            else:
                operand.type, operand.type_span = given.type, given.span

    def add_operands(
        self, group: str, operands: Sequence[Operand], types: Sequence[Typed | Type] | Type | None
    ) -> None:
        """Sets an operand group. `types` is None when the operands already have theirs."""
        if types is not None:
            self.resolve(operands, types)
        self.operands[group] = operands

    def add_results(self, group: str, types: Sequence[Typed | Type]) -> None:
        span = self.form.span
        self.types[group] = [Typed(it, span) if isinstance(it, Type) else it for it in types]

    def set(self, variable: Variable, value: Any, span: Span | None = None) -> None:
        """Sets a directive's argument: an attribute with its span, or else a list."""
        if variable.kind == "attribute":
            self.offer_attribute(variable.name, value, span)
        else:
            getattr(self, variable.kind)[variable.name] = value

    def get(self, variable: Variable) -> Any:
        """What was read earlier for a directive's `ref(...)` argument."""
        if variable.kind == "attribute":
            return self.form.attributes.get(variable.name)
        return getattr(self, variable.kind).get(variable.name, ())

    def value_name(self) -> int:
        """Reads a `%`, and returns its slot."""
        if self.token != "%":
            self.expected("a value such as `%name`")
        self.advance()
        self.slots += 1
        return self.slots - 1
