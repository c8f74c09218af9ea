"""The rules of interfaces that ops of many dialects implement."""

from collections.abc import Iterator

from mlir_ir.dialects.shared import shorthands  # noqa: F401
from mlir_ir.dialects.shared.calls import signature_of
from mlir_ir.dialects.shared.functions import VISIBILITIES, parse_function
from mlir_ir.dialects.shared.regions import entry_block, is_absent, is_inside
from mlir_ir.dialects.shared.slices import slice_lists_fault
from mlir_ir.dialects.shared.symbols import name_of
from mlir_ir.dialects.shared.type_lists import types_match
from mlir_ir.findings import Finding, Fix, Related, counted
from mlir_ir.model.attributes import ArrayAttr, Attribute, DictionaryAttr, StringAttr, integers
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import Type
from mlir_ir.ods.hooks import Context, judges_parameter, parses, verifies, verifies_in_context
from mlir_ir.ods.registry import Dialects

# Other functions, such as llvm.func, may be public without a body.
_DECLARED_WITHOUT_BODY = frozenset(
    ("func.func", "async.func", "shape.func", "ml_program.func", "ml_program.subgraph")
)
# Their entry blocks have further arguments after the function's own.
_WITH_ATTRIBUTIONS = frozenset(("gpu.func",))


def _has_empty_braces(op: Operation) -> bool:
    """Functions with a syntax of their own, such as llvm.func, take `{}` for a declaration."""
    form = op.form
    if form.generic or parses.one(form.definition) is not parse_function:
        return False
    return is_absent(op.regions[0]) and form.regions[0].span != form.span


@verifies("SymbolOpInterface")
def visibility_is_known(form: Form) -> Iterator[Finding]:
    visibility = form.attr("sym_visibility", StringAttr)
    if visibility and visibility.value not in VISIBILITIES and "sym_name" in form.attributes:
        message = f"the visibility is {visibility}, but must be public, private or nested"
        yield Finding("invalid-attribute", form.at("sym_visibility"), message)


@verifies_in_context("SymbolOpInterface")
def declaration_is_not_public(op: Operation, _: Context) -> Iterator[Finding]:
    form = op.form
    if form.name not in _DECLARED_WITHOUT_BODY or not is_absent(op.regions[0]):
        return
    if _has_empty_braces(op):
        return
    visibility, at = form.attr("sym_visibility", StringAttr), form.at("sym_name")
    if visibility is None or visibility.value == "public":
        fix = None
        if at and not form.generic:
            written = form.at("sym_visibility")
            text = "private" if written else "private "
            fix = Fix("Make it private", text, written or (at[0], at[0]))
        message = f"{name_of(form)} has no body, so it must be private or nested, not public"
        yield Finding("invalid-symbol", at, message, fix=fix)


@verifies_in_context("SymbolOpInterface")
def symbol_is_in_a_symbol_table(op: Operation, _: Context) -> Iterator[Finding]:
    parent = op.parent
    if parent is None or parent.form.definition is None or "sym_name" not in op.form.attributes:
        return
    if not parent.form.has_trait("SymbolTable"):
        message = (
            f"{name_of(op.form)} is a symbol, but {parent.name} has no symbol table to hold it"
        )
        yield Finding("wrong-parent", None, message, related=Related(parent, "the enclosing op"))


@verifies_in_context("HasAncestor")
def op_is_inside_its_ancestor(op: Operation, _: Context) -> Iterator[Finding]:
    assert op.form.definition
    yield from is_inside(op, op.form.definition.ancestors)


@verifies_in_context("FunctionOpInterface")
def body_is_not_empty(op: Operation, _: Context) -> Iterator[Finding]:
    if _has_empty_braces(op):
        message = "a function's body cannot be empty; a declaration has no braces"
        yield Finding("invalid-region", op.form.regions[0], message)


@verifies("FunctionOpInterface")
def signature_attributes_belong_to_dialects(form: Form) -> Iterator[Finding]:
    if "arg_attrs" not in form.attributes and "res_attrs" not in form.attributes:
        return
    if not (signature := signature_of(form)):
        return
    lists = ("arg_attrs", "argument", signature.inputs), ("res_attrs", "result", signature.results)
    for attribute, noun, types in lists:
        if not (listed := form.attr(attribute, ArrayAttr)):
            continue
        if len(listed.values) != len(types):
            message = (
                f"{attribute} is for {counted(len(listed.values), noun)}, but the function has"
            )
            yield Finding("count-mismatch", form.at(attribute), f"{message} {len(types)}")
            continue
        for index, dictionary in enumerate(listed.values):
            entries = dictionary.entries if isinstance(dictionary, DictionaryAttr) else {}
            for name, value in entries.items():
                if problem := _parameter_problem(form, name, value, types[index], noun == "result"):
                    message = f"the attribute {name} of {noun} #{index} {problem}"
                    yield Finding("invalid-attribute", form.at(attribute), message)


def _parameter_problem(
    form: Form, name: str, value: Attribute, type_: Type, is_result: bool
) -> str | None:
    dialect, dot, own_name = name.partition(".")
    if not dot:
        return "needs a dialect's prefix"
    dialects: Dialects = form.dialects
    judge = dialects.hook(judges_parameter, dialect)
    return judge(name, value, type_, is_result) if judge and own_name else None


@verifies_in_context("FunctionOpInterface")
def entry_block_matches_signature(op: Operation, _: Context) -> Iterator[Finding]:
    # Arguments that the signature itself names cannot differ from it.
    if not op.regions or op.form.regions[0].arguments:
        return
    if (block := entry_block(op.regions[0])) and (signature := signature_of(op.form)):
        arguments = block.arguments
        if op.name in _WITH_ATTRIBUTIONS:
            arguments = arguments[: len(signature.inputs)]
        takes = f"{name_of(op.form)} takes"
        yield from types_match(arguments, signature.inputs, "entry block argument", takes)


@verifies("WeightedBranchOpInterface")
def one_weight_for_each_successor(form: Form) -> Iterator[Finding]:
    weights, at = integers(form.attributes.get("branch_weights")), form.at("branch_weights")
    if weights and len(weights) != len(form.successors):
        successors = counted(len(form.successors), "successor")
        yield Finding("count-mismatch", at, f"{counted(len(weights), 'weight')} for {successors}")
    elif weights and not any(weights):
        yield Finding("invalid-attribute", at, "the branch weights cannot all be zero")


@verifies("OffsetSizeAndStrideOpInterface")
def slice_lists_cover_every_dimension(form: Form) -> Iterator[Finding]:
    if "static_offsets" in form.attributes and (fault := slice_lists_fault(form)):
        yield fault
