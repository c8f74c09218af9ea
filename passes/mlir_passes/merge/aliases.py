"""Puts the user's aliases into what the tool printed, and defines those that it adds."""

import re
from collections import defaultdict
from itertools import count
from typing import Final, NamedTuple

from mlir_passes.merge.outline import ALIAS, OpPart
from mlir_passes.merge.printed import Printed, ToolAliases
from mlir_passes.merge.spelling import TOKEN
from mlir_passes.merge.written import WrittenText, definition

_PROBED: Final = re.compile(r'"alias\.probe"\(\) \{a(\d+) = (.*)\} : \(\) -> \(\)', re.DOTALL)
_GOES_ON: Final = re.compile(r"[\w$.<]")
# A new value that is longer gets an alias, even in a text that has none.
_LONG: Final = 80


class _Alias(NamedTuple):
    """A value such as `i32` is not distinctive: it mostly has nothing to do with an equal alias."""

    name: str
    value: str
    is_distinctive: bool


def probe(written: WrittenText) -> str:
    """A text whose print shows how the tool spells each alias. Empty if there are none."""
    names = _aliases(written)
    lines = [part.text for part in written.others if definition(part)[0]] if names else []
    lines += [f'"alias.probe"() {{a{index} = {name}}} : () -> ()' for index, name in names.items()]
    return "\n".join(lines)


def _aliases(written: WrittenText) -> dict[int, str]:
    """Their names, by their part's index. Those of locations are left out."""
    found = [(part.index, *definition(part)) for part in written.others]
    return {index: name for index, name, value in found if name and not value.startswith("loc")}


class MergedAliases:
    """An alias is used only once it has been given to `define`."""

    def __init__(
        self, written: WrittenText, probed: Printed | None, before: Printed, tool: ToolAliases
    ) -> None:
        self._added: list[str] = []
        self._tool = tool
        self._inline = before.aliases
        self._has_aliases = bool(_aliases(written))
        self._taken = set(ALIAS.findall(written.text))
        self._made: dict[str, str] = {}
        self._numbers = count(1)
        found = (_PROBED.fullmatch(part.text) for part in (probed.parts if probed else ()))
        self._values = {int(it[1]): it[2] for it in found if it}
        self._by_first_token: dict[str, list[_Alias]] = defaultdict(list)

    def define(self, part: OpPart) -> None:
        name, value = definition(part)[0], self._values.get(part.index)
        if value and (first := TOKEN.match(value)):
            is_distinctive = "<" in value or value in self._tool.values
            self._by_first_token[first[0]].append(_Alias(name, value, is_distinctive))
            if value[0] in "#!" and value.startswith("<", first.end()):
                # Custom syntax leaves out the name of a term that it expects.
                self._by_first_token["<"].append(_Alias(name, value[first.end() :], False))

    def take_added(self) -> list[str]:
        """The new definitions since the last call."""
        added, self._added = self._added, []
        return added

    def spelt(self, text: str, own: str) -> str:
        """`own` is the user's text of the op that `text` came from."""
        if not self._by_first_token and not self._tool.values:
            return text
        used = set(ALIAS.findall(own))
        written: list[str] = []
        done = 0
        for token in TOKEN.finditer(text):
            start = token.start()
            if start < done:
                continue
            fitting = [
                alias
                for alias in self._by_first_token.get(token[0], ())
                if text.startswith(alias.value, start)
                and not _GOES_ON.match(text, start + len(alias.value))
                and (alias.name in used or (alias.is_distinctive and alias.value not in own))
            ]
            if fitting:
                alias = max(fitting, key=lambda it: (len(it.value), it.name in used))
                space = " " if token[0] == "<" and text[start - 1] != " " else ""
                written += text[done:start], space, alias.name
                done = start + len(alias.value)
            elif token[0] in self._tool.values:
                written += text[done:start], self._unaliased(token[0], own)
                done = token.end()
        return "".join([*written, text[done:]])

    def _unaliased(self, name: str, own: str) -> str:
        """For an alias of the tool's that the user has none for."""
        if name in self._made:
            return self._made[name]
        value = self.spelt(self._tool.values[name], own)
        if name in self._inline or not (self._has_aliases or len(value) > _LONG):
            return value
        stem = made = name.rpartition("__")[0]
        while made in self._taken:
            made = f"{stem}{next(self._numbers)}"
        self._taken.add(made)
        self._made[name] = made
        self._added.append(f"{made} = {value}")
        return made
