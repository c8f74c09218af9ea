"""The tree-sitter grammar for MLIR: `tree_sitter.Language(mlir_grammar.language())`."""

from mlir_grammar._binding import language

# Text with this prefix is parsed as a flat list of segments, rather than as the full tree.
OUTLINE = b"\x01"

__all__ = ["OUTLINE", "language"]
