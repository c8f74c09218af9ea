"""Sizes past which input is refused. Each is far above anything seen in real files."""

MAX_FILE_BYTES = 2**30
MAX_NESTING = 100
MAX_RESULTS = 65_536
MAX_INTEGER_DIGITS = 4_000
MAX_INTEGER_WIDTH = 2**24 - 1
MAX_AFFINE_DEPTH = 300
# Characters that aliases may add to one type or attribute.
MAX_EXPANSION = 4_000_000
# A dialect's term to which aliases add more than this is kept as written, and is opaque. Debug
# information shares so many parts that valid files would otherwise pass MAX_EXPANSION.
MAX_DIALECT_TERM = 4_000
# What a project's opt tool may take for one file, and may print.
OPT_SECONDS = 20
MAX_OPT_OUTPUT = 2**26
# The tiles that `unroll` may make of one op, and in one run.
MAX_TILES = 16_384
MAX_UNROLLED_OPS = 400_000
