"""Writes each section of the tests and examples as a file, for a fuzzer to start from."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
MAX_BYTES = 4096
_FILES = ("tests/verify/*/*.mlir", "tests/passes/**/*.mlir", "examples/*.mlir", "docs/**/*.md")


def write_seeds(folder, words=("",)):
    """Only the sections that hold one of the words."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in (path for pattern in _FILES for path in ROOT.glob(pattern)):
        text = path.read_text()
        if path.suffix == ".md":
            sections = re.findall(r"```mlir.*\n((?s:.*?))```", text)
        else:
            sections = text.split("// -----\n")
        for index, section in enumerate(sections):
            section = re.sub(r"(?m)^ *// *(\^|error ).*\n", "", section)
            if len(section) < MAX_BYTES and any(word in section for word in words):
                (folder / f"{path.parent.name}-{path.stem}-{index}").write_text(section)


if __name__ == "__main__":
    write_seeds(Path(sys.argv[1]))
