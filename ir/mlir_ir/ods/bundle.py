"""The tables and the modules of hooks that are installed with this package."""

import json
import os
from functools import cache
from importlib import import_module

import mlir_ir
from mlir_ir.ods.table import Table, empty_table
from mlir_ir.releases import CURRENT, RELEASES

# A compiled module's `__file__` is not to be trusted.
BUNDLED = os.path.join(mlir_ir.__path__[0], "ods", "tables")
# The folder of the dialects that are not LLVM's, which are the same in every release.
DOWNSTREAM = "downstream"


@cache
def upstream_names() -> frozenset[str]:
    """The dialects of any release."""
    return frozenset(name for release in RELEASES for name in _names_in(release))


@cache
def bundled_names() -> frozenset[str]:
    return upstream_names() | _names_in(DOWNSTREAM)


@cache
def bundled_table(dialect: str, release: str) -> Table:
    """Releases that do not differ in a dialect have the same object."""
    if dialect in _names_in(DOWNSTREAM):
        return Table(_path(DOWNSTREAM, dialect))
    path, stored = _path(release, dialect), dialect in _names_in(release)
    if release == CURRENT:
        return Table(path, None if stored else empty_table(dialect))
    if not stored:
        return bundled_table(dialect, CURRENT)
    with open(path, "rb") as file:
        patch = json.load(file)
    if patch is None:
        return Table(path, empty_table(dialect))
    return bundled_table(dialect, CURRENT).patched(patch)


@cache
def load_hooks(module: str) -> None:
    """Imports a dialect's module, if it has one, and the rules that all dialects share."""
    for each in ("shared.interfaces", "shared.property_lists", module):
        name = f"mlir_ir.dialects.{each}"
        try:
            import_module(name)
        except ModuleNotFoundError as error:
            if error.name != name:
                raise


@cache
def _names_in(folder: str) -> frozenset[str]:
    path = os.path.join(BUNDLED, folder)
    files = os.listdir(path) if os.path.isdir(path) else []
    return frozenset(name.removesuffix(".json") for name in files if name.endswith(".json"))


def _path(folder: str, dialect: str) -> str:
    return os.path.join(BUNDLED, folder, f"{dialect}.json")
