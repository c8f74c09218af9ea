"""The attributes of `llvm.func` that MLIR 23 holds in another way, or silently ignores."""

from mlir_ir.findings import Span
from mlir_ir.model.attributes import IntegerAttr, StringAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_passes.rewriter.drafts import Patch
from mlir_passes.rewriter.rewriter import Refusal, Rewriter
from mlir_passes.upgrade.editing import patch

_DENORMALS = ("denormal_fp_math", "denormal_fp_math_f32")
_FLAGS = {"no_infs_fp_math": "ninf", "no_nans_fp_math": "nnan"}


def upgrade_function(rewriter: Rewriter, op: Operation, old: Form) -> bool:
    """Whether it has any of them."""
    patches = _denormals(old)
    count, at = old.attr("function_entry_count", IntegerAttr), old.at("function_entry_count")
    if count and at:
        today = f"#llvm.function_entry_count<entry_count = {count.value % 2**64}>"
        patches.append(Patch(*at, [today]))
    if patches:
        patch(rewriter, op, sorted(patches, key=lambda it: it.start))
    for name in filter(old.attributes.__contains__, _FLAGS):
        rewriter.left[op] = f"MLIR 23 ignores {name}; give each op the flag `{_FLAGS[name]}`"
    return bool(patches) or op in rewriter.left


def _denormals(old: Form) -> list[Patch]:
    entries = sorted(_entry(old, name) for name in _DENORMALS if name in old.attributes)
    if not entries:
        return []
    default = _modes(old, _DENORMALS[0]) or ("ieee", "ieee")
    single = _modes(old, _DENORMALS[1]) or default
    today = (
        f"denormal_fpenv = #llvm.denormal_fpenv<default_output_mode = {default[0]},"
        f" default_input_mode = {default[1]}, float_output_mode = {single[0]},"
        f" float_input_mode = {single[1]}>"
    )
    removed = [Patch(old.text.rfind(",", 0, start), end, [""]) for start, end in entries[1:]]
    return [Patch(*entries[0], [today]), *removed]


def _modes(old: Form, name: str) -> tuple[str, str] | None:
    """For outputs and for inputs. One mode stands for both."""
    given = old.attr(name, StringAttr)
    if given is None:
        return None
    output, _, input_ = given.value.replace("-", "").partition(",")
    return output, input_ or output


def _entry(old: Form, name: str) -> Span:
    value = old.at(name)
    start = old.text.rfind(name, 0, value[0]) if value else -1
    if not value or start < 0:
        raise Refusal(f"{name} is not written in the op itself")
    return start - (old.text[start - 1] == '"'), value[1]
