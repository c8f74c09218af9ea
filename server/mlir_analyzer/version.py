"""What this install calls itself."""

from importlib.metadata import version
from importlib.util import find_spec

_QUICK = (
    "quick build; a release's wheel opens files twice as fast,"
    " as does `MLIR_ANALYZER_COMPILED=1 pip install .`"
)


def described_version() -> str:
    spec = find_spec("mlir_ir.findings")
    interpreted = spec is not None and str(spec.origin).endswith(".py")
    return version("mlir-analyzer") + (f" ({_QUICK})" if interpreted else "")
