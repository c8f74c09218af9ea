"""Times mlir-analyzer beside MLIR's own programs, and checks every answer that it times."""
