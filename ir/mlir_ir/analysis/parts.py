"""The parts into which LLVM's `split-file` divides a test, each after a `//--- name` line."""

import re
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from mlir_ir.syntax.segments import MARKER, Segment
from mlir_ir.syntax.source import Source

_HEADER: Final = "//--- "
_MLIR_START: Final = re.compile(r'%|[#!][\w$.-]+\s*=|module\b|"?[a-z_]\w*\.\w').match


class FilePart(NamedTuple):
    header: Segment | None
    segments: Sequence[Segment]
    is_mlir: bool = True


def is_header(segment: Segment) -> bool:
    return segment.kind == MARKER and segment.text.startswith(_HEADER)


def is_split(source: Source) -> bool:
    """Whether `//--- name` starts a part here. In other files it is a heading like any comment."""
    commands = (word for _, each in source.directives("lit") for word in each.rest.split())
    names = (each.rest.strip() for _, each in source.directives("part"))
    return any(it.endswith("split-file") for it in commands) or any(
        it.endswith(".mlir") for it in names
    )


def parts(source: Source, segments: Sequence[Segment]) -> Iterator[FilePart]:
    """The text before the first header, and then each part."""
    headers = [at for at, each in enumerate(segments) if is_header(each)]
    cuts = [at for at in headers if _starts_line(source, segments[at])] if is_split(source) else []
    for start, end in zip([-1, *cuts], [*cuts, len(segments)], strict=True):
        header = segments[start] if start >= 0 else None
        contents = [each for each in segments[start + 1 : end] if not is_header(each)]
        yield FilePart(header, contents, not cuts or _is_mlir(header, contents))


def _starts_line(source: Source, segment: Segment) -> bool:
    start = source.span(segment)[0]
    return source.slice(max(start - 1, 0), start) in ("", "\n", "\r", "\ufeff")


def _is_mlir(header: Segment | None, contents: Sequence[Segment]) -> bool:
    """By the name's extension, or for want of one by how the text starts."""
    name = header.text.strip().rpartition("/")[2] if header else ""
    if "." in name:
        return name.endswith(".mlir")
    first = next((each for each in contents if each.kind != MARKER), None)
    return first is None or bool(_MLIR_START(first.text))
