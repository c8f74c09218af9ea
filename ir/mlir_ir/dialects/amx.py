"""The amx dialect of MLIR 22."""

from mlir_ir.dialects.shared.amx import define_tiles

define_tiles("amx")
