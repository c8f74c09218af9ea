"""Loads, stores and atomics, through pointers and through descriptors."""

from mlir_ir.dialects.shared.triton.descriptors import holds_one_block, holds_the_chosen_rows
from mlir_ir.dialects.shared.triton.rules import Findings, rule
from mlir_ir.dialects.shared.triton.types import bits
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import DialectAttr
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.types import element_of
from mlir_ir.ods.enums import case

_MODIFIERS = {"tt.load": ("none", "ca", "cg", "cv"), "tt.store": ("none", "wb", "cg", "cs", "wt")}


def _moved(form: Form) -> Typed:
    """The tensor that a descriptor's op reads or writes."""
    return form.result if form.results else form.operand("src")


@rule("tt.load", "tt.store")
def cache_policy_suits_the_access(form: Form) -> Findings:
    policy, at = form.attributes.get("cachePolicy"), form.at("cachePolicy")
    if policy is None or not policy.exact:
        return
    if not isinstance(policy, DialectAttr) or not policy.name.endswith(".cache_policy"):
        yield Finding("invalid-attribute", at, f"cachePolicy is {policy}, not a #tt.cache_policy")
    elif (modifier := policy.params["cache_modifier"] or "none") not in _MODIFIERS[form.name]:
        allowed = ", ".join(_MODIFIERS[form.name])
        message = f"the cache modifier is {modifier}, but {form.name} takes one of {allowed}"
        yield Finding("invalid-cache-hint", at, message)


@rule("tt.atomic_load", "tt.atomic_store", "tt.atomic_poll")
def atomic_has_a_possible_order_and_width(form: Form) -> Findings:
    writes = form.name == "tt.atomic_store"
    allowed, given = "release" if writes else "acquire", case(form, "sem")
    if given not in (allowed, "relaxed"):
        message = f"the ordering is {given}, but {form.name} takes {allowed} or relaxed"
        yield Finding("invalid-attribute", form.at("sem"), message)
    value = form.optional_operand("value") or form.optional_operand("expected") or form.result
    least, element = 16 if form.name == "tt.atomic_poll" else 8, element_of(value.type)
    if bits(element) < least:
        message = f"{form.name} needs elements of at least {least} bits, not {element}"
        yield Finding("invalid-type", type_span(value), message)


@rule("tt.make_tensor_descriptor")
def each_size_has_a_stride(form: Form) -> Findings:
    sizes, strides = len(form.group("shape")), len(form.group("strides"))
    if sizes != strides:
        message = f"this has {counted(sizes, 'size')}, but {counted(strides, 'stride')}"
        yield Finding("count-mismatch", None, message)


@rule("tt.descriptor_load", "tt.descriptor_store", "tt.descriptor_reduce")
def tensor_is_one_block(form: Form) -> Findings:
    yield from holds_one_block(form, _moved(form))


@rule("tt.descriptor_gather", "tt.descriptor_scatter")
def tensor_is_the_chosen_rows(form: Form) -> Findings:
    yield from holds_the_chosen_rows(form, _moved(form))
