"""The attributes that mark a kernel and bound its launch."""

from mlir_ir.dialects.llvm.kernels import kernel_is_a_function
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import (
    ArrayAttr,
    DenseArrayAttr,
    DictionaryAttr,
    IntegerAttr,
    UnitAttr,
)
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context, verifies_attribute, verifies_parameters

_SIZES = ("nvvm.maxntid", "nvvm.reqntid", "nvvm.cluster_dim")
_LIMITS = ("nvvm.minctasm", "nvvm.maxnreg", "nvvm.cluster_max_blocks")
_CLUSTERED = "nvvm.blocksareclusters"
_CONSTANT = "nvvm.grid_constant"


@verifies_attribute("nvvm.kernel")
def nvvm_kernel_is_a_function(op: Operation, _: Context) -> Findings:
    return kernel_is_a_function(op, "nvvm.kernel")


@verifies_attribute(*_SIZES, *_LIMITS)
def launch_bounds_are_numbers(op: Operation, _: Context) -> Findings:
    for name, value in op.form.attributes.items():
        if name in _SIZES and value.exact:
            sizes = op.form.attr(name, DenseArrayAttr)
            if not (sizes and sizes.element.text == "i32" and 1 <= len(sizes.values) <= 3):
                message = f"{name} must be an array<i32> of 1 to 3 sizes, but is {value}"
                yield Finding("invalid-attribute", op.form.at(name), message)
        elif name in _LIMITS and value.exact and not isinstance(value, IntegerAttr):
            message = f"{name} must be an integer, but is {value}"
            yield Finding("invalid-attribute", op.form.at(name), message)


@verifies_attribute(_CLUSTERED)
@first_fault
def clustered_blocks_have_both_sizes(op: Operation, _: Context) -> Findings:
    for name in "nvvm.reqntid", "nvvm.cluster_dim":
        if name not in op.form.attributes:
            yield Finding("missing-attribute", op.form.at(_CLUSTERED), f"{_CLUSTERED} needs {name}")


@verifies_parameters(_CONSTANT)
@first_fault
def grid_constant_is_passed_by_value_to_a_kernel(op: Operation, _: Context) -> Findings:
    arguments, at = op.form.attr("arg_attrs", ArrayAttr), op.form.at("arg_attrs")
    if not arguments or not op.form.has_trait("FunctionOpInterface"):
        return
    for number, given in enumerate(arguments.values):
        if not isinstance(given, DictionaryAttr) or _CONSTANT not in given.entries:
            continue
        subject = f"{_CONSTANT} on argument {number}"
        if "nvvm.kernel" not in op.form.attributes:
            yield Finding("missing-attribute", at, f"{subject} needs nvvm.kernel on the function")
        if not isinstance(value := given.entries[_CONSTANT], UnitAttr) and value.exact:
            yield Finding("invalid-attribute", at, f"{subject} takes no value, but has {value}")
        if "llvm.byval" not in given.entries:
            yield Finding("missing-attribute", at, f"{subject} needs llvm.byval beside it")
