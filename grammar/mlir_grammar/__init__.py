"""The tree-sitter grammar for MLIR."""
