"""Where a test's directives name a symbol."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from mlir_analyzer.features.lookup.extents import section_at
from mlir_analyzer.features.lookup.names import Name, OwnText
from mlir_analyzer.features.navigation.references import owners_mentioning
from mlir_analyzer.lit.checks import Check, checks
from mlir_analyzer.lit.invocations import script_of
from mlir_ir.analysis.document import Document
from mlir_ir.findings import Span
from mlir_ir.model.attributes import bare_or_quoted, quoted
from mlir_ir.syntax.edits import TextEdit

# What a label may have before a name that is written without its `@`.
_BEFORE_BARE_NAME = re.compile(r"(?:(?:[\w.]*(?:func|module)|private|public)\s+)*").fullmatch


def renamed_in_directives(document: Document, mentions: Sequence[Name], new: str) -> list[TextEdit]:
    """In the symbol's section. If it has namesakes there, a directive is about the nearest."""
    source, old = document.source, mentions[0].mark.path[-1]
    section = section_at(document, mentions[0].span[0])
    assert section
    edits = [
        TextEdit(base + start, base + end, text)
        for base, check in checks(source, script_of(source).prefixes, section[1])
        for start, end, text in _renamed(check, old, new)
    ]
    own = {each.span for each in mentions}
    namesakes = {
        each.span
        for owner in (owners_mentioning(source, "symbol", old, section[1]) if edits else ())
        for each in OwnText(source, owner).names("symbol")
        if each.target and each.mark.path[-1] == old
    }
    places = sorted(own | namesakes)
    return [edit for edit in edits if _nearest(document, places, edit.start) in own]


def _renamed(check: Check, old: str, new: str) -> Iterator[TextEdit]:
    name, string = re.escape(old), re.escape(quoted(old))
    written = rf"(?:{string}|{name}(?![\w$.]))"
    spellings = rf'(?P<symbol>@{written})|(?<![\w$.@%#!^"]){written}'
    for element in check.elements:
        for match in re.finditer(spellings, element.text) if element.kind == "text" else ():
            before = element.text[: match.start()]
            # Other directives may start with a keyword of the same spelling, as in `ins(`.
            signature = "_" in old and element.text.startswith("(", match.end())
            heads = element is check.elements[0] and (check.suffix == "LABEL" or signature)
            if match["symbol"]:
                text = f"@{bare_or_quoted(new)}"
            elif match[0][0] == '"' and re.search(r"sym_name\s*=\s*$", before):
                text = quoted(new)
            elif heads and _BEFORE_BARE_NAME(before) and "@" not in element.text:
                text = quoted(new) if match[0][0] == '"' else bare_or_quoted(new)
            else:
                continue
            yield TextEdit(element.start + match.start(), element.start + match.end(), text)


def _nearest(document: Document, places: Sequence[Span], offset: int) -> Span:
    """By lines. Directives more often come before their code than after it."""
    line_of, after = document.source.line_of, bisect_left(places, (offset, offset))
    around = places[max(after - 1, 0) : after + 1]
    return min(reversed(around), key=lambda span: abs(line_of(span[0]) - line_of(offset)))
