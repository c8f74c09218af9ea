- id: mlir-analyzer
  name: mlir-analyzer check
  description: Report the errors in MLIR files.
  entry: mlir-analyzer check --force-exclude
  language: python
  files: \.(mlir|ttir|ttgir)$
  # It uses every core itself.
  require_serial: true
