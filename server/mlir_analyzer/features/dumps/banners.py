"""The line that starts a dump."""

import re
from typing import NamedTuple

# MLIR 22 writes `CSE (cse)`, and 23 writes `CSEPass: cse{options}`.
_BANNER = re.compile(
    r"IR Dump (?P<when>Before|After) (?P<name>.+?)(?P<failed> Failed)?"
    r"(?: \((?P<old>[^\s()']*)\)|: (?P<new>[^\s{]*)(?:\{.*\})?)?"
    r"(?: \('(?P<op>[^']+)' operation(?:: (?P<symbol>@.*))?\))?"
    r"(?: //-----| \*\*\*|\s*$)"
)


class Banner(NamedTuple):
    """`target` is the op that the pass ran on, if the dump is of the whole module around it."""

    before: bool
    name: str
    flag: str
    failed: bool
    target: str

    @property
    def label(self) -> str:
        return self.flag or self.name

    @property
    def title(self) -> str:
        return f"{'Before' if self.before else 'After'} {self.label}" + " (failed)" * self.failed


def read_banner(line: str) -> Banner | None:
    found = _BANNER.search(line)
    if found is None:
        return None
    target = found["symbol"] or (found["op"] or "").removeprefix("builtin.")
    flag = found["old"] or found["new"] or ""
    return Banner(found["when"] == "Before", found["name"], flag, bool(found["failed"]), target)
