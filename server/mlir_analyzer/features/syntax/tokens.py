"""The tokens of a half-typed op, and how its brackets nest."""

from typing import NamedTuple

from mlir_ir.syntax.cursor import Cursor

_OPENERS = {">": "<", ")": "(", "]": "[", "}": "{"}


class Tokens(NamedTuple):
    """Brackets are known by their indices. `unclosed` has the innermost last."""

    texts: list[str]
    closers: dict[int, int]
    unclosed: list[int]

    def at(self, index: int) -> str:
        return self.texts[index] if 0 <= index < len(self.texts) else ""

    @property
    def last(self) -> str:
        return self.at(len(self.texts) - 1)

    def after(self, index: int) -> int | None:
        """Past one token, or past a bracket and its contents; None if that is never closed."""
        return None if index in self.unclosed else self.closers.get(index, index) + 1

    def within(self, opener: int) -> list[str]:
        """The tokens directly inside a bracket that is not closed."""
        texts, index = [], opener + 1
        while index < len(self.texts):
            texts.append(self.texts[index])
            index = self.after(index) or len(self.texts)
        return texts


def tokens_of(text: str) -> Tokens:
    tokens, cursor = Tokens([], {}, []), Cursor(text)
    while token := cursor.advance():
        if tokens.last == "%" and token[0] == "#" and token[1:].isdigit():
            continue
        if token in _OPENERS.values():
            tokens.unclosed.append(len(tokens.texts))
        elif tokens.unclosed and tokens.texts[tokens.unclosed[-1]] == _OPENERS.get(token):
            tokens.closers[tokens.unclosed.pop()] = len(tokens.texts)
        tokens.texts.append(token)
    return tokens
