"""What the list of passes and the editor say about one run."""

from mlir_analyzer.features.dumps.copies import Tree
from mlir_analyzer.features.dumps.history import PassRun


def counts(step: PassRun) -> tuple[str, str]:
    """Its lines and its ops, each as `12 -> 9`, or as one number if there is no change to show."""
    if step.outcome != "changed" or not step.before or not step.after:
        lines, ops = _size(step.tree)
        return str(lines), str(ops)
    before, after = _size(step.before), _size(step.after)
    return f"{before[0]} -> {after[0]}", f"{before[1]} -> {after[1]}"


def offer(step: PassRun) -> str:
    """The text over a banner in the editor."""
    if step.outcome != "changed":
        return f"{step.banner.label}: {note(step)}"
    lines, ops = (count.replace("->", "\u2192") for count in counts(step))
    remarks = f", {note(step)}" if note(step) else ""
    return f"Show what {step.banner.label} changed ({lines} lines, {ops} ops{remarks})"


def run_name(step: PassRun) -> str:
    return f"{step.banner.label}:{step.number}"


def note(step: PassRun) -> str:
    missing = "no later copy" if step.banner.before else "first copy"
    notes = {
        "changed": "compared in part" if step.partial else "",
        "unchanged": "no change",
        "unknown": missing,
    }
    return ", ".join(filter(None, ["failed" * step.banner.failed, notes[step.outcome]]))


def _size(tree: Tree) -> tuple[int, int]:
    lines = tree.lines()
    return sum(it.text.count("\n") + 1 for it in lines), sum(it.starts_op for it in lines)
