"""What `--mlir-print-ir-after-all` writes."""

import pytest

from mlir_ir.analysis.document import Document
from support.findings import found
from support.tools import mlir_opt

PROGRAM = """
#shift = affine_map<(d0) -> (d0 + 1)>
module @program attributes {gpu.container_module} {
  memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]>
  func.func private @sink(index, memref<2xi32>)
  gpu.module @kernels {
    func.func private @helper()
    gpu.func @kernel() kernel {
      func.call @helper() : () -> ()
      gpu.return
    }
  }
  func.func @main(%n: index) {
    %next = affine.apply #shift(%n)
    %table = memref.get_global @table : memref<2xi32>
    call @sink(%next, %table) : (index, memref<2xi32>) -> ()
    gpu.launch_func @kernels::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}
"""
PIPELINE = "--pass-pipeline=builtin.module(any(cse,any(cse)),cse)"
BANNER = "// -----// IR Dump After CSE (cse) //----- //\n"


@pytest.mark.parametrize(
    "flags",
    [
        "",
        "--mlir-print-ir-module-scope",
        "--mlir-print-op-generic",
        "--mlir-print-debuginfo",
        "--mlir-print-ir-before-all --mlir-elide-elementsattrs-if-larger=1",
    ],
)
def test_a_log_has_a_clean_section_for_each_dump(flags):
    run = mlir_opt(
        PROGRAM, PIPELINE, "--mlir-disable-threading", "--mlir-print-ir-after-all", *flags.split()
    )
    dumps = run.stderr.count("IR Dump")
    assert (run.returncode, dumps > 4) == (0, True)
    # As `2>&1` leaves it: the result follows the last dump.
    log = run.stderr + run.stdout
    assert found(log, "error", "warning") == []
    assert len(Document(log).sections) == dumps + 1


@pytest.mark.parametrize("banner", [BANNER, "// *** IR Dump After CSE ***\n"])
def test_a_function_alone_may_name_what_was_around_it(banner):
    function = """func.func @f(%n: index) {
      %next = affine.apply #shift(%n) loc(#somewhere)
      call @sink(%next) : (index) -> ()
      return
    }
    """
    assert found(banner + function) == []
    assert {code for _, code, _ in found(function)} == {"undefined-alias", "undefined-symbol"}


def test_a_real_error_in_a_dump_is_reported():
    assert found(BANNER + "func.func @f() -> i32 {\n  return %gone : i32\n}\n") == [
        (3, "undefined-value", "%gone")
    ]


def test_a_dumped_module_has_all_its_symbols():
    text = BANNER + "module {\n  func.call @gone() : () -> ()\n}\n"
    assert found(text) == [(3, "undefined-symbol", "@gone")]
