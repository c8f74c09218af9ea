"""On LLVM's main branch, SPIR-V's symbols may have a visibility before their names."""

from mlir_ir.dialects.shared.functions import VISIBILITIES, parse_visibility
from mlir_ir.dialects.spirv import functions, modules, specialization, variables
from mlir_ir.ods.hooks import parses
from mlir_ir.ods.parser.op import OpParser

_PARSERS = {
    "spirv.module": modules.parse_module,
    "spirv.func": functions.parse_function,
    "spirv.ARM.Graph": functions.parse_function,
    "spirv.GlobalVariable": variables.parse_global,
    "spirv.SpecConstant": specialization.parse_scalar,
    "spirv.SpecConstantComposite": specialization.parse_composite,
    "spirv.EXT.SpecConstantCompositeReplicate": specialization.parse_composite,
}


@parses(*_PARSERS, since="main")
def parse_symbol(parser: OpParser) -> None:
    if parser.token in VISIBILITIES:
        parse_visibility(parser)
    _PARSERS[parser.form.name](parser)
