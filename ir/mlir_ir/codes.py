"""The stable codes of findings. A code names a kind of problem, whichever op has it."""

from typing import Literal

Code = Literal[
    # Reading the text
    "syntax-error",
    "unknown-op",
    "unknown-type",
    "unknown-attribute",
    "unknown-keyword",
    "unregistered-op",
    "misspelt-dialect",
    "unchecked-dialect",
    "mixed-releases",
    "limit-exceeded",
    "internal-error",
    # Names
    "undefined-value",
    "undefined-block",
    "undefined-symbol",
    "undefined-alias",
    "redefined-value",
    "redefined-block",
    "redefined-symbol",
    "redefined-alias",
    "use-before-definition",
    "use-across-isolation",
    # Structure
    "missing-terminator",
    "misplaced-terminator",
    "wrong-terminator",
    "wrong-parent",
    "invalid-region",
    "invalid-successor",
    "invalid-symbol",
    # One op
    "count-mismatch",
    "type-mismatch",
    "element-type-mismatch",
    "shape-mismatch",
    "rank-mismatch",
    "memory-space-mismatch",
    "out-of-bounds",
    "invalid-type",
    "missing-interface",
    "invalid-operand",
    "invalid-cast",
    "invalid-attribute",
    "missing-attribute",
    "invalid-layout",
    "invalid-cache-hint",
    "invalid-affine-operand",
    # The project's opt tool
    "opt-diagnostic",
    "opt-failure",
    # Lints
    "misspelt-attribute",
    "unsupported-inst-data",
    "unsupported-on-chip",
    "subgroup-count-mismatch",
    "offset-out-of-bounds",
    "unused-result",
]
