import re
from pathlib import Path

import pytest

from mlir_analyzer.project.configuration import ConfigurationError
from mlir_analyzer.project.projects import Projects
from mlir_analyzer.project.rules import Rules
from support.cli import BROKEN, CLEAN, check, run, write

FORMAT_1 = Path(__file__).parent / "format_1"


def test_the_nearest_file_with_our_settings_applies(tmp_path):
    files = {
        "pyproject.toml": '[tool.mlir-analyzer]\nignore = ["unknown-op"]',
        "other/pyproject.toml": '[project]\ndependencies = ["mlir-analyzer"]',
        "broken/pyproject.toml": "not = = ours",
        "own/mlir-analyzer.toml": '\ufeffdialects = ["../build/toy.json"]\r\n',
        "own/pyproject.toml": '[tool.mlir-analyzer]\nignore = ["unknown-type"]',
    }
    write(tmp_path, files)

    def configuration(path):
        return Projects().of(str(tmp_path / path)).configuration

    for path in ("a.mlir", "other/deep/a.mlir", "broken/a.mlir"):
        assert configuration(path).rules.ignore == {"unknown-op"}
    assert configuration("own/a.mlir").rules == Rules()
    assert configuration("own/a.mlir").dialects == (str(tmp_path / "build" / "toy.json"),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("dialect = []", "`dialect` is not a key; did you mean `dialects`?"),
        ("zzz = 1", "the keys are mlir-version, dialects, exclude"),
        ('opt = "./run-me"', "cannot name a program to run"),
        ("[tool.mlir-analyzer]", "only a pyproject.toml has"),
        ('dialects = "a.json"', "must be a list of strings"),
        ('ignore = ["unknwn-op"]', "did you mean `unknown-op`?"),
        ('severity.unknown-op = "warn"', "did you mean `warning`?"),
        ("severity.unknown-op = [1]", "is not a severity"),
        ('severity = "error"', "must be a table"),
        ("[severity]\nignore = []", "move it above"),
        ("\nignore = = 1", "line 2"),
        ("ignore = []".encode("utf-16"), "is not UTF-8"),
        ('dialects = ["absent.json"]', "cannot read the table"),
        ('dialects = ["mlir-analyzer.toml"]', "is not JSON"),
    ],
)
def test_a_fault_is_named_with_its_file(tmp_path, text, message):
    write(tmp_path, {"mlir-analyzer.toml": text})
    with pytest.raises(ConfigurationError, match=re.escape(message)) as raised:
        _ = Projects().of(str(tmp_path / "a.mlir")).dialects
    assert str(tmp_path / "mlir-analyzer.toml") in str(raised.value)


def test_a_fault_stops_check(tmp_path):
    write(tmp_path, {"mlir-analyzer.toml": "exlude = []", "a.mlir": CLEAN})
    done = run("check", "a.mlir", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.endswith("did you mean `exclude`?\n")


def test_codes_are_regraded_and_the_command_line_wins(tmp_path):
    settings = 'ignore = ["undefined-value"]\n[severity]\nundefined-value = "warning"'
    write(tmp_path, {"mlir-analyzer.toml": settings, "a.mlir": BROKEN, "other.toml": ""})

    def severities(*flags):
        return [each["severity"] for each in check(*flags, cwd=tmp_path)]

    assert severities() == []
    assert severities("--select", "undefined-value") == ["warning"]
    assert severities("--extend-select", "undefined-value") == ["warning"]
    assert severities("--config", "other.toml") == ["error"]


def test_a_change_to_anything_that_was_consulted_is_noticed(tmp_path):
    write(tmp_path, {"mlir-analyzer.toml": 'dialects = ["toy.json"]'})
    for changed in ("toy.json", "sub/pyproject.toml", "mlir-analyzer.toml"):
        projects = Projects()
        projects.of(str(tmp_path / "sub" / "a.mlir"))
        assert not projects.outdated()
        write(tmp_path, {changed: ""})
        assert projects.outdated()


def test_a_project_of_the_first_release_still_opens():
    """Never make these files again: users have ones like them."""
    found = [(it["path"], it["line"], it["severity"], it["code"]) for it in check(cwd=FORMAT_1)]
    assert found == [
        ("uses.mlir", 3, "error", "invalid-attribute"),
        ("uses.mlir", 5, "warning", "unknown-op"),
    ]
