"""The table of dialects in the docs. Running this file regenerates it."""

import re
from collections import Counter

import pytest

from mlir_analyzer.features.prose.depth import MEANINGS, depth_of
from mlir_ir.ods.registry import bundled
from mlir_ir.releases import RELEASES
from support.paths import DOCS

PAGE = DOCS / "dialects.md"
_GENERATED = re.compile(r"(?<=<!-- generated -->\n).*?(?=<!-- end -->)", re.DOTALL)
# The last depth is that of ops with no table.
DEPTHS = [*MEANINGS][:-1]
# The only ones that an op of a numbered release may have.
FULL = ["rules", "declared"]


def row(*cells):
    return "| " + " | ".join(map(str, cells)) + " |\n"


def counts_row(label, counts):
    return row(label, counts.total(), *(counts[depth] or "" for depth in FULL))


def tables():
    dialects = bundled()
    counts = {
        dialect: Counter(depth_of(name, dialects) for name in dialects.op_names(dialect))
        for dialect in sorted(dialects.names())
        if dialects.op_names(dialect) or dialects.attribute_names(dialect)
    }
    return "".join(
        [
            "\n| Depth | What is checked of an op |\n|---|---|\n",
            *(
                row(depth, MEANINGS[depth].capitalize()[0] + MEANINGS[depth][1:])
                for depth in DEPTHS
            ),
            "\n" + row("Dialect", "Ops", *FULL),
            "|---|" + "--:|" * (len(FULL) + 1) + "\n",
            *(counts_row(dialect, each) for dialect, each in counts.items()),
            counts_row("**All**", sum(counts.values(), Counter())) + "\n",
        ]
    )


def test_the_table_is_current():
    written = _GENERATED.search(PAGE.read_text())[0]
    assert written == tables(), "run `.venv/bin/python tests/test_dialect_page.py`"


@pytest.mark.parametrize("release", RELEASES[:-1])
def test_every_op_of_a_numbered_release_is_fully_checked(release):
    dialects = bundled(release)
    names = [name for dialect in dialects.names() for name in dialects.op_names(dialect)]
    assert [name for name in names if depth_of(name, dialects) not in FULL] == []


if __name__ == "__main__":
    PAGE.write_text(_GENERATED.sub(lambda _: tables(), PAGE.read_text()))
