"""Barriers and fences."""

from mlir_ir.dialects.nvvm.pointers import (
    GENERIC,
    SHARED,
    points_into,
)
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.instructions.options import (
    forbids,
    has,
    is_typed,
    needs,
    needs_only_if,
    rule,
    takes,
)
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form
from mlir_ir.model.types import (
    I1,
    I32,
)
from mlir_ir.ods.enums import case

_ARRIVALS = ("arrive", "arrive_drop", "arrive.expect_tx", "arrive_drop.expect_tx")
_OTHERS = ("expect_tx", "complete_tx", "test.wait", "try_wait")


@rule(*(f"nvvm.mbarrier.{name}" for name in (*_ARRIVALS, *_OTHERS)))
def mbarrier_is_within_a_cluster(form: Form) -> Findings:
    yield from takes(form, "an mbarrier", "scope", "cta", "cluster")
    if has(form, "predicate"):
        variant = "an arrival with a predicate"
        yield from takes(form, variant, "scope", "cta")
        yield from points_into(form.operand("addr"), variant, GENERIC, SHARED)
        yield from forbids(form, variant, "relaxed")
        if form.results:
            yield Finding("count-mismatch", form.result, f"{variant} gives no result")
    if form.results and form.name.removeprefix("nvvm.mbarrier.") in _ARRIVALS:
        yield from points_into(form.operand("addr"), "an arrival with a result", GENERIC, SHARED)


@rule("nvvm.barrier", until="22")
def barrier_is_numbered_or_reduces(form: Form) -> Findings:
    if has(form, "numberOfThreads"):
        yield from needs(form, "a barrier with number_of_threads", "barrierId")
    if has(form, "reductionOp") or has(form, "reductionPredicate"):
        yield from forbids(form, "a barrier that reduces", "barrierId")
        yield from needs(form, "a barrier that reduces", "reductionOp", "reductionPredicate")


@rule("nvvm.fence.proxy")
def only_a_shared_fence_has_a_space(form: Form) -> Findings:
    kind = case(form, "kind")
    return needs_only_if(kind == "async.shared", form, f"a fence of kind {kind}", "space")


@rule("nvvm.fence.proxy", until="22")
def fence_is_between_two_way_proxies(form: Form) -> Findings:
    return takes(form, form.name, "kind", "alias", "async", "async.global", "async.shared")


@rule("nvvm.fence.proxy.acquire", "nvvm.fence.proxy.release", "nvvm.fence.proxy.sync_restrict")
def one_way_fence_has_its_proxies(form: Form) -> Findings:
    yield from takes(form, form.name, "fromProxy", "generic")
    yield from takes(form, form.name, "toProxy", "async" if has(form, "order") else "tensormap")


@rule("nvvm.fence.sync_restrict", "nvvm.fence.proxy.sync_restrict", until="22")
def restricted_fence_acquires_or_releases(form: Form) -> Findings:
    return takes(form, form.name, "order", "acquire", "release")


@rule("nvvm.clusterlaunchcontrol.query.cancel")
def query_gives_a_flag_or_a_block(form: Form) -> Findings:
    query = case(form, "query_type")
    return is_typed(form.result, f"the result of {query}", I1 if query == "is_canceled" else I32)
