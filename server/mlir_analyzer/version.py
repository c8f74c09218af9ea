"""What this install calls itself."""

from importlib.util import find_spec

# pyproject.toml reads it here. Asking the install for it would cost each start 13 ms and 2.5 MB.
VERSION = "0.2.0"
_QUICK = (
    "quick build; a release's wheel opens files twice as fast,"
    " as does `MLIR_ANALYZER_COMPILED=1 pip install .`"
)


def described_version() -> str:
    spec = find_spec("mlir_ir.findings")
    interpreted = spec is not None and str(spec.origin).endswith(".py")
    return VERSION + (f" ({_QUICK})" if interpreted else "")
