"""Every hand-written rule is tested, and none depends on which other dialects are loaded."""

from support import hooks
from support.paths import TESTS

MARKED = [*sorted(TESTS.glob("verify/**/*.mlir")), TESTS / "dialects/stablehlo_gather.mlir"]


def test_every_rule_fires_in_a_marked_file():
    fired = hooks.ask(hooks.rules_fired, *MARKED)
    assert len(fired) > 300
    assert [rule for rule, did in fired.items() if not did] == []


def test_a_dialect_has_the_same_hooks_alone_as_among_the_others():
    pictures = hooks.ask(hooks.hooks_alone_and_together)
    assert "verifies linalg.LinalgOp" in pictures["linalg"][0]
    for dialect, (alone, together) in pictures.items():
        assert alone == together, dialect


def test_an_imported_dialect_has_the_same_hooks_whatever_else_is_loaded():
    assert hooks.ask(hooks.shared_names_of_dialect_modules) == []
