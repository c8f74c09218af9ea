"""The mlir-analyzer command."""
