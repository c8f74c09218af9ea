"""Chooses the syntax of a new op, so that the text goes on fitting the releases that it did."""

from typing import NamedTuple

from mlir_ir.model.draft import Draft
from mlir_ir.model.form import Form
from mlir_ir.ods.blanking import blank
from mlir_ir.ods.parser.environment import Environment
from mlir_ir.ods.printer import print_op
from mlir_ir.ods.reader import read_form
from mlir_ir.ods.readings import accepts, rereading, stands_for
from mlir_ir.ods.registry import Dialects
from mlir_ir.releases import RELEASES, named
from mlir_passes.rewriter.rewriter import Refusal, Rewriter


class Syntax(NamedTuple):
    """One release's custom syntax, or the generic form."""

    dialects: Dialects
    generic: bool = False


class Syntaxes:
    """To tell which releases a text fits is to read it again, so that waits until it matters."""

    def __init__(self, rewriter: Rewriter) -> None:
        self._rewriter, self._written = rewriter, rewriter.dialects
        accepted = rewriter.document.plans.dialects.accepted
        # The other releases that the text may fit or, once they are `_known`, that it does.
        self._others = [it for it in accepted if it != self._written.release]
        self._known = False

    def of(self, draft: Draft) -> Syntax:
        """The first that all the releases accept. Failing that, the written release's own."""
        written, own = self._written, Syntax(self._written)
        # Some dialects would take the generic form for an op that they do not know.
        if not written.op(draft.name) and any(written.of(it).op(draft.name) for it in RELEASES):
            raise Refusal(f"it needs {draft.name}, which {named(written.release)} lacks")
        if not self._others:
            return own
        outline = draft._replace(regions=[it._replace(lines=()) for it in draft.regions])
        form = _read(outline, own, written)
        accepting = [release for release in self._others if _is_accepted_by(release, form)]
        if accepts(form) and accepting == self._others:
            return own
        others = self._fitting()
        if not accepts(form) and any(it in others for it in accepting):
            reason = form.findings[0].message
            raise Refusal(f"the result would have an error in {named(written.release)}: {reason}")
        if all(it in accepting for it in others):
            return own
        for syntax in (*(Syntax(written.of(it)) for it in others), Syntax(written, generic=True)):
            respelt = _read(outline, syntax, written)
            if _says_the_same(respelt, form) and all(_is_accepted_by(it, respelt) for it in others):
                return syntax
        return own

    def _fitting(self) -> list[str]:
        """There are none if the lowering moves the text to a release that it did not fit."""
        if not self._known:
            fitting = self._rewriter.document.releases()
            self._others = [it for it in self._others if it in fitting]
            if self._written.release not in fitting:
                self._others = []
            self._known = True
        return self._others


def _says_the_same(respelt: Form, form: Form) -> bool:
    """Another release's printer leaves out the operands that it knows by another name."""
    return accepts(respelt) and len(respelt.operands) == len(form.operands)


def _read(draft: Draft, syntax: Syntax, reader: Dialects) -> Form:
    text, _ = blank(print_op(draft, syntax.dialects, generic=syntax.generic))
    return read_form(text, Environment(reader, partial=True))


def _is_accepted_by(release: str, form: Form) -> bool:
    environment = Environment(form.dialects, partial=True)
    return stands_for(rereading(form, environment, "", release), form)
