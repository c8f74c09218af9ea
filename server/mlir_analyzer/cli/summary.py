"""The last line of `check`."""

from collections import Counter
from collections.abc import Sequence

from mlir_analyzer.cli.checker import CheckedFile
from mlir_ir.findings import counted

_NOUNS = {"error": "error", "warning": "warning", "info": "note", "hint": "hint"}


def summary(outcomes: Sequence[CheckedFile], would_fix: bool) -> str:
    reports = [each for outcome in outcomes for each in outcome.reports]
    kinds = Counter("expected error" if it.expected else _NOUNS[it.severity] for it in reports)
    failed = sum(outcome.failure is not None for outcome in outcomes)
    fixed = sum(outcome.fixed for outcome in outcomes)

    parts = [counted(kinds["error"], "error") if kinds["error"] else "no errors"]
    others = ("warning", "note", "hint", "expected error")
    parts += [counted(kinds[noun], noun) for noun in others if kinds[noun]]
    sentences = [f"Checked {counted(len(outcomes) - failed, 'file')}: {', '.join(parts)}."]
    if fixed:
        verb = "That is after --fix, which would fix" if would_fix else "Fixed"
        sentences.append(f"{verb} {counted(fixed, 'finding')}.")
    if known := sum(outcome.known for outcome in outcomes):
        sentences.append(f"The baseline holds {counted(known, 'other finding')}.")
    if failed:
        sentences.append(f"{counted(failed, 'file')} could not be checked.")
    return " ".join(sentences) + "\n"
