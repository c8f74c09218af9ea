"""What the assembly formats of ops and of terms share: taking their tokens, and spacing marks."""

from mlir_ir.findings import UnreadableError


class FormatTokens:
    """The tokens of a format that are still to be read. The empty token marks the end."""

    def __init__(self, tokens: list[str]) -> None:
        self.unread = ["", *reversed(tokens)]

    def accept(self, token: str) -> bool:
        found = self.unread[-1] == token
        if found and token:
            self.unread.pop()
        return found

    def expect(self, *tokens: str) -> None:
        if not all(map(self.accept, tokens)):
            raise UnreadableError

    def take(self) -> str:
        if not self.unread[-1]:
            raise UnreadableError
        return self.unread.pop()


def is_tight(literal: str, after_mark: bool) -> bool:
    """Whether MLIR prints a literal with no space before it."""
    return len(literal) == 1 and literal in (">)}]," if after_mark else "<>(){}[],")


def spacing_after(literal: str) -> tuple[bool, bool]:
    """Whether a space may follow a literal, and whether it is a mark rather than a word."""
    return literal not in ("<", "(", "{", "["), not (literal[0].isalpha() or literal[0] == "_")
