import pytest

from mlir_analyzer.project.discovery import discover, workspace_files
from support.cli import write


@pytest.fixture
def tree(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *empty, **files: write(tmp_path, dict.fromkeys(empty, "") | files)


def test_folders_give_their_mlir_files_once_and_in_order(tree, tmp_path):
    tree("b.mlir", "a/k.ttir", "a/j.ttgir", "a.txt", ".venv/x.mlir", "d.mlir/e.mlir")
    (tmp_path / "a" / "loop").symlink_to(tmp_path)
    (tmp_path / ".#b.mlir").symlink_to("an editor's lock")
    found = discover([".", "./b.mlir", "a.txt", "-"])
    assert found == ["-", "a/j.ttgir", "a/k.ttir", "a.txt", "b.mlir", "d.mlir/e.mlir"]


def test_gitignore_is_honoured_as_git_does(tree):
    ignores = {
        ".git/info/exclude": "local.mlir",
        ".gitignore": "\ufeffbuild/\r\n*.out.mlir\r\n/top.mlir\r\n!\r\n",
        "src/.gitignore": "!kept.out.mlir",
    }
    tree("build/a.mlir", "top.mlir", "local.mlir", **ignores)
    tree("src/top.mlir", "src/kept.out.mlir", "src/lost.out.mlir")
    assert discover(["."]) == discover(["src"]) == ["src/kept.out.mlir", "src/top.mlir"]
    assert discover(["build", "top.mlir"]) == ["build/a.mlir", "top.mlir"]


def test_gitignore_does_not_reach_into_a_repository_from_outside(tree):
    tree("inner/.git/HEAD", "inner/a.mlir", **{".gitignore": "*.mlir"})
    assert discover(["inner"]) == ["inner/a.mlir"]


def test_excluded_paths_are_taken_only_when_named(tree):
    settings = {"mlir-analyzer.toml": 'exclude = ["third_party", "*.bad.mlir"]'}
    tree("a.mlir", "x/b.bad.mlir", "third_party/c.mlir", **settings)
    assert discover(["."]) == ["a.mlir"]
    assert discover(["x"]) == []
    named = ["a.mlir", "third_party", "third_party/c.mlir", "x/b.bad.mlir"]
    assert discover(named) == ["a.mlir", "third_party/c.mlir", "x/b.bad.mlir"]
    assert discover(named, force_exclude=True) == ["a.mlir"]


def test_a_workspace_leaves_out_the_same_files_and_survives_a_bad_configuration(tree):
    settings = {
        "mlir-analyzer.toml": 'exclude = ["vendored"]',
        "broken/mlir-analyzer.toml": "exclude = 1",
        ".gitignore": "build/",
    }
    tree("a.mlir", "build/b.mlir", "vendored/c.mlir", "broken/d.mlir", **settings)
    assert list(workspace_files(["."])) == ["a.mlir", "broken/d.mlir"]
