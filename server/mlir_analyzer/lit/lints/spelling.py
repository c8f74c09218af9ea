"""Comments that are meant as directives, and that lit or FileCheck would pass over."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from mlir_analyzer.lit.checks import (
    LITERAL,
    SUFFIX,
    SUFFIXES,
    checks_in,
    read_check,
    stem_of,
)
from mlir_analyzer.lit.invocations import DEFAULT_PREFIX, Prefixes, Script
from mlir_analyzer.lit.lints.faults import Fault, warning
from mlir_analyzer.lit.lints.prose import is_code, is_deliberate, is_sentence
from mlir_ir.findings import Finding, Fix, nearest
from mlir_ir.slips import only_slip, slips_of
from mlir_ir.syntax.directives import Comments, Directive
from mlir_ir.syntax.source import Source

_AFTER_KEYWORD = re.compile(r"(?P<modifier>\{\w*\})?(?P<gap>[ \t]*)(?P<mark>[:;\uff1a]?)").match
_MODIFIER_FIRST = re.compile(f"({LITERAL})({SUFFIX}):").match
_PREFIX_OPTION = re.compile(r"-check-prefix(?:es)?[= ]+[\"']?([\w,-]+)").findall
_RUN = "RUN"
_NOT_RUN = "so lit does not run this line"
_IGNORED = "so FileCheck passes over this line"


class _Stray(NamedTuple):
    """A comment in the shape of a directive. Unless it is `evident`, it may be prose."""

    fault: Fault
    evident: bool


class _Survey(NamedTuple):
    # Each after the prefix that it is meant to have.
    slips: list[tuple[str, Fault]]
    # By prefix.
    strays: dict[str, list[_Stray]]
    # The prefixes of RUN lines that are switched off, or that an `%if` leaves out.
    parked: set[str]


class Spelling:
    """`used` are the prefixes that have a directive."""

    def __init__(self, source: Source, script: Script, used: set[str]) -> None:
        self._source, self._prefixes = source, script.prefixes
        self.slips: list[Fault] = []
        self._strays: dict[str, list[_Stray]] = {}
        surveys = list(filter(None, source.comments.noted(survey_of, self._prefixes)))
        parked = {prefix for each in surveys for prefix in each.parked}
        reported: set[str] = set()
        # With no RUN line, the prefixes are those of some other test.
        is_test = bool(source.comments.having("lit"))
        for each in surveys:
            for prefix, fault in each.slips:
                # If no directive is right, the slip is likelier to be in the RUN line.
                repeated = prefix not in used and prefix in reported
                if prefix == _RUN or (is_test and not repeated):
                    self.slips.append(fault)
                    reported.add(prefix)
            for prefix, strays in each.strays.items() if script.complete else ():
                if prefix not in parked:
                    self._strays.setdefault(prefix, []).extend(strays)

    def inactive_prefixes(self) -> Iterator[Fault]:
        """Each is reported once. What may be prose counts only between two directives."""
        for strays in self._strays.values():
            if fault := next((each.fault for each in strays if self._is_meant(each)), None):
                yield fault

    def _is_meant(self, stray: _Stray) -> bool:
        source = self._source
        line, column = source.position(source.comment_start(stray.fault.group, stray.fault.number))
        if source.line(line).count('"', 0, column) % 2:
            return False
        around = (read_check(source.line(it), self._prefixes) for it in (line - 1, line + 1))
        return stray.evident or all(around)


def survey_of(group: Comments, prefixes: Prefixes) -> _Survey | None:
    survey, checks = _Survey([], {}, set()), checks_in(group, prefixes)
    lit = dict(group.directives("lit"))
    for number, text in enumerate(group.texts):
        if number not in checks and ("-check-" in text or number not in lit):
            survey.parked.update(_parked(text))
    for number, directive in group.directives("check"):
        if number in checks or number in lit:
            continue
        if finding := _run_slip(directive):
            survey.slips.append((_RUN, Fault(group, number, finding)))
        elif directive.keyword in prefixes.comments:
            continue
        elif slip := _slip(directive, prefixes.checks):
            survey.slips.append((slip[0], Fault(group, number, slip[1])))
        elif stray := _stray(directive, prefixes.checks):
            strays = survey.strays.setdefault(stem_of(directive.keyword), [])
            strays.append(_Stray(Fault(group, number, stray[0]), stray[1]))
    return survey if any(survey) else None


def _parked(comment: str) -> list[str]:
    if "-check-" not in comment and "FileCheck" not in comment:
        return []
    named = [name for each in _PREFIX_OPTION(comment) for name in each.split(",")]
    return named or ([DEFAULT_PREFIX] if re.search(r"\| *FileCheck", comment) else [])


def _run_slip(directive: Directive) -> Finding | None:
    _, start, word, rest = directive
    after = _AFTER_KEYWORD(rest)
    if not after or " %s" not in rest or sorted(word.upper()) != sorted(_RUN):
        return None
    if word == _RUN:
        return _missing_colon(directive, after, _NOT_RUN)
    message = f"`{word}` is not a directive, {_NOT_RUN}; did you mean RUN?"
    return warning("misspelt-directive", (start, start + 3), message, Fix("Change to RUN", _RUN))


def _slip(directive: Directive, prefixes: tuple[str, ...]) -> tuple[str, Finding] | None:
    _, start, word, rest = directive
    after, end = _AFTER_KEYWORD(rest), start + len(word)
    assert after
    pattern, modifier, stem = rest[after.end() :], after["modifier"] or "", stem_of(word)
    if stem in prefixes and modifier and not re.fullmatch(LITERAL, modifier):
        message = f"the only modifier is `{{LITERAL}}`, {_IGNORED}"
        fix = Fix("Change to {LITERAL}", "{LITERAL}")
        return stem, warning("misspelt-directive", (end, end + len(modifier)), message, fix)
    if word in prefixes and (swapped := _MODIFIER_FIRST(rest)):
        ordered = word + swapped[2] + swapped[1]
        message = f"the modifier must come last, {_IGNORED}; did you mean {ordered}?"
        fix = Fix(f"Change to {ordered}", ordered)
        return word, warning("misspelt-directive", (start, end + swapped.end(2)), message, fix)
    if stem in prefixes:
        plain = word != stem or (DEFAULT_PREFIX in stem and len(pattern.split()) == 1)
        meant = is_code(pattern) or ((plain or after["mark"]) and not is_sentence(pattern))
        return (stem, _missing_colon(directive, after, _IGNORED)) if meant else None
    if after["mark"] != ":" or is_deliberate(word) or not (right := _meant(word, prefixes)):
        return None
    if right in prefixes and not word.isupper() and not is_code(pattern):
        return None
    message = f"`{word}` is not a directive, {_IGNORED}; did you mean {right}?"
    prefix = max((each for each in prefixes if right.startswith(each)), key=len)
    written = prefix if right.endswith("-COUNT-n") else right
    fix = Fix(f"Change to {written}", written)
    return prefix, warning("misspelt-directive", (start, end), message, fix)


def _missing_colon(directive: Directive, after: re.Match[str], outcome: str) -> Finding:
    _, start, word, _ = directive
    end = start + len(word)
    gap = end + after.start("gap")
    at = gap, end + after.end() if after["mark"] else gap
    fix = Fix(f"Write {word}:", ":", at)
    message = f"no colon comes right after `{word}`, {outcome}"
    return warning("missing-colon", (start, end), message, fix)


@lru_cache(maxsize=256)
def _meant(word: str, prefixes: tuple[str, ...]) -> str | None:
    """The directive that a word is a slip for."""
    plain = word.upper().replace("_", "-")
    if "-LITERAL" in plain:
        bare = _meant(plain.replace("-LITERAL", ""), prefixes)
        return bare and f"{bare}{{LITERAL}}"
    for prefix in sorted(prefixes, key=len, reverse=True):
        own = prefix.upper().replace("_", "-")
        if plain == own:
            return prefix
        if plain.startswith(own) and (suffix := _meant_suffix(plain[len(own) :].strip("-"))):
            return f"{prefix}-{suffix}"
        if stem_of(plain) != plain and stem_of(plain) == own:
            return prefix + plain[len(own) :]
        for suffix in SUFFIXES:
            if own.partition("-")[2] and plain == own.replace("-", f"-{suffix}-", 1):
                return f"{prefix}-{suffix}"
    stem = stem_of(word)
    # `CHECK1` and `CHECK2` are two prefixes, and not a slip.
    rivals = [it for it in prefixes if re.sub(r"\d", "", it) != re.sub(r"\d", "", stem)]
    match = only_slip(stem, rivals) or only_slip(stem.upper(), rivals)
    return match + word[len(stem) :] if match else None


def _meant_suffix(text: str) -> str | None:
    if count := re.fullmatch(r"(?:COUNT|CUONT|CONUT|COUN|CONT)-?(\d*)", text):
        return f"COUNT-{count[1] if count[1].strip('0') else 'n'}"
    first, _, second = text.partition("-")
    if first in SUFFIXES and (not second or second in SUFFIXES):
        return "NOT" if second == "NOT" else first
    near = [each for each in SUFFIXES if text in slips_of(each)]
    return nearest(text, near) or next(iter(near), None)


def _stray(directive: Directive, prefixes: tuple[str, ...]) -> tuple[Finding, bool] | None:
    _, start, word, rest = directive
    stem = stem_of(word)
    if not rest.startswith((":", "{LITERAL}:")) or is_deliberate(stem):
        return None
    pattern = rest.partition(":")[2]
    if word == stem and (not word.isupper() or not pattern.strip()):
        return None
    if word == stem and DEFAULT_PREFIX not in word and is_sentence(pattern):
        return None
    evident = word != stem or DEFAULT_PREFIX in word or "{{" in pattern or "[[" in pattern
    message = f"no RUN line gives FileCheck the prefix {stem}, so its directives check nothing"
    return warning("inactive-prefix", (start, start + len(stem)), message), evident
