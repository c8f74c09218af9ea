"""Shows where an op came from."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from mlir_analyzer.features.lookup.locations import Frame, find_file
from mlir_analyzer.features.prose.page import Fact, Page, code

_MOST_SHOWN = 12
# A hover must not wait for the reading of a huge file.
_LARGEST_FILE = 4 * 2**20


def explain_location(page: Page, frames: Sequence[Frame], folders: Sequence[Path]) -> None:
    page.facts(_fact(frame, folders) for frame in frames[:_MOST_SHOWN])
    if len(frames) > _MOST_SHOWN:
        page.say("Further places are not shown.")


def _fact(frame: Frame, folders: Sequence[Path]) -> Fact:
    label = "Called from" if frame.caller else "From" if frame.file else "Named"
    if not frame.file:
        return label, code(frame.name)
    column = f":{frame.column}" if frame.column else ""
    text = code(f"{frame.file}:{frame.line}{column}")
    if frame.name:
        text += f" in {code(frame.name)}"
    line = _source_line(find_file(frame.file, folders), frame.line)
    return label, f"{text}: {code(line)}" if line else text


def _source_line(path: Path | None, number: int) -> str:
    try:
        if path is None or not 0 < number <= path.stat().st_size <= _LARGEST_FILE:
            return ""
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return next(islice(file, number - 1, None), "").strip()
    except OSError:
        return ""
