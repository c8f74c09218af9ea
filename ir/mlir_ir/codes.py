"""The stable codes of findings. A code names a kind of problem, whichever op has it."""

from typing import Literal, NewType

# A lint declares its own code.
LintCode = NewType("LintCode", str)
FixedCode = Literal[
    # Reading the text
    "syntax-error",
    "unknown-op",
    "unknown-type",
    "unknown-attribute",
    "unknown-keyword",
    "unregistered-op",
    "misspelt-dialect",
    "unfamiliar-syntax",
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
    "unknown-pass",
    # The directives of lit tests
    "misspelt-directive",
    "missing-colon",
    "misplaced-directive",
    "inactive-prefix",
    "unused-prefix",
    "undefined-capture",
    "invalid-pattern",
    "invalid-expectation",
]
Code = FixedCode | LintCode
