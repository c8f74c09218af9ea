from support.cli import CLEAN, run, write

UNTIDY = CLEAN.replace("  return", "return")


def test_files_are_rewritten_with_their_bytes_modes_and_links(tmp_path):
    def content(text):
        return b"\xef\xbb\xbf// \xff\r\n" + text.replace("\n", "\r\n").encode()

    write(tmp_path, {"real/é a.txt": content(UNTIDY), "ir/clean.mlir": CLEAN})
    real, link = tmp_path / "real/é a.txt", tmp_path / "ir/link.mlir"
    real.chmod(0o640)
    link.symlink_to(real)
    untouched = (tmp_path / "ir/clean.mlir").stat()
    assert run("format", cwd=tmp_path).returncode == 0
    assert real.read_bytes() == content(CLEAN)
    assert (real.stat().st_mode & 0o777, link.is_symlink()) == (0o640, True)
    assert (tmp_path / "ir/clean.mlir").stat().st_ino == untouched.st_ino


def test_check_and_diff_change_nothing(tmp_path):
    write(tmp_path, {"a.mlir": UNTIDY, "b.mlir": CLEAN})
    checked, diffed = (run("format", flag, cwd=tmp_path) for flag in ("--check", "--diff"))
    assert (checked.returncode, checked.stdout) == (1, "a.mlir\n")
    assert diffed.returncode == 1
    assert "-return %a : i32\n+  return %a : i32\n" in diffed.stdout
    assert (tmp_path / "a.mlir").read_text() == UNTIDY
    assert run("format", "--check", "b.mlir", cwd=tmp_path).returncode == 0


def test_standard_input(tmp_path):
    assert run("format", "-", cwd=tmp_path, given=UNTIDY).stdout == CLEAN


def test_an_unreadable_file_does_not_stop_the_others(tmp_path):
    write(tmp_path, {"b.mlir": UNTIDY})
    done = run("format", "a.mlir", "b.mlir", cwd=tmp_path)
    assert done.returncode == 2
    assert "cannot read a.mlir" in done.stderr
    assert (tmp_path / "b.mlir").read_text() == CLEAN


def test_a_merge_conflict_is_left_alone_and_named(tmp_path):
    text = "module {\n<<<<<<< HEAD\na.b\n=======\na.c\n>>>>>>> feature/x-y\n}\n"
    write(tmp_path, {"a.mlir": text})
    done = run("format", cwd=tmp_path)
    assert (done.returncode, (tmp_path / "a.mlir").read_text()) == (2, text)
    assert "a.mlir:2: not formatted, since it has a merge conflict" in done.stderr
