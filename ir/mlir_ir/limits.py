"""Sizes past which input is refused. Each is far above anything seen in real files."""

MAX_NESTING = 100
MAX_RESULTS = 65_536
MAX_INTEGER_DIGITS = 4_000
