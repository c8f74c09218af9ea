"""The folders of this checkout that tests read."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
EXAMPLES = ROOT / "examples"
TESTS = ROOT / "tests"
VERIFY = TESTS / "verify"
# The marked files in dialects that mlir-opt has.
UPSTREAM_CASES = [
    it for it in sorted(VERIFY.glob("*/*.mlir")) if it.parent.name not in ("stablehlo", "triton")
]
