"""Compares sequences."""

from collections.abc import Sequence


def shared_start(left: Sequence[object], right: Sequence[object]) -> int:
    """How many items are equal before the two first differ."""
    pairs = enumerate(zip(left, right, strict=False))
    return next((at for at, (one, other) in pairs if one != other), min(len(left), len(right)))
