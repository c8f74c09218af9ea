"""The lints on XeGPU ops."""
