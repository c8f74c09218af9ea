#!/bin/sh
# Usage: fuzz/scanner.sh FOLDER SECONDS
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
python=$root/.venv/bin/python
mkdir -p "$1/failures" && cd "$1"

# The tree-sitter runtime must be built with the sanitizers too. The binding's sdist has its source.
if ! [ -d runtime ]; then
  "$python" -m pip download --quiet --no-deps --no-binary tree-sitter "tree-sitter==0.27.*"
  mkdir runtime && tar -xf tree_sitter-*.tar.gz -C runtime --strip-components 1
fi
lib=runtime/tree_sitter/core/lib
"${CC:-clang}" -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
  -I "$root/grammar/src" -I "$root/grammar/mlir_grammar" -I $lib/include -I $lib/src -o fuzzer \
  $lib/src/lib.c "$root/grammar/src/parser.c" "$root/grammar/src/scanner.c" "$root/fuzz/scanner.c"

"$python" "$root/fuzz/seeds.py" corpus
exec ./fuzzer corpus -max_total_time="$2" -max_len=1024 -artifact_prefix=failures/ \
  -fork=1 -ignore_crashes=1 -ignore_timeouts=1 -ignore_ooms=1
