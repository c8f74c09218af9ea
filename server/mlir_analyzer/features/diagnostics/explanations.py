"""What each code means, in Markdown: from a lint's docstring, or else from explanations.md."""

import re
from functools import cache
from importlib.resources import files

from mlir_analyzer.lints import LINTS, documentation
from mlir_analyzer.project.rules import CODES

_INTRODUCTION = """\
# Rules

Each finding has one of these codes. `mlir-analyzer explain CODE` prints its entry, and
[configuration](configuration.md) says how to select, ignore or re-grade it. This page is the output
of `mlir-analyzer explain all`.
"""


def explanation(code: str) -> str:
    """A headline, more about it, and an example that gives the code."""
    return (documentation(code) if code in LINTS else _written()[code]).strip()


def headline(code: str) -> str:
    return " ".join(explanation(code).partition("\n\n")[0].split())


def section(code: str) -> str:
    return f"## {code}\n\n{explanation(code)}\n"


def reference() -> str:
    rows = (f"| [{code}](#{code}) | {headline(code)} |\n" for code in CODES)
    table = "".join(["| Code | Meaning |\n|---|---|\n", *rows])
    return "\n".join([_INTRODUCTION, table, *map(section, CODES)])


@cache
def _written() -> dict[str, str]:
    text = files(__package__).joinpath("explanations.md").read_text(encoding="utf-8")
    parts = re.split(r"^## (.*)\n", text, flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2], strict=True))
