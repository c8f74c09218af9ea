"""The lints on memref ops."""
