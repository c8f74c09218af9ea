"""Sizes past which input is refused. Each is far above anything seen in real files."""

MAX_FILE_BYTES = 2**30
FILE_LIMIT = f"the limit of {MAX_FILE_BYTES // 2**20:,} MiB for one file"
MAX_NESTING = 100
# In a dialect's type or attribute.
MAX_BRACKETS = 1_000
MAX_RESULTS = 65_536
# Of the ops that have more results than characters.
MAX_FILE_PACKED_RESULTS = 500_000
MAX_RANK = 200
MAX_INTEGER_DIGITS = 4_000
MAX_INTEGER_WIDTH = 2**24 - 1
MAX_AFFINE_DEPTH = 300
# The values that are followed to learn whether one is an affine dimension or symbol. Each op of a
# chain asks again, so there must be an end. Past it the operand is accepted.
MAX_AFFINE_CHAIN = 100
# Characters that aliases may add to one type or attribute.
MAX_EXPANSION = 4_000_000
# The same for a whole file, where only aliases of more than LONG_ALIAS characters count.
MAX_FILE_EXPANSION = 200_000_000
LONG_ALIAS = 4_000
# A dialect's term to which aliases add more than this is kept as written, and is opaque. Debug
# information shares so many parts that valid files would otherwise pass MAX_EXPANSION.
MAX_DIALECT_TERM = 4_000
# A longer message loses its middle.
MAX_MESSAGE = 2_000
# What a project's opt tool may take for one file, and may print.
OPT_SECONDS = 20
TEST_SECONDS = 300
MAX_OPT_OUTPUT = 2**26
# The tiles that `unroll` may make of one op, and in one run.
MAX_TILES = 16_384
MAX_UNROLLED_OPS = 400_000
