"""Completion, hover and a warning for the passes that RUN lines give the user's opt tool."""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache
from typing import NamedTuple

from mlir_analyzer.features.completion import Completions
from mlir_analyzer.features.completion.items import Item
from mlir_analyzer.features.hover import Hover
from mlir_analyzer.features.prose.page import Page, code
from mlir_analyzer.lit.pass_words import Word, pass_words
from mlir_analyzer.project.opt import Opt
from mlir_analyzer.project.pass_list import Pass, flags_of, passes_of
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.syntax.edits import TextEdit
from mlir_ir.syntax.source import Source


class Catalogue(NamedTuple):
    """`flags` are all that the tool takes, passes or not."""

    tool: str
    passes: Mapping[str, Pass]
    flags: frozenset[str]


def catalogue_of(opt: Opt) -> Catalogue:
    """Raises OptError."""
    return Catalogue(opt.name, passes_of(opt), flags_of(opt))


def misspelt_passes(source: Source, catalogue: Catalogue) -> Iterator[Diagnostic]:
    for word in pass_words(source, catalogue.tool):
        is_known = word.name in catalogue.passes or (word.is_flag and word.name in catalogue.flags)
        if word.owner is not None or word.is_loose or is_known:
            continue
        names = catalogue.flags if word.is_flag else frozenset(catalogue.passes)
        if (meant := _meant(word.name, names)) in catalogue.passes:
            message = f"{catalogue.tool} has no pass {word.name}; did you mean {meant}?"
            fix = f"Change to {meant}", TextEdit(word.start, word.end, meant)
            yield Diagnostic(word.start, word.end, "warning", "unknown-pass", message, fix=fix)


@lru_cache(maxsize=256)
def _meant(name: str, names: frozenset[str]) -> str:
    """A slip changes a few letters. With a whole word changed, it is a pass of another build."""
    for match in get_close_matches(name, names, 3):
        same = sum(it.size for it in SequenceMatcher(None, name, match).get_matching_blocks())
        if max(len(name), len(match)) - same <= (2 if len(name) > 7 else 1):
            return match
    return ""


def pass_hover(source: Source, catalogue: Catalogue, offset: int) -> Hover | None:
    word = _word_at(source, catalogue, offset)
    found = catalogue.passes.get(word.owner or word.name) if word else None
    if not word or not found or (word.owner and word.name not in found.options):
        return None
    page = Page()
    if word.owner:
        page.say(f"{code(word.name)}, an option of {code(word.owner)}")
        page.quote(found.options[word.name])
    else:
        page.say(f"{code(word.name)}, a pass of {code(catalogue.tool)}")
        page.quote(found.description)
        if found.options:
            page.facts([("Options", ", ".join(map(code, found.options)))])
    return Hover((word.start, word.end), page)


def pass_completions(source: Source, catalogue: Catalogue, offset: int) -> Completions | None:
    word = _word_at(source, catalogue, offset)
    if word is None:
        return None
    if word.owner is None:
        items = [Item(name, "op", it.description) for name, it in catalogue.passes.items()]
    else:
        options = catalogue.passes.get(word.owner, Pass("", {})).options
        items = [Item(name, "field", description) for name, description in options.items()]
    return Completions((word.start, word.end), items)


def _word_at(source: Source, catalogue: Catalogue, offset: int) -> Word | None:
    words = pass_words(source, catalogue.tool)
    return next((it for it in words if it.start <= offset <= it.end), None)
