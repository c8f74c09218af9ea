"""Explains a type or an attribute."""

from mlir_analyzer.features.hover.constants import constant_facts
from mlir_analyzer.features.hover.descriptors import descriptor_facts, layout_facts
from mlir_analyzer.features.hover.shapes import shape_facts
from mlir_analyzer.features.lookup.descriptors import view_of
from mlir_analyzer.features.prose.glossary import term_meaning
from mlir_analyzer.features.prose.page import Page
from mlir_analyzer.features.prose.xegpu_glossary import TERMS, WORDS
from mlir_ir.dialects.xegpu.layouts import Layout
from mlir_ir.model.attributes import DialectAttr
from mlir_ir.model.term import Term
from mlir_ir.model.types import ShapedType, Type
from mlir_ir.ods.registry import Dialects


def explain_term(page: Page, term: Term, dialects: Dialects) -> None:
    name = getattr(term, "name", "")
    definition = dialects.term(name, isinstance(term, Type))
    if definition and definition.source and not (definition.hooks and term_meaning(name)):
        page.quote(f"{definition.source.summary}\n\n{definition.source.description}")
    else:
        page.say(term_meaning(name))
    if view := view_of(term):
        page.facts(descriptor_facts(view))
    elif isinstance(term, ShapedType):
        page.facts(shape_facts(term))
    elif layout := Layout.of(term):
        page.facts(layout_facts(layout))
    elif isinstance(term, DialectAttr) and name in TERMS and definition and definition.enum:
        case = term.params["value"]
        page.facts([(case, WORDS[case])] if case in WORDS else ())
    else:
        page.facts(constant_facts(term))
