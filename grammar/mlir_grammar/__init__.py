"""The tree-sitter grammar for MLIR: `tree_sitter.Language(mlir_grammar.language())`."""

from mlir_grammar._binding import language, outline

# What `outline` numbers the segments by.
KINDS = ("operation", "opening", "reopening", "closing", "label", "alias", "metadata", "marker")

__all__ = ["KINDS", "language", "outline"]
