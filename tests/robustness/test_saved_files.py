"""Files as people save them give the clean file's answers, and are never lost."""

import itertools
import re
import resource
import signal
import subprocess
import sys

import pytest

from support.cli import COMMAND, check, codes, run, write
from support.lowering import lowered
from support.lsp import Client
from support.texts import function

# Each command has one thing to change here.
TEXT = b"""\
// NOTE
func.func @f(%a: i32) -> i32 {
  // NOTE
  %b = arith.addi %a,%a {s = "STRING"} : i32 // NOTE
  %c = "a.b"(%b) : (i32) -> i32
  RETURN %c : i32
}
"""
COMMANDS = {
    "format": (["format"], b"return", (b",%a", b", %a")),
    "lower": (
        ["lower", "arith-to-spirv", "--in-place"],
        b"return",
        (b"%b = arith.addi", b"%b = spirv.IAdd"),
    ),
    "fix": (["check", "--fix", "--unsafe-fixes"], b"retrun", (b"retrun", b"return")),
}
SCRIPTS = "é 漢字 עברית \U0001f600 \u2028\x85".encode()


def mixed(data):
    ends = itertools.cycle([b"\r\n", b"\r", b"\n"])
    return re.sub(b"\n", lambda _: next(ends), data)


WAYS = {
    "clean": lambda data: data,
    "bom": lambda data: b"\xef\xbb\xbf" + data,
    "crlf": lambda data: data.replace(b"\n", b"\r\n"),
    "cr": lambda data: data.replace(b"\n", b"\r"),
    "mixed": mixed,
    "no last newline": lambda data: data.rstrip(),
    "scripts": lambda data: data.replace(b"NOTE", SCRIPTS + b"\f."),
    "stray bytes": lambda data: data.replace(b"NOTE", b"caf\xe9 \xff\xfe\0\xf0\x9f"),
}


def test_the_findings_are_the_same(tmp_path):
    data = TEXT.replace(b"RETURN %c", b"return %d")
    files = {f"é {name}.mlir": way(data) for name, way in WAYS.items()}
    files["tabs.mlir"] = re.sub(b"(?<![/ ]) | (?= )", b"\t", data)
    files["strings.mlir"] = data.replace(b"STRING", SCRIPTS)
    write(tmp_path, files)
    found = {name: [] for name in files}
    for each in check(cwd=tmp_path):
        found[each.pop("path")].append(each)
    assert "undefined-value" in codes(found["tabs.mlir"])
    assert all(each == found["tabs.mlir"] for each in found.values())
    with Client() as client:
        published = [client.open(each.decode(errors="replace")) for each in files.values()]
    assert all(each == published[0] != [] for each in published)


@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_the_lines_that_a_lowering_adds_or_moves_end_as_the_others_do(newline):
    selection = "  spirv.mlir.selection {\n    spirv.Branch ^m\n  ^m:\n    spirv.mlir.merge\n  }"
    text, names = (
        function(f"  %b = arith.remsi %a, %a : i32\n{selection}"),
        "arith-to-spirv,spirv-to-llvm",
    )
    assert lowered(names, text.replace("\n", newline)) == lowered(names, text).replace(
        "\n", newline
    )


@pytest.mark.parametrize("name", COMMANDS)
def test_every_other_byte_the_mode_and_the_link_are_kept(tmp_path, name):
    arguments, word, change = COMMANDS[name]
    data = TEXT.replace(b"RETURN", word).replace(b",%a", b",%a" if name == "format" else b", %a")
    real, link = tmp_path / "the é.txt", tmp_path / "à link.mlir"
    link.symlink_to(real.name)
    for way in WAYS.values():
        real.write_bytes(way(data))
        real.chmod(0o751)
        assert run(*arguments, link.name, cwd=tmp_path).returncode == 0
        assert real.read_bytes() == way(data.replace(*change))
        assert (real.stat().st_mode & 0o777, link.is_symlink()) == (0o751, True)


@pytest.mark.parametrize("name", COMMANDS)
@pytest.mark.parametrize("killed", [False, True], ids=["full disk", "kill"])
def test_a_write_that_stops_halfway_leaves_the_old_file(tmp_path, name, killed):
    """A limit on the size of files fails the write or, if its signal is heeded, ends the run."""
    arguments, word, _ = COMMANDS[name]
    data = TEXT.replace(b"RETURN", word)
    write(tmp_path, {"a.mlir": data})
    heed = "import runpy, signal as s; s.signal(s.SIGXFSZ, s.SIG_DFL); runpy.run_module(%r)"
    command = ["-c", heed % "mlir_analyzer.__main__"] if killed else COMMAND[1:]

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(data) // 2,) * 2)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    done = subprocess.run(
        [sys.executable, "-B", *command, *arguments, "a.mlir"],
        cwd=tmp_path,
        capture_output=True,
        preexec_fn=limit,
    )
    assert (tmp_path / "a.mlir").read_bytes() == data
    if killed:
        assert done.returncode == -signal.SIGXFSZ
    else:
        assert (done.returncode, b"cannot write a.mlir" in done.stderr) == (2, True)
        assert [each.name for each in tmp_path.iterdir()] == ["a.mlir"]
