"""The releases of MLIR that are known, and the choice among them."""

from collections.abc import Sequence
from typing import Final

# Oldest first. "main" is LLVM's main branch, as far as it differs from the release before it.
RELEASES: Final = ("22", "23", "main")
# The latest release. Its tables are stored whole, and the others' as differences from them.
CURRENT: Final = RELEASES[-2]
AUTO: Final = "auto"
VERSIONS: Final = (*RELEASES, AUTO)
# The order in which a text is tried when no release is pinned.
PREFERRED: Final = (CURRENT, RELEASES[-1], *RELEASES[-3::-1])

# The builtin types that not every release has, with the first that does.
NEW_TYPES: Final = {"token": "23", "f8E5M3FNU": "main"}
# The first release in which an enum attribute has brackets by default, as in `#gpu.dim<x>`.
BRACKETED_ENUMS: Final = "main"
# The first release in which a memory space may be any attribute.
ANY_MEMORY_SPACE: Final = "main"
# The first release in which `dense<...>` may start with its type, and an i1 takes a whole byte.
TYPED_DENSE: Final = "23"
# The first release whose formats ignore the type of an optional operand that is not there.
SPARE_TYPES: Final = "23"


def between(since: str, until: str) -> tuple[str, ...]:
    """Both ends are included."""
    return RELEASES[RELEASES.index(since) : RELEASES.index(until) + 1]


def is_older(release: str, other: str) -> bool:
    return RELEASES.index(release) < RELEASES.index(other)


def named(release: str) -> str:
    return "LLVM's main branch" if release == "main" else f"MLIR {release}"


def all_named(releases: Sequence[str]) -> str:
    return " and ".join(named(each) for each in RELEASES if each in releases)
