"""Writes out a dump's aliases, since an op that is dumped alone has none."""

import re
from collections.abc import Iterable, Sequence

from mlir_ir.syntax.cursor import STRING

_USE = re.compile(rf"{STRING}|[#!][A-Za-z_][\w$.]*+(?!<)")
_NAMED = re.compile(r"([#!][\w$.]+)(<.*>)")
_BRACKET = re.compile(rf"({STRING}|->|[<>]=|[<>])")
_BARE_BRACKET = re.compile(r"[ (\[]<")
# Aliases can name each other, so that what one stands for doubles with every line.
_LONGEST = 100_000


class Aliases:
    """Those of one dump."""

    def __init__(self, definitions: Sequence[str]) -> None:
        self.meanings: dict[str, str] = {}
        # The tool's result may follow, and use the same names for other things.
        for definition in definitions:
            self.define(definition, again=False)

    def define(self, definition: str, again: bool = True) -> None:
        name, _, meaning = (part.strip() for part in definition.partition("="))
        if again or name not in self.meanings:
            meaning = self.expanded(meaning)
            if len(meaning) > _LONGEST:
                from hashlib import sha256

                digest = sha256(meaning.encode(errors="replace")).hexdigest()
                meaning = f"{name[0]}long_{digest[:16]}"
            self.meanings[name] = meaning

    def expanded(self, text: str) -> str:
        if self.meanings and ("#" in text or "!" in text):
            return _USE.sub(self._meaning, text)
        return text

    def _meaning(self, use: re.Match[str]) -> str:
        meaning = self.meanings.get(use[0], use[0])
        if meaning.startswith("loc(") and not use.string.endswith("= ", 0, use.start()):
            return meaning[4:-1]
        return meaning


class Mnemonics:
    """Where an op's syntax implies `#x.y`, the printer writes an alias or else only `<...>`."""

    def __init__(self, meanings: Iterable[str]) -> None:
        self._by_body: dict[str, str] = {}
        for meaning in sorted(meanings, key=lambda it: (len(it), it)):
            if named := _NAMED.fullmatch(self.restored(meaning)):
                self._by_body.setdefault(named[2], named[1])

    def restored(self, text: str) -> str:
        """With the name put back before each `<...>` that some alias stands for."""
        if not self._by_body or not _BARE_BRACKET.search(text):
            return text
        unclosed = [""]
        for token in _BRACKET.split(text):
            if token == "<":
                unclosed.append(token)
            elif token == ">" and unclosed[1:]:
                body = unclosed.pop() + token
                bare = unclosed[-1].endswith((" ", "(", "["))
                unclosed[-1] += self._by_body.get(body, "") + body if bare else body
            else:
                unclosed[-1] += token
        return "".join(unclosed)
