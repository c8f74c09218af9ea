"""Our own words on the ops, types and attributes of the dialects that have a glossary."""

from functools import cache
from importlib import import_module
from types import ModuleType

_GLOSSARIES = {
    "xegpu": "xegpu",
    **dict.fromkeys(("stablehlo", "chlo", "mhlo", "sdy"), "stablehlo"),
    **dict.fromkeys(("tt", "ttg", "ttng"), "triton"),
}


@cache
def _glossary(dialect: str) -> ModuleType | None:
    name = _GLOSSARIES.get(dialect)
    return import_module(f"mlir_analyzer.features.prose.{name}_glossary") if name else None


def op_meaning(name: str) -> str:
    """Empty if there is none."""
    glossary = _glossary(name.partition(".")[0])
    return str(glossary.OPS.get(name, "")) if glossary else ""


def term_meaning(name: str) -> str:
    glossary = _glossary(name.partition(".")[0])
    return str(glossary.TERMS.get(name, "")) if glossary else ""
