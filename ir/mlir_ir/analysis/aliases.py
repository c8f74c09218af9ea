"""The definitions `#name = attribute` and `!name = type`."""

from __future__ import annotations

import re
from bisect import insort
from collections.abc import Iterator, Mapping

from mlir_ir.analysis.scope import Section
from mlir_ir.faults import InternalError, guarded
from mlir_ir.findings import Finding, ParseError, Related, Span, UnreadableError
from mlir_ir.model.attributes import OpaqueAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Region
from mlir_ir.model.term import Term
from mlir_ir.model.types import UNKNOWN
from mlir_ir.ods.parser.terms import Environment, TermParser
from mlir_ir.ods.readings import cause_of
from mlir_ir.ods.registry import Dialects
from mlir_ir.ods.retired import advice_on
from mlir_ir.releases import PREFERRED, is_older
from mlir_ir.syntax.cursor import COMMENT, STRING, SUFFIX_ID, Cursor
from mlir_ir.syntax.segments import Segment

_LOCATION = rf"{STRING}|{COMMENT}|\bloc\s*\(\s*(#{SUFFIX_ID})\s*\)"


class Alias:
    """`value` is unknown when the definition cannot be read, so that its users stay quiet."""

    __slots__ = ("fault", "name", "nested", "region", "section", "segment", "uses", "value")

    value: Term

    def __init__(self, segment: Segment, section: Section, region: Region) -> None:
        self.segment = segment
        self.section = section
        self.region = region
        self.nested = region.parent is not None
        self.name = ""
        self.uses: Mapping[str, Term | None] = {}
        self.fault: Finding | None = None

    @property
    def span(self) -> Span:
        return 0, len(self.name)

    def enter(self) -> None:
        self.name = Cursor(self.segment.text).token
        self.value = UNKNOWN if self.name[0] == "!" else OpaqueAttr("", self.name)
        namesakes = self.section.aliases.setdefault(self.name, [])
        insort(namesakes, self, key=lambda alias: alias.segment.order)

    def leave(self) -> None:
        self.section.aliases[self.name].remove(self)
        if not self.section.aliases[self.name]:
            del self.section.aliases[self.name]

    def read(self, dialects: Dialects) -> None:
        """As the first release that accepts it does, or else as the first of all."""
        visible = VisibleAliases(self.section, self.segment)
        environment = Environment(dialects, visible, self.section.partial)
        self.uses = environment.used
        self._read_in(environment)
        if self.fault and self.fault.code != "limit-exceeded":
            self._fall_back(environment)

    def _fall_back(self, environment: Environment) -> None:
        value, fault = self.value, self.fault
        dialects = environment.dialects
        for release in (each for each in PREFERRED if each != dialects.release):
            other = environment.of(release)
            self._read_in(other)
            environment.used.update(other.used)
            if self.fault:
                continue
            if release in dialects.accepted:
                self.value.release = release if self.value.exact else ""
                return
            if fault and self.value.exact:
                cause = cause_of(dialects.release, [release])
                if is_older(release, dialects.release) and (
                    today := advice_on("", self.value.text)
                ):
                    cause += f"; {today}"
                fault = fault._replace(message=f"{fault.message} (this form {cause})")
                break
        self.value, self.fault = value, fault

    def _read_in(self, environment: Environment) -> None:
        self.fault = None
        self.value = UNKNOWN if self.name[0] == "!" else OpaqueAttr("", self.name)
        parser = TermParser(self.segment.text, environment)
        try:
            guarded(self._read, parser)
        except (ParseError, InternalError) as error:
            self.fault = error.finding
        except UnreadableError:
            pass

    def _read(self, parser: TermParser) -> None:
        parser.advance()
        parser.expect("=")
        self.value = parser.type() if self.name[0] == "!" else parser.attribute()
        if parser.token:
            parser.expected("an op or another alias")

    def findings(self) -> Iterator[Finding]:
        first = self.section.aliases[self.name][0]
        if self.nested:
            yield Finding("syntax-error", None, "an alias can only be defined outside every op")
        elif "." in self.name or len(self.name) == 1:
            yield Finding("syntax-error", None, "an alias needs a name without a dot")
        elif first is not self and not self.section.partial:
            related = Related(first, "first defined here")
            yield Finding(
                "redefined-alias", None, f"{self.name} is already defined", "error", related
            )
        if self.fault:
            yield self.fault


class VisibleAliases(Mapping[str, Term]):
    """The aliases that are defined before a segment."""

    __slots__ = ("_section", "_segment")

    def __init__(self, section: Section, segment: Segment) -> None:
        self._section = section
        self._segment = segment

    def __getitem__(self, name: str) -> Term:
        alias = self._section.aliases[name][0]
        if alias.segment.order >= self._segment.order:
            raise KeyError(name)
        return alias.value

    def __iter__(self) -> Iterator[str]:
        return (name for name in self._section.aliases if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def agree_with(self, uses: Mapping[str, Term | None]) -> bool:
        """Whether the aliases still stand for what they did when some text was read."""
        for name, then in uses.items():
            now = self.get(name)
            if now is not then and (now is None or then is None or now.text != then.text):
                return False
        return True


def undefined_locations(form: Form, section: Section) -> list[Finding]:
    """Unlike other aliases, the one in `loc(#name)` may be defined anywhere in the section."""
    missing = {name for name in form.aliases if name not in section.aliases}
    if not missing or section.partial or not form.understood:
        return []
    return [
        Finding("undefined-alias", match.span(1), f"{match[1]} is not defined")
        for match in re.finditer(_LOCATION, form.text)
        if match[1] in missing
    ]
