"""Parses the one-line C++ expressions of which TableGen predicates are made."""

import re
from typing import NamedTuple

_NAMESPACE = re.compile(r"(?<![\w:])(?:::)?(?:(?:mlir|llvm|std)::)+|(?<![\w:>])::")
_TOKEN = re.compile(
    r"""\$?[A-Za-z_]\w*(?:<[\w:,\s]*>(?=\s*[({]|::))?(?:::\w+)*
    | 0x[0-9a-fA-F]+ | \d+ [uUlL]* | "[^"]*" | && | \|\| | [=!<>]= | -> | \S""",
    re.VERBOSE,
)
_PRECEDENCE = {
    "||": 1, "&&": 2, "|": 3, "&": 4, "==": 5, "!=": 5, "<": 6, "<=": 6, ">": 6, ">=": 6,
    "+": 7, "-": 7, "*": 8, "/": 8, "%": 8,
}  # fmt: skip


class Node(NamedTuple):
    """`kind` is "name", "number", "string", "list", "operator", "call", "method", "lambda",
    "apply" or "unknown". A method's first argument is its object; a lambda's text is its parameter.
    """

    kind: str
    text: str = ""
    arguments: "tuple[Node, ...]" = ()


UNKNOWN = Node("unknown")


class _SyntaxError(Exception):
    pass


def unqualified(code: str) -> str:
    """Code without the namespaces that MLIR's own files may leave out."""
    # Several dialects have a TokenType of their own.
    code = code.replace("mlir::TokenType", "BuiltinTokenType")
    return _NAMESPACE.sub("", code).strip()


def parse(code: str) -> Node:
    """Any part in parentheses that is not a plain expression becomes an unknown node."""
    code = re.sub(r"/\*.*?\*/|//[^\n]*", " ", unqualified(code), flags=re.DOTALL)
    return _Parser(["(", *_TOKEN.findall(code.rstrip("; \n")), ")", ""]).primary()


def _substituted(node: Node, names: dict[str, Node]) -> Node:
    if node.kind == "name":
        return names.get(node.text, node)
    return node._replace(arguments=tuple(_substituted(each, names) for each in node.arguments))


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self.tokens = tokens
        self.position = 0

    @property
    def token(self) -> str:
        return self.tokens[self.position]

    def advance(self) -> str:
        if not self.token:
            raise _SyntaxError
        self.position += 1
        return self.tokens[self.position - 1]

    def accept(self, token: str) -> bool:
        return self.token == token and bool(self.advance())

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise _SyntaxError

    def expression(self, floor: int = 0) -> Node:
        left = self.unary()
        while _PRECEDENCE.get(self.token, 0) > floor:
            operator = self.advance()
            left = Node("operator", operator, (left, self.expression(_PRECEDENCE[operator])))
        if not floor and self.accept("?"):
            chosen = self.expression()
            self.expect(":")
            return Node("operator", "?", (left, chosen, self.expression()))
        return left

    def unary(self) -> Node:
        if self.accept("!"):
            return Node("operator", "!", (self.unary(),))
        if self.accept("-"):
            return Node("operator", "-", (Node("number", "0"), self.unary()))
        node = self.primary()
        while True:
            if self.accept(".") or self.accept("->"):
                name = self.advance()
                arguments = self.items(")") if self.accept("(") else ()
                node = Node("method", name, (node, *arguments))
            elif self.accept("["):
                node = Node("operator", "[]", (node, *self.items("]")))
            elif self.accept("("):
                node = Node("apply", "", (node, *self.items(")")))
            else:
                return node

    def primary(self) -> Node:
        token = self.advance()
        if token == "(":
            return self.parenthesised()
        if token == "{":
            return Node("list", "", self.items("}"))
        if token == "[":
            return self.function()
        if token[0].isdigit():
            return Node("number", str(int(token.rstrip("uUlL"), 16 if "x" in token else 10)))
        if token[0] == '"':
            return Node("string", token[1:-1])
        if not re.match(r"\$?\w", token):
            raise _SyntaxError
        if self.accept("("):
            return Node("call", token, self.items(")"))
        if token.endswith(">") and self.accept("{"):
            return Node("list", "", self.items("}"))
        return Node("name", token)

    def parenthesised(self) -> Node:
        start = self.position
        try:
            node = self.expression()
            self.expect(")")
        except _SyntaxError:
            self.position, depth = start, 1
            while depth and self.token:
                depth += {"(": 1, ")": -1}.get(self.advance(), 0)
            return UNKNOWN
        return node

    def items(self, closer: str) -> tuple[Node, ...]:
        items = []
        while not self.accept(closer):
            items.append(self.expression())
            if self.token != closer:
                self.expect(",")
        return tuple(items)

    def function(self) -> Node:
        """A lambda of one parameter whose body is one `return`, after any `auto name = ...;`."""
        self.accept("&")
        self.expect("]")
        self.expect("(")
        parameter = ""
        while not self.accept(")"):
            parameter = self.advance()
        self.expect("{")
        names: dict[str, Node] = {}
        while self.accept("auto"):
            name = self.advance()
            self.expect("=")
            names[name] = _substituted(self.expression(), names)
            self.expect(";")
        self.expect("return")
        body = _substituted(self.expression(), names)
        self.expect(";")
        self.expect("}")
        return Node("lambda", parameter, (body,))
