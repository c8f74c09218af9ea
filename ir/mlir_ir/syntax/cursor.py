"""A reader of MLIR's tokens over the text of one op, type or attribute."""

import re
from collections.abc import Callable, Collection
from typing import Final, NoReturn, TypeVar

from mlir_ir.codes import Code
from mlir_ir.findings import Finding, ParseError, Span, misspelt
from mlir_ir.limits import MAX_INTEGER_DIGITS
from mlir_ir.syntax.characters import DIGIT, IN_WORD, PUNCTUATION, WORD_START, classes_at, run_end

T = TypeVar("T")

# In a form's text each value name is a bare `%`, and each region is this one token.
HOLE: Final = "{\0}"
# No string starts at an escaped quote, or a search would read an unclosed one again from each.
STRING: Final = r'"(?<!\\")[^"\\\r\n]*+(?:\\.[^"\\\r\n]*+)*+"'
COMMENT: Final = r"//[^\r\n]*+"
SUFFIX_ID: Final = r"(?:\d+|[A-Za-z$._-][\w$.-]*)"
_SPACE: Final = 32
_next_token: Final = re.compile(
    rf"[\s\0]*+(?:{COMMENT}[\s\0]*+)*+("
    r"[A-Za-z_][\w$.]*|[%,:()<>=\[\]]|->"
    r"|0x[0-9a-fA-F]+|\d+(?:\.\d*(?:[eE][-+]?\d+)?)?"
    rf"|@?{STRING}|@[A-Za-z_][\w$.]*|[#!^]{SUFFIX_ID}|\{{\0\}}|\.\.\.|.|\Z)",
    re.ASCII | re.DOTALL,
).match
_ESCAPE: Final = re.compile(rb"\\([0-9a-fA-F]{2}|.)")
_ESCAPED: Final = {b"n": b"\n", b"t": b"\t", b'"': b'"', b"\\": b"\\"}


def string_bytes(value: str) -> bytes:
    """The bytes of a string's contents. An editor may also send half of a surrogate pair."""
    try:
        return value.encode(errors="surrogateescape")
    except UnicodeEncodeError:
        return value.encode(errors="surrogatepass")


def _plain_end(text: str, at: int) -> int:
    """Where the token at an offset ends, if it is of the commonest kinds. Otherwise -1."""
    first = classes_at(text, at)
    if first & PUNCTUATION:
        return at + 1
    if first & WORD_START:
        return run_end(text, at + 1, IN_WORD)
    if first & DIGIT:
        end = run_end(text, at + 1, DIGIT)
        return -1 if classes_at(text, end) & IN_WORD else end
    return at if at == len(text) else -1


class Cursor:
    """`token` is the next unread token, at `start:end`; it is empty at the end of the text.

    A method named for a thing reads it or raises `ParseError`. `accept` and the `optional_`
    methods read nothing when the thing is absent.
    """

    __slots__ = ("end", "last_end", "start", "text", "token")

    def __init__(self, text: str) -> None:
        self.text = text
        self.token = ""
        self.start = self.end = self.last_end = 0
        self.advance()

    def advance(self) -> str:
        """Reads the current token and returns it."""
        token, text, at = self.token, self.text, self.end
        self.last_end = at
        if at < len(text) and ord(text[at]) == _SPACE:
            at += 1
        end = _plain_end(text, at)
        if end < 0:
            match = _next_token(text, at)
            assert match
            at, end = match.span(1)
        self.token = text[at] if end == at + 1 else text[at:end]
        self.start, self.end = at, end
        return token

    def seek(self, offset: int) -> None:
        """Goes on from `offset`, which may be inside a token, as in `4x8xf32`."""
        self.end = offset
        self.advance()

    def peek(self) -> str:
        """The token after the current one."""
        match = _next_token(self.text, self.end)
        assert match
        return match[1]

    @property
    def span(self) -> Span:
        """The current token, or the last character read when the text has ended."""
        if self.token:
            return self.start, self.start + 1 if self.token == HOLE else self.end
        return max(self.last_end - 1, 0), self.last_end

    def since(self, start: int) -> Span:
        """From an earlier value of `start` to the end of the last token read."""
        return start, max(start, self.last_end)

    def accept(self, token: str) -> bool:
        if self.token != token:
            return False
        self.advance()
        return True

    def expect(self, token: str) -> None:
        if self.token != token:
            if classes_at(token, 0) & WORD_START:
                self.keyword((token,))
            self.expected(f"`{token}`")
        self.advance()

    def fail(self, code: Code, at: Span | None, message: str) -> NoReturn:
        raise ParseError(Finding(code, at, message))

    def expected(self, what: str) -> NoReturn:
        start, end = self.span
        # What is missing between two lines may belong on either.
        gap = self.text[self.last_end : start]
        if self.last_end and ("\n" in gap or "\r" in gap):
            start = self.last_end - 1
        self.fail("syntax-error", (start, end), f"expected {what}, but found {self.described()}")

    def described(self) -> str:
        """The current token, as a message names it."""
        special = {"": "nothing more", "%": "a value", HOLE: "a region", '"': "an unclosed string"}
        return special.get(self.token) or f"`{self.token[:40]}`"

    def at_word(self) -> bool:
        return classes_at(self.token, 0) & WORD_START != 0

    def at_number(self) -> bool:
        return classes_at(self.token, 0) & DIGIT != 0 or self.token == "-"

    def at_string(self) -> bool:
        return self.token.startswith('"') and len(self.token) > 1

    def at_symbol(self) -> bool:
        return self.token.startswith("@") and len(self.token) > 1

    def word(self, what: str = "a keyword") -> str:
        if not self.at_word():
            self.expected(what)
        return self.advance()

    def keyword(self, choices: Collection[str]) -> str:
        """One of `choices`; a slip is answered with the nearest of them."""
        if self.token in choices:
            return self.advance()
        listed = ", ".join(f"`{choice}`" for choice in list(choices)[:8])
        what = listed if len(choices) == 1 else f"one of {listed}" + ", ..." * (len(choices) > 8)
        if not self.at_word():
            self.expected(what)
        message = f"expected {what}, but found `{self.token}`"
        raise ParseError(misspelt("unknown-keyword", self.span, message, self.token, choices))

    def optional_keyword(self, choices: Collection[str]) -> str | None:
        return self.advance() if self.token in choices else None

    def integer(self) -> int:
        """A decimal or hexadecimal integer, with its sign."""
        negative = self.accept("-")
        token = self.token
        if not classes_at(token, 0) & DIGIT or "." in token:
            self.expected("an integer")
        if len(token) > MAX_INTEGER_DIGITS:
            message = f"an integer may have at most {MAX_INTEGER_DIGITS} digits"
            self.fail("limit-exceeded", self.span, message)
        self.advance()
        value = int(token, 16 if token.startswith("0x") else 10)
        return -value if negative else value

    def string(self) -> str:
        """The contents of a string literal. Bytes that are not UTF-8 become lone surrogates."""
        if not self.at_string():
            self.expected("a string")
        return self._unquoted(self.token)

    def symbol(self) -> str:
        """The name in `@name` or `@"name"`."""
        if not self.at_symbol():
            self.expected("a symbol name such as `@name`")
        return self._unquoted(self.token[1:]) if self.token[1] == '"' else self.advance()[1:]

    def separated(self, item: Callable[[], T]) -> list[T]:
        """One or more items with commas between them."""
        items = [item()]
        while self.token == ",":
            self.advance()
            items.append(item())
        return items

    def delimited(self, brackets: str, item: Callable[[], T]) -> list[T]:
        """Zero or more items between `brackets`, such as "()" or "[]"."""
        self.expect(brackets[0])
        items = [] if self.token == brackets[1] else self.separated(item)
        if self.token != brackets[1]:
            self.expected(f"`,` or `{brackets[1]}`")
        self.advance()
        return items

    def _unquoted(self, literal: str) -> str:
        def unescaped(match: re.Match[bytes]) -> bytes:
            if len(match[1]) == 2:
                return bytes([int(match[1], 16)])
            if match[1] not in _ESCAPED:
                self.fail("syntax-error", self.span, "this string has an unknown escape")
            return _ESCAPED[match[1]]

        contents = literal[1:-1]
        if "\\" in contents:
            raw = _ESCAPE.sub(unescaped, string_bytes(contents))
            contents = raw.decode(errors="surrogateescape")
        self.advance()
        return contents
