"""Text that a table which is not strict lacks. Another release or a fork may well have it."""

from mlir_ir.findings import Finding, ParseError, followed_by
from mlir_ir.model.form import Form

# What says that text was not recognised, as opposed to read and found wrong.
_UNRECOGNISED = frozenset(
    {"syntax-error", "unknown-op", "unknown-type", "unknown-attribute", "unknown-keyword"}
)


def unfamiliar(finding: Finding, dialect: str) -> Finding:
    """A finding as the warning. Its fix is never safe, since the text may be right."""
    advice = f"Another release or a fork of {dialect} may have this, so it is not checked"
    message = followed_by(finding.message, advice)
    fix = finding.fix and finding.fix._replace(safe=False)
    return Finding("unfamiliar-syntax", finding.at, message, "warning", fix=fix)


def softened(error: ParseError, dialect: str) -> Finding:
    """The finding of an error that came up in the syntax of a dialect that is not strict.

    One inside a type or an attribute is left to the dialect of that term.
    """
    finding = error.finding
    own = finding.code in _UNRECOGNISED and not error.in_term
    return unfamiliar(finding, dialect) if own else finding


def refuse_renamed_attribute(form: Form, finding: Finding) -> None:
    """An attribute that is missing may be there under a name that the table does not know."""
    strange = [name for name in form.discardable() if "." not in name]
    if strange and finding.code == "missing-attribute":
        renamed = finding._replace(message=f"{finding.message}, and has none called {strange[0]}")
        raise ParseError(unfamiliar(renamed, form.name.partition(".")[0]))
