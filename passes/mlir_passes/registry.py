"""The lowerings by name. Each is the `LOWERING` of its package, which loads on first use."""

from importlib import import_module

from mlir_passes.lowering import Lowering

NAMES = (
    "distribute-subgroups",
    "unroll",
    "arith-to-spirv",
    "spirv-to-llvm",
    "gather-to-linalg",
    "upgrade",
)


def lowering_named(name: str) -> Lowering:
    lowering: Lowering = import_module(f"mlir_passes.{name.replace('-', '_')}").LOWERING
    return lowering
