"""Reads the list of `.td` files and include folders that LLVM's CMake rules leave in a build."""

import re
from pathlib import Path

COMMANDS = "tablegen_compile_commands.yml"
# CMake writes these two lines itself and escapes nothing, so the file is not always valid YAML.
_ENTRY = re.compile(r'^\s*filepath: "(.*)"\s+includes: "(.*)"', re.MULTILINE)


def find_build(root: Path) -> Path | None:
    """The latest build of this checkout: in it, or beside it as `../name-build`."""
    lists = [*root.glob(f"*/{COMMANDS}"), *root.glob(f"*build*/*/{COMMANDS}")]
    lists += [root / COMMANDS, root.parent / f"{root.name}-build" / COMMANDS]
    builds = [
        each
        for each in lists
        if each.is_file() and any(it.is_relative_to(root) for it in commands_of(each.parent))
    ]
    return max(builds, key=lambda each: each.stat().st_mtime).parent if builds else None


def commands_of(build: Path) -> dict[Path, list[Path]]:
    """The include folders of each file that the build gives to TableGen, and that still exists."""
    text = (build / COMMANDS).read_text(encoding="utf-8", errors="surrogateescape")
    commands: dict[Path, list[Path]] = {}
    for file, includes in dict.fromkeys(_ENTRY.findall(text)):
        if Path(file).is_file():
            folders = commands.setdefault(Path(file).resolve(), [])
            named = (Path(each).resolve() for each in includes.split(";") if each)
            folders += [each for each in dict.fromkeys(named) if each not in folders]
    return commands
