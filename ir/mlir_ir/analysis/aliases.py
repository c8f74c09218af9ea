"""The definitions `#name = attribute` and `!name = type`."""

from __future__ import annotations

import re
from bisect import insort
from collections.abc import Iterator, Mapping
from typing import Final

from mlir_ir.analysis.scope import Section
from mlir_ir.faults import InternalError, guarded
from mlir_ir.findings import Finding, ParseError, Related, Span, UnreadableError
from mlir_ir.model.attributes import LocationAttr, OpaqueAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Region
from mlir_ir.model.term import Term
from mlir_ir.model.types import UNKNOWN
from mlir_ir.ods.parser.locations import aliases_in, plain_location
from mlir_ir.ods.parser.terms import Environment, TermParser
from mlir_ir.ods.readings import cause_of
from mlir_ir.ods.registry import Dialects
from mlir_ir.ods.retired import advice_on
from mlir_ir.releases import PREFERRED, is_older
from mlir_ir.syntax.cursor import COMMENT, STRING, SUFFIX_ID
from mlir_ir.syntax.segments import Segment

_LOCATION = rf"{STRING}|{COMMENT}|\bloc\s*\(\s*(#{SUFFIX_ID})\s*\)"
_name: Final = re.compile(rf"[#!]{SUFFIX_ID}|.", re.ASCII | re.DOTALL).match
_EQUALS: Final = " = "
_UNREAD: Final = OpaqueAttr("", "#")
_NO_USES: Final[Mapping[str, Term | None]] = {}


class Alias:
    """`value` is unknown when the definition cannot be read, so that its users stay quiet."""

    __slots__ = ("_value", "fault", "name", "nested", "region", "section", "segment", "uses")

    def __init__(self, segment: Segment, section: Section, region: Region) -> None:
        self.segment = segment
        self.section = section
        self.region = region
        self.nested = region.parent is not None
        self.name = ""
        self.uses: Mapping[str, Term | None] = _NO_USES
        self.fault: Finding | None = None
        # None for a plain location, until it is asked for.
        self._value: Term | None = None

    @property
    def value(self) -> Term:
        if self._value is None:
            self._value = LocationAttr(self.segment.text[len(self.name) + len(_EQUALS) :])
        return self._value

    @property
    def span(self) -> Span:
        return 0, len(self.name)

    def mentioned(self) -> list[str]:
        """The names of the aliases in its value. Those in a plain location are not in `uses`."""
        value = self.value
        return list(self.uses) or (aliases_in(value.text) if type(value) is LocationAttr else [])

    def enter(self) -> None:
        name = _name(self.segment.piece.text, self.segment.start, self.segment.end)
        assert name
        self.name = name[0]
        self._value = UNKNOWN if self.name[0] == "!" else _UNREAD
        namesakes = self.section.aliases.setdefault(self.name, [self])
        if namesakes[0] is not self:
            insort(namesakes, self, key=lambda alias: alias.segment.order)

    def leave(self) -> None:
        self.section.drop_aliases(self, self.uses)
        self.uses = _NO_USES
        self.section.aliases[self.name].remove(self)
        if not self.section.aliases[self.name]:
            del self.section.aliases[self.name]

    def take_as_location(self) -> bool:
        """A plain location needs no reading: it is valid, whatever the aliases in it stand for."""
        text, start = self.segment.piece.text, self.segment.start + len(self.name)
        plain = plain_location.fullmatch(text, start + len(_EQUALS), self.segment.end)
        if not plain or self.name[0] != "#" or not text.startswith(_EQUALS, start):
            return False
        self._value = self.fault = None
        return True

    def read(self, dialects: Dialects) -> None:
        """As the first release that accepts it does, or else as the first of all."""
        visible = VisibleAliases(self.section, self.segment)
        environment = Environment(dialects, visible, self.section.partial)
        used = environment.used
        self._read_in(environment)
        if self.fault and self.fault.code != "limit-exceeded":
            self._fall_back(environment)
        if used or self.uses:
            self.section.drop_aliases(self, self.uses)
            self.section.use_aliases(self, used)
            self.uses = used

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
        self._value, self.fault = value, fault

    def _read_in(self, environment: Environment) -> None:
        self.fault = None
        self._value = UNKNOWN if self.name[0] == "!" else OpaqueAttr("", self.name)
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
        self._value = parser.type() if self.name[0] == "!" else parser.attribute()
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
        term = self.get(name)
        if term is None:
            raise KeyError(name)
        return term

    def get(self, name: str) -> Term | None:  # type: ignore[override]
        """The inherited one would raise and catch an error for each location further down."""
        namesakes = self._section.aliases.get(name)
        if namesakes and namesakes[0].segment.order < self._segment.order:
            return namesakes[0].value
        return None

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
