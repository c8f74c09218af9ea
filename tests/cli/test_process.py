"""How `check` behaves as a process: on a terminal, in a pipe, interrupted, and on many cores."""

import os
import pty
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from mlir_analyzer.cli import workers
from support.cli import BROKEN, CLEAN, COMMAND, check, environment, program, write


def on_terminal(folder, *arguments, **variables):
    ours, theirs = pty.openpty()
    env = environment(TERM="xterm", **variables)
    process = subprocess.Popen(
        [*COMMAND, *arguments], cwd=folder, stdout=theirs, stderr=theirs, env=env
    )
    os.close(theirs)
    shown = b""
    with suppress(OSError):
        while chunk := os.read(ours, 4096):
            shown += chunk
    os.close(ours)
    process.wait()
    return shown.decode()


def test_a_terminal_gets_colour_unless_it_declines(tmp_path):
    write(tmp_path, {"a.mlir": BROKEN})
    assert "\x1b[1;31merror[undefined-value]\x1b[0m" in on_terminal(tmp_path, "check")
    assert "\x1b" not in on_terminal(tmp_path, "check", NO_COLOR="1")


def test_a_long_run_shows_progress_and_then_clears_it(tmp_path):
    write(tmp_path, {"a.mlir": CLEAN})
    shown = on_terminal(tmp_path, "check", "--opt", program(tmp_path, "sleep 1.1"))
    progress = "Checked 1 of 1 files"
    assert shown == f"\r{progress}\r{' ' * len(progress)}\rChecked 1 file: no errors.\r\n"


def test_a_closed_pipe_is_quiet(tmp_path):
    write(tmp_path, {"a.mlir": BROKEN})
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "check"], cwd=tmp_path, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize("count", [1, 4])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_is_quiet_and_leaves_nothing_running(tmp_path, count, number):
    write(tmp_path, {f"{index}.mlir": CLEAN for index in range(count)})
    # The tool holds this pipe open for as long as it lives.
    os.mkfifo(tmp_path / "alive")
    command = [*COMMAND, "check", "--opt", program(tmp_path, "(sleep 15; echo survived) > alive")]
    process = subprocess.Popen(
        command,
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    with open(tmp_path / "alive") as alive:
        process.send_signal(number)
        assert (process.communicate()[1], process.returncode) == (b"", 128 + number)
        assert alive.read() == ""


def test_much_work_is_shared_and_little_is_not(monkeypatch):
    monkeypatch.setattr(workers, "_cores", lambda: 2)
    paths = [str(index) for index in range(20)]

    def processes(overhead):
        done = dict(workers.results(lambda path: (path, os.getpid()), paths, overhead))
        assert sorted(done) == sorted(paths)
        return set(done.values())

    assert processes(1) == {os.getpid()}
    assert os.getpid() not in processes(100_000)


def test_tasks_run_side_by_side_and_one_that_dies_has_no_result():
    here, other, dead = workers.side_by_side([os.getpid, os.getpid, lambda: os._exit(1)])
    assert (here, dead) == (os.getpid(), None)
    assert other not in (here, None)


def test_a_long_file_has_the_findings_of_every_share(tmp_path):
    faulty = (0, 1_234, 3_000, 5_999)
    texts = [(BROKEN if n in faulty else CLEAN).replace("@f", f"@f{n}") for n in range(6_000)]
    write(tmp_path, {"long.mlir": "".join(texts)})
    assert [it["line"] for it in check(cwd=tmp_path)] == [3 * n + 2 for n in faulty]


def test_workers_keep_the_order_of_files(tmp_path):
    files = {f"{index:02}.mlir": BROKEN + "// padding\n" * 100 * index for index in range(30)}
    write(tmp_path, files)
    assert [each["path"] for each in check(cwd=tmp_path)] == list(files)


def test_one_small_file_imports_nothing_slow(tmp_path):
    write(tmp_path, {"a.mlir": CLEAN})
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "check", "a.mlir"]
    log = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    slow = {"pygls", "tomllib", "subprocess", "multiprocessing", "dataclasses"}
    assert "argparse" in imported
    assert not imported & {*slow, "difflib", "importlib.metadata", "mlir_passes"}
