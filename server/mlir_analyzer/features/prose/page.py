"""A short page of explanation, which is shown as Markdown or as plain text."""

import re
from collections.abc import Iterable

_LONGEST_INLINE = 300
_LONGEST_LISTING = 1_500
_LONGEST_QUOTATION = 4_000
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_BACKTICKS = re.compile(r"`+")

Fact = tuple[str, str]


def code(text: object) -> str:
    """Users' text for a sentence or a fact. A backtick is spelt as a string would escape it."""
    return "`" + " ".join(shortened(str(text), _LONGEST_INLINE).replace("`", "\\60").split()) + "`"


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit * 2 // 3]} ... {text[-limit // 4 :]}"


class Page:
    """Sentences and facts are our own words, with any of the user's text put through `code`."""

    def __init__(self) -> None:
        # Each paragraph in Markdown and in plain text.
        self._paragraphs: list[tuple[str, str]] = []

    def __bool__(self) -> bool:
        return bool(self._paragraphs)

    def text(self, markdown: bool = True) -> str:
        return "\n\n".join(each[not markdown] for each in self._paragraphs)

    def listing(self, text: str, caption: str = "") -> None:
        text = shortened(text, _LONGEST_LISTING)
        fence = "`" * max([3, *(len(run) + 1 for run in _BACKTICKS.findall(text))])
        strong, plain = (f"**{caption}**\n", f"{caption}:\n") if caption else ("", "")
        self._paragraphs.append((f"{strong}{fence}mlir\n{text}\n{fence}", plain + text))

    def say(self, sentences: str | None) -> None:
        if sentences:
            self._paragraphs.append((sentences, sentences.replace("`", "")))

    def facts(self, facts: Iterable[Fact]) -> None:
        if facts := list(facts):
            strong = "\n".join(f"- **{label}:** {value}" for label, value in facts)
            plain = "\n".join(f"{label}: {value}" for label, value in facts)
            self._paragraphs.append((strong, plain.replace("`", "")))

    def lead(self, facts: Iterable[Fact], listing: str = "", caption: str = "") -> None:
        """Facts that go right under the heading, where they are seen without scrolling."""
        rest, self._paragraphs = self._paragraphs[1:], self._paragraphs[:1]
        self.facts(facts)
        if listing:
            self.listing(listing, caption)
        self._paragraphs += rest

    def quote(self, text: str) -> None:
        """Someone else's prose, none of which is taken for Markdown."""
        for paragraph in re.split(r"\n\s*\n", shortened(text, _LONGEST_QUOTATION)):
            if lines := [line.strip() for line in paragraph.strip().splitlines()]:
                plain = "\n".join(lines)
                self._paragraphs.append((_PUNCTUATION.sub(r"\\\g<0>", plain), plain))

    def link(self, title: str, url: str) -> None:
        self._paragraphs.append((f"[{title}]({url})", f"{title}: {url}"))
