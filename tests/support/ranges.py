"""Texts with a cursor, `§`, and marked ranges, `«...»`."""

import re

from support.findings import pinned


def marked(text, release="auto"):
    """The document, the cursor's offset, and the marked spans."""
    cursor, opened, spans = None, [], []
    for count, match in enumerate(re.finditer("[§«»]", text)):
        offset = match.start() - count
        if match[0] == "§":
            cursor = offset
        elif match[0] == "«":
            opened.append(offset)
        else:
            spans.append((opened.pop(), offset))
    return pinned(re.sub("[§«»]", "", text), release), cursor, spans
