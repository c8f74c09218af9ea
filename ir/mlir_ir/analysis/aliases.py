"""Reads the definitions of aliases, and finds the one that a name means."""

import re
from bisect import insort
from collections.abc import Iterator, Mapping
from typing import Final

from mlir_ir.faults import InternalError, guarded
from mlir_ir.findings import Finding, ParseError, UnreadableError, defined_at
from mlir_ir.model.attributes import LocationAttr, OpaqueAttr
from mlir_ir.model.form import Form
from mlir_ir.model.section import EQUALS, NO_USES, Alias, Section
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
_is_plain_location: Final = plain_location.fullmatch
_UNREAD: Final = OpaqueAttr("", "#")


def mentioned_by(alias: Alias) -> list[str]:
    """The names of the aliases in its value. Those in a plain location are not in `uses`."""
    value = alias.value
    return list(alias.uses) or (aliases_in(value.text) if type(value) is LocationAttr else [])


def enter_alias(alias: Alias) -> None:
    segment = alias.segment
    name = _name(segment.piece.text, segment.start, segment.end)
    assert name
    alias.name = name[0]
    alias.read = UNKNOWN if alias.name[0] == "!" else _UNREAD
    namesakes = alias.section.aliases.setdefault(alias.name, [alias])
    if namesakes[0] is not alias:
        insort(namesakes, alias, key=lambda each: each.segment.order)


def retract_alias(alias: Alias) -> None:
    section = alias.section
    section.drop_aliases(alias, alias.uses)
    alias.uses = NO_USES
    section.aliases[alias.name].remove(alias)
    if not section.aliases[alias.name]:
        del section.aliases[alias.name]
        section.may_lack_aliases = True


def take_as_location(alias: Alias) -> bool:
    """A plain location needs no reading: it is valid, whatever the aliases in it stand for."""
    text, start = alias.segment.piece.text, alias.segment.start + len(alias.name)
    plain = _is_plain_location(text, start + len(EQUALS), alias.segment.end)
    if not plain or alias.name[0] != "#" or text[start : start + len(EQUALS)] != EQUALS:
        return False
    alias.read = alias.fault = None
    return True


def read_alias(alias: Alias, dialects: Dialects) -> None:
    """As the first release that accepts it does, or else as the first of all."""
    section = alias.section
    environment = Environment(dialects, VisibleAliases(section, alias.segment), section.partial)
    used = environment.used
    _read_in(alias, environment)
    if alias.fault and alias.fault.code != "limit-exceeded":
        _fall_back(alias, environment)
    if used or alias.uses:
        section.drop_aliases(alias, alias.uses)
        section.use_aliases(alias, used)
        alias.uses = used


def _fall_back(alias: Alias, environment: Environment) -> None:
    value, fault = alias.value, alias.fault
    dialects = environment.dialects
    for release in (each for each in PREFERRED if each != dialects.release):
        other = environment.of(release)
        _read_in(alias, other)
        environment.used.update(other.used)
        if alias.fault:
            continue
        if release in dialects.accepted:
            alias.value.release = release if alias.value.exact else ""
            return
        if fault and alias.value.exact:
            cause = cause_of(dialects.release, [release])
            if is_older(release, dialects.release) and (today := advice_on("", alias.value.text)):
                cause += f"; {today}"
            fault = fault._replace(message=f"{fault.message} (this form {cause})")
            break
    alias.read, alias.fault = value, fault


def _read_in(alias: Alias, environment: Environment) -> None:
    alias.fault = None
    alias.read = UNKNOWN if alias.name[0] == "!" else OpaqueAttr("", alias.name)
    try:
        guarded(_read, alias, TermParser(alias.segment.text, environment))
    except (ParseError, InternalError) as error:
        alias.fault = error.finding
    except UnreadableError:
        pass


def _read(alias: Alias, parser: TermParser) -> None:
    parser.advance()
    parser.expect("=")
    alias.read = parser.type() if alias.name[0] == "!" else parser.attribute()
    if parser.token:
        parser.expected("an op or another alias")


def alias_findings(alias: Alias) -> list[Finding]:
    name, first = alias.name, alias.section.aliases[alias.name][0]
    found = []
    if alias.nested:
        found.append(Finding("syntax-error", None, "an alias can only be defined outside every op"))
    elif "." in name or len(name) == 1:
        found.append(Finding("syntax-error", None, "an alias needs a name without a dot"))
    elif first is not alias and not alias.section.partial:
        related, message = defined_at(first, "first defined here"), f"{name} is already defined"
        found.append(Finding("redefined-alias", None, message, related=related))
    return [*found, alias.fault] if alias.fault else found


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
        if namesakes and namesakes[0].segment.precedes(self._segment):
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
    if (
        not section.may_lack_aliases
        or all(name in section.aliases for name in form.aliases)
        or section.partial
        or not form.understood
    ):
        return []
    return [
        Finding("undefined-alias", match.span(1), f"{match[1]} is not defined")
        for match in re.finditer(_LOCATION, form.text)
        if match[1] in form.aliases and match[1] not in section.aliases
    ]
