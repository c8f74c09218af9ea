"""Runs the real command."""

import json
import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "mlir_analyzer"]
CLEAN = "func.func @f(%a: i32) -> i32 {\n  return %a : i32\n}\n"
BROKEN = "func.func @f(%a: i32) -> i32 {\n  return %b : i32\n}\n"


def environment(**variables):
    inherited = {key: value for key, value in os.environ.items() if "COLOR" not in key}
    return inherited | variables


def run(*arguments, cwd, given="", **variables):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        cwd=cwd,
        input=given,
        capture_output=True,
        encoding="utf-8",
        env=environment(**variables),
    )


def check(*arguments, cwd, given=""):
    """The findings, as the JSON format has them."""
    done = run("check", "--output-format", "json", *arguments, cwd=cwd, given=given)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


def codes(findings):
    return [each["code"] for each in findings]


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def program(folder, script):
    """An executable shell script, to stand in for a tool."""
    write(folder, {"fake-opt": f"#!/bin/sh\n{script}\n"})
    (folder / "fake-opt").chmod(0o755)
    return folder / "fake-opt"
