"""The full syntax tree, which other editors read."""

import os
import random
import shutil
import subprocess

import pytest
from tree_sitter import Language, Parser, Query, QueryCursor

import mlir_grammar
from support import tools
from support.edits import SNIPPETS, random_edit
from support.paths import ROOT

GRAMMAR = ROOT / "grammar"
LANGUAGE = Language(mlir_grammar.language())
SAMPLE = (GRAMMAR / "test/highlight/kernel.mlir").read_text()


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(GRAMMAR, tmp_path / "tree-sitter-mlir")


def tree_sitter(folder, *arguments):
    command = [tools.require("tree-sitter"), *arguments]
    environment = os.environ | {"XDG_CACHE_HOME": str(folder.parent), "NO_COLOR": "1"}
    run = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


def test_the_corpus_and_the_highlights(copy):
    report = tree_sitter(copy, "test")
    assert "Unclosed region" in report
    assert "kernel.mlir" in report


def test_the_parser_is_generated_from_the_grammar(copy):
    names = ["src/parser.c", "src/grammar.json", "src/node-types.json"]
    for name in names:
        (copy / name).unlink()
    tree_sitter(copy, "generate")
    assert [it for it in names if (copy / it).read_bytes() != (GRAMMAR / it).read_bytes()] == []


@pytest.mark.parametrize("query", sorted(GRAMMAR.glob("queries/*.scm")), ids=lambda it: it.stem)
def test_a_query_compiles_and_matches(query):
    root = Parser(LANGUAGE).parse(SAMPLE.encode()).root_node
    assert QueryCursor(Query(LANGUAGE, query.read_text())).captures(root)


def test_no_text_gives_an_error_node():
    rng, parser, text = random.Random(1), Parser(LANGUAGE), SAMPLE
    for turn in range(1500):
        start, end, new = random_edit(text, rng)
        text = text[:start] + new + text[end:] if turn % 30 else SAMPLE
        noise = "".join(rng.choices([*SNIPPETS, "a.b", "4x", "loc", "/", "\\", "-"], k=20))
        for each in (text, noise):
            assert not parser.parse(each.encode()).root_node.has_error, each
