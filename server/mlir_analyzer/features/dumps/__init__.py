"""What `--mlir-print-ir-after-all` and its relatives write: which pass changed what."""
