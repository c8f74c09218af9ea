"""Fuzzes the Python code with atheris. Usage: fuzz/run.py TARGET FOLDER SECONDS"""

import random
import re
import signal
import sys
import traceback
import zlib
from importlib import import_module
from pathlib import Path

import atheris
from seeds import MAX_BYTES, ROOT, write_seeds

# For each target: its property in tests/support/properties.py, the packages whose coverage guides
# the search, and the words of which a seed must have one.
TARGETS = {
    "analysis": ("edits_match_a_fresh_analysis", ["mlir_ir"], [""]),
    "formatter": ("formatting_does_no_harm", ["mlir_analyzer"], [""]),
    "lowerings": (
        "lowerings_give_valid_text",
        ["mlir_passes"],
        ["= arith.", "spirv.", "xegpu.", "tensor.gather"],
    ),
}
CPU_SECONDS = 10
EDGES = ["0", "1", "-1", "2", "3", "7", "8", "16", "64", "?", *map(str, (2**31, 2**63 - 1, 2**64))]
TYPES = ["i1", "i4", "i8", "i64", "i128", "i0", "si8", "ui32", "index", "f16", "bf16", "f64", "f80"]
SWAPS = [
    (r"(?<![%a-wyz\d])\d+", EDGES),
    (r"(?<![%a-wyz])(?:[su]?i\d+|b?f\d+|index\b)", [*TYPES, "!other.type"]),
    (r"!?\b[a-z][\w.]*<(?:[^<>]|<[^<>]*>)*>", ["!other.type", "#other.attribute"]),
    (r"(?<== )[a-z]+\.\w+", ["other.op"]),
]


class Hang(BaseException):
    """Not an `Exception`, so that no fault boundary takes it for its own."""


def decoded(data):
    return data.decode(errors="surrogateescape")


def mutate(data, max_size, seed):
    """Most changed bytes only break the syntax, so most changes here are of whole tokens."""
    from support.edits import random_edit

    rng, text = random.Random(seed), decoded(data)
    kind = rng.randrange(10)
    if kind == 0:
        return atheris.Mutate(data, max_size)
    pattern, choices = rng.choice(SWAPS)
    if kind < 6 and (found := list(re.finditer(pattern, text))):
        match, new = rng.choice(found), rng.choice(choices)
        if kind < 4:  # Changing every copy tends to keep a program valid.
            text = re.sub(pattern, lambda it: new if it[0] == match[0] else it[0], text)
        else:
            text = text[: match.start()] + new + text[match.end() :]
    else:
        start, end, new = random_edit(text, rng)
        text = text[:start] + new + text[end:]
    return text.encode(errors="surrogateescape")[:max_size]


def keep(folder, data, error):
    """Saves the shortest input for each kind of failure, with its traceback."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    what = str(error).partition("\n")[0] if isinstance(error, AssertionError) else ""
    what = re.sub(r"[%@^]\S+|\S*\d\S*", "", what)
    kind = re.sub(r"\W+", "-", f"{type(error).__name__} {frame.name} {what}")[:150]
    path = folder / f"{kind}.mlir"
    if not path.exists() or len(data) < path.stat().st_size:
        path.write_bytes(data)
        report = "".join(traceback.format_exception(error))
        path.with_suffix(".txt").write_text(report, errors="backslashreplace")


def hang(*_):
    raise Hang


def main(target, folder, seconds):
    name, packages, words = TARGETS[target]
    corpus, failures = Path(folder, "corpus"), Path(folder, "failures")
    write_seeds(corpus, words)
    failures.mkdir(exist_ok=True)
    sys.path.append(str(ROOT / "tests"))

    def run(data):
        signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
        try:
            check(decoded(data), random.Random(zlib.crc32(data)))
        except (Exception, Hang) as error:  # noqa: BLE001
            keep(failures, data, error)
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    signal.signal(signal.SIGVTALRM, hang)
    flags = [f"-max_total_time={seconds}", f"-max_len={MAX_BYTES}", f"-artifact_prefix={failures}/"]
    # Dialects and lowerings are imported on first use, so the whole run is inside the hook.
    with atheris.instrument_imports(include=packages):
        check = getattr(import_module("support.properties"), name)
        atheris.Setup([sys.argv[0], str(corpus), *flags], run, custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
