"""Runs lowerings on whole texts."""

from mlir_ir.syntax.edits import applied
from mlir_passes.lowering import Options, lower
from mlir_passes.registry import lowering_named
from support.findings import pinned


def outcome_of(name, text, tile=None, span=None, release="22"):
    return lower(
        pinned(text, release), lowering_named(name), [span or (0, len(text))], Options(tile)
    )


def lowered(names, text, tile=None, release="22"):
    """The text after comma-separated lowerings, which must leave no op."""
    for name in names.split(","):
        outcome = outcome_of(name, text, tile, release=release)
        assert not outcome.failure, f"{outcome.failure}\n{text}"
        assert not outcome.left, f"{outcome.left}\n{text}"
        text = applied(text, outcome.edits)
    return text


def portably(names, text):
    """As `lowered` with no release pinned, so that the result runs wherever the text would."""
    return lowered(names, text, release="auto")
