"""Chooses among the readings that the releases give of one text."""

from collections.abc import Iterator

from mlir_ir.findings import Finding, span_of
from mlir_ir.model.form import Form
from mlir_ir.ods.differences import agree_on
from mlir_ir.ods.hooks import words_replacement
from mlir_ir.ods.parser.environment import Environment
from mlir_ir.ods.parser.unknown_ops import todays_name
from mlir_ir.ods.reader import read_form, read_label
from mlir_ir.ods.registry import Dialects
from mlir_ir.ods.retired import advice_on, outline
from mlir_ir.releases import PREFERRED, RELEASES, is_older, named

_LONGEST_OUTLINE = 100


def best_form(text: str, environment: Environment, default_dialect: str = "") -> Form:
    """The first reading with no error, or else the one that got furthest."""
    form = read_form(text, environment, default_dialect)
    if not form.findings and (
        form.definition or not environment.dialects.knows(form.name.partition(".")[0])
    ):
        return form
    return _best(form, environment, default_dialect)


def best_label(text: str, environment: Environment) -> Form:
    form = read_label(text, environment)
    for release in environment.dialects.accepted if form.findings else ():
        if not (other := read_label(text, environment.of(release))).findings:
            return other
    return form


def accepts(form: Form) -> bool:
    return not any(it.severity == "error" or it.code == "internal-error" for it in form.findings)


def rereading(form: Form, environment: Environment, default_dialect: str, release: str) -> Form:
    """A form as another release reads it, which is the form itself if the two cannot differ."""
    ours, theirs = form.dialects, form.dialects.of(release)
    if ours is theirs or agree_on(form, default_dialect, ours, theirs):
        return form
    return read_form(form.text, environment.of(release), default_dialect)


def stands_for(other: Form, form: Form) -> bool:
    """Whether another release accepts an op, and does not merely lack the means to judge it."""
    if form.definition and not other.definition:
        return False
    unhooked = other.definition and other.definition.original and not other.hooked
    return accepts(other) and not (unhooked and form.hooked)


def _best(form: Form, environment: Environment, default_dialect: str) -> Form:
    too_large = any(each.code == "limit-exceeded" for each in form.findings)
    if too_large or (form.definition and accepts(form)):
        return form
    accepted = environment.dialects.accepted
    if len(accepted) == 1:
        return _with_cause(form, environment, default_dialect)
    best, aliases = form, dict(form.aliases)
    for other in _others(form, environment, default_dialect):
        aliases.update(other.aliases)
        if other.definition and not best.definition:
            best = other
        if accepts(best):
            continue
        if stands_for(other, best):
            best = other
            break
        if not accepts(other) and _progress(other) > _progress(best):
            best = other
    best.aliases = aliases
    return best


def _others(form: Form, environment: Environment, default_dialect: str) -> Iterator[Form]:
    for release in PREFERRED:
        if (other := rereading(form, environment, default_dialect, release)) is not form:
            yield other


def _progress(form: Form) -> tuple[bool, bool, int]:
    first = next((it for it in form.findings if it.severity == "error"), None)
    reached = span_of(first.at)[0] if first and first.at and not form.understood else 0
    return bool(form.definition and first), form.understood, reached


def _with_cause(form: Form, environment: Environment, default_dialect: str) -> Form:
    """Says so if the pinned release is all that stands against an op."""
    if not form.findings:
        return form
    others = [it for it in _others(form, environment, default_dialect) if it.definition]
    form.aliases = {name: term for it in (*others, form) for name, term in it.aliases.items()}
    fitting = [it for it in others if it.valid and not it.findings and stands_for(it, form)]
    if fitting:
        cause = cause_of(form.release, [it.release for it in fitting])
        form.formerly = next((it for it in fitting if is_older(it.release, form.release)), None)
        today = todays_form(form.formerly, form.dialects) if form.formerly else None
        form.findings = [_explained(each, form, cause, today) for each in form.findings]
    return form


def todays_form(old: Form, dialects: Dialects) -> str | None:
    """What to write in place of an op that only an older release accepts."""
    words = dialects.hook(words_replacement, old.name)
    if today := (words and words(old)) or advice_on(old.name, old.text):
        return today
    before, now = (
        outline(it.format or "") if it else "" for it in (old.definition, dialects.op(old.name))
    )
    changed = now and now != before and len(now) <= _LONGEST_OUTLINE and not old.generic
    return f"it now starts `{old.name} {now}`" if changed else None


def cause_of(pinned: str, fitting: list[str]) -> str:
    """What is to be said of a text that only the `fitting` releases accept."""
    if older := [each for each in fitting if is_older(each, pinned)]:
        last = max(map(RELEASES.index, older))
        return f"was removed in {named(RELEASES[last + 1])}"
    return f"is new in {named(min(fitting, key=RELEASES.index))}"


def _explained(finding: Finding, form: Form, cause: str, today: str | None) -> Finding:
    if form.definition is None and (name := todays_name(form.name, form.dialects)):
        return finding._replace(message=f"{form.name} {cause}; it is now {name}")
    cause += f"; {today}" if today else ""
    if form.definition is None:
        return finding._replace(message=f"{form.name} {cause}", fix=None)
    return finding._replace(message=f"{finding.message} (this form {cause})")
