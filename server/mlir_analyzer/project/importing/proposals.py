"""Finds formats for the syntax that is in C++, by trying common ones on the project's tests."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mlir_analyzer.project.importing import candidates
from mlir_analyzer.project.importing.memo import Spread
from mlir_analyzer.project.importing.samples import samples_in
from mlir_ir.model.definitions import OpDef
from mlir_ir.ods.format.directives import directive_hook
from mlir_ir.ods.format.elements import CustomDirective
from mlir_ir.ods.given_formats import DIRECTIVE_KEY, directives_in
from mlir_ir.ods.hooks import parses, parses_directive
from mlir_ir.ods.imported import ImportedTables
from mlir_ir.ods.parser.environment import Environment
from mlir_ir.ods.readings import best_form
from mlir_ir.ods.registry import Dialects

# The different texts that must fit a format, and the tested ops that a pattern needs.
_EVIDENCE = 5
# For this many tested ops that fit a pattern, one may be left out of it by name.
_OPS_PER_EXCEPTION = 20
Samples = Mapping[str, Collection[str]]


class Proposal(NamedTuple):
    """`uses` counts the different texts in the tests that the format reads."""

    pattern: str
    syntax: str
    uses: int


class Study(NamedTuple):
    """`unknown` has the dialects that have no table, with the number of tests that use each."""

    proposals: list[Proposal]
    unknown: dict[str, int]


def study(tables: ImportedTables, tests: Sequence[Path], spread: Spread) -> Study:
    dialects, names = Dialects(tables), list(tables.paths)
    unread = {name for dialect in names for name in unread_ops(dialects, dialect)}
    samples: dict[str, dict[str, None]] = {}
    used: Counter[str] = Counter()
    files = list(map(str, tests))
    for found in spread(partial(samples_in, ops=unread), files, "Read {} of {} tests"):
        used.update({name.partition(".")[0] for name, _ in found})
        for name, text in found:
            samples.setdefault(name, {})[text] = None
    tried = spread(
        _Proposer(tables, samples).proposals, names, "Tried formats in {} of {} dialects"
    )
    unknown = {name: count for name, count in used.most_common() if not dialects.knows(name)}
    return Study([proposal for each in tried for proposal in each], unknown)


def is_settled(pattern: str, given: Collection[str]) -> bool:
    """Whether a configuration's formats already speak of what a proposal is for."""
    if directive := DIRECTIVE_KEY.fullmatch(pattern):
        return pattern in given or f"custom<{directive[2]}>" in given
    return any(fnmatchcase(pattern, each) for each in given)


def unread_ops(dialects: Dialects, dialect: str) -> dict[str, OpDef]:
    """The ops with syntax that only C++ can read."""
    ops = filter(None, map(dialects.op, dialects.op_names(dialect)))
    return {op.name: op for op in ops if _is_unread(op)}


def _is_unread(op: OpDef) -> bool:
    if op.hand_written:
        return not parses.one(op)
    return bool(_unknown_directives(op))


def _unknown_directives(op: OpDef) -> list[tuple[str, list[str]]]:
    return [
        (name, arguments)
        for name, arguments in directives_in(op.format or "")
        if not directive_hook(parses_directive, op, CustomDirective(name, []))
    ]


class _Proposer:
    def __init__(self, tables: ImportedTables, samples: Samples) -> None:
        self._tables = tables
        self._formats: dict[str, str] = {}
        self._samples = samples

    def proposals(self, dialect: str) -> list[Proposal]:
        self._formats = {}
        found = [*self._for_dialect(dialect), *self._for_ops(dialect)]
        # An op may have several directives, of which one shows only once another can be read.
        while more := list(self._for_directives(dialect)):
            found += more
        return found

    def _unread(self, dialect: str) -> dict[str, OpDef]:
        return unread_ops(Dialects(self._tables, formats=self._formats), dialect)

    def _with(self, pattern: str, syntax: str) -> Dialects:
        return Dialects(self._tables, formats={**self._formats, pattern: syntax})

    def _for_dialect(self, dialect: str) -> Iterator[Proposal]:
        """One format for all the ops that can take it, if a good share of them is tested."""
        pattern = f"{dialect}.*"
        unread = [name for name, op in self._unread(dialect).items() if op.hand_written]
        for syntax in candidates.FOR_OPS:
            trial = self._with(pattern, syntax)
            taken = [name for name in unread if (op := trial.op(name)) and not op.hand_written]
            tested = [name for name in taken if name in self._samples]
            if len(tested) < max(_EVIDENCE, len(taken) // 4):
                continue
            odd = [name for name in tested if not _uses_read(trial, self._samples[name])]
            if len(odd) <= len(tested) // _OPS_PER_EXCEPTION:
                self._formats |= dict.fromkeys(odd, "")
                yield from self._tried(pattern, [syntax], tested)
                yield from (Proposal(name, "", 0) for name in odd)
                return

    def _for_ops(self, dialect: str) -> Iterator[Proposal]:
        for name, op in self._unread(dialect).items():
            if op.hand_written and len(self._samples.get(name, ())) >= _EVIDENCE:
                # An attribute may have syntax of its own that no test happens to use.
                plain = candidates.FOR_OPS if not op.attributes else ["function-syntax"]
                yield from self._tried(name, plain, [name])

    def _for_directives(self, dialect: str) -> Iterator[Proposal]:
        users: dict[str, list[str]] = {}
        kinds: dict[str, set[tuple[str, ...]]] = {}
        for op in self._unread(dialect).values():
            for name, arguments in _unknown_directives(op):
                users.setdefault(name, []).append(op.name)
                kinds.setdefault(name, set()).add(tuple(_kind(op, each) for each in arguments))
        for name, ops in users.items():
            first, *others = (candidates.FOR_DIRECTIVES.get(it, ()) for it in sorted(kinds[name]))
            options = [syntax for syntax in first if all(syntax in each for each in others)]
            pattern = f"{dialect}.custom<{name}>"
            # Tests in which the directive reads nothing say nothing of what it can read.
            if options and not _uses_read(self._with(pattern, "``"), self._texts(ops)):
                yield from self._tried(pattern, options, ops)

    def _texts(self, ops: Collection[str]) -> list[str]:
        return [text for op in ops for text in self._samples.get(op, ())]

    def _tried(
        self, pattern: str, options: Iterable[str], ops: Collection[str]
    ) -> Iterator[Proposal]:
        """The first option under which no use of the ops has a finding, and enough are read."""
        if pattern in self._formats:
            return
        for syntax in options:
            uses = _uses_read(self._with(pattern, syntax), self._texts(ops))
            if uses >= _EVIDENCE:
                self._formats[pattern] = syntax
                yield Proposal(pattern, syntax, uses)
                return


def _uses_read(dialects: Dialects, texts: Iterable[str]) -> int:
    """None of them, if any is refused."""
    environment, count = Environment(dialects, partial=True), 0
    for text in texts:
        form = best_form(text, environment)
        if form.findings or form.runs_on:
            return 0
        count += form.understood
    return count


def _kind(op: OpDef, argument: str) -> str:
    name = argument.removeprefix("$")
    if argument.startswith("type("):
        return "types"
    if argument.startswith("ref("):
        return "reference"
    if name == "sym_visibility":
        return "visibility"
    groups = {"attribute": op.attributes, "operands": op.operands, "regions": op.regions}
    return next((kind for kind, it in groups.items() if any(f.name == name for f in it)), argument)
