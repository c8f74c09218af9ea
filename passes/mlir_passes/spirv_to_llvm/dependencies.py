"""Outside a spirv.module: the ops that would not verify if one op were lowered without them."""

from collections import defaultdict
from collections.abc import Iterator

from mlir_ir.dialects.llvm.predicates import is_compatible
from mlir_ir.dialects.spirv.functions import FUNCTION
from mlir_ir.model.operation import Block, Operation, Region
from mlir_passes.spirv_to_llvm.control_flow import BRANCHES, MERGE, RETURNS, STRUCTURED, targets
from mlir_passes.spirv_to_llvm.symbols import REFERENCES, referent

_SYMBOLS = (FUNCTION, "spirv.GlobalVariable")
_CONSTANTS = ("spirv.Constant", "spirv.mlir.addressof")
_HOLDERS = (FUNCTION, *STRUCTURED)
_ENDS = (*BRANCHES, MERGE)
_WRAPPER = "spirv.SpecConstantOperation"
# The operands that only one of SPIR-V's own constants may give.
_CONSTANT_OPERANDS = ("initializer", "indices", "cluster_size", "id", "direction")


class Dependencies:
    """Its indexes are built on first use, so that lowering one op does not read the whole file."""

    def __init__(self) -> None:
        self._users: dict[Region, dict[Operation | None, list[Operation]]] = {}
        self._sources: dict[Region, dict[Block, list[Operation]]] = {}

    def of(self, op: Operation) -> Iterator[Operation]:
        name, parent = op.name, op.parent
        if parent and parent.name == _WRAPPER:
            yield parent
        if parent and parent.name in STRUCTURED and (name in _ENDS or name in STRUCTURED):
            yield parent
        if name in _CONSTANTS:
            yield from (user for user in op.results[0].users if _needs_constant(user, op))
        if name in REFERENCES and (symbol := referent(op)) and symbol.name in _SYMBOLS:
            yield symbol
        if name in _SYMBOLS:
            yield from self._users_of(op)
        if name in RETURNS:
            yield from (outer for outer in op.ancestors() if outer.name == FUNCTION)
        if name == FUNCTION:
            yield from (inner for inner in op.walk() if inner.name in RETURNS)
        if name in STRUCTURED:
            ends = (block.operations[-1] for block in op.regions[0].blocks if block.operations)
            yield from (end for end in ends if end.name in _ENDS)
        for block in _entered(op):
            if not all(is_compatible(argument.type) for argument in block.arguments):
                yield from self._branches_to(block)

    def _users_of(self, symbol: Operation) -> list[Operation]:
        table = symbol.block.region
        if table not in self._users:
            users = self._users[table] = defaultdict(list)
            for op in table.walk():
                if op.name in REFERENCES:
                    users[referent(op)].append(op)
        return self._users[table][symbol]

    def _branches_to(self, block: Block) -> list[Operation]:
        region = block.region
        if region not in self._sources:
            sources = self._sources[region] = defaultdict(list)
            for op in (it.operations[-1] for it in region.blocks if it.operations):
                for target in targets(op):
                    sources[target].append(op)
        return self._sources[region][block]


def _entered(op: Operation) -> list[Block]:
    """The blocks whose arguments get LLVM types when an op is lowered."""
    if op.name in _HOLDERS:
        return op.regions[0].blocks[1:]
    return targets(op) if op.form.successors else []


def _needs_constant(user: Operation, constant: Operation) -> bool:
    if user.name == _WRAPPER or (user.parent and user.parent.name == _WRAPPER):
        return True
    groups = map(user.form.group, _CONSTANT_OPERANDS if user.name.startswith("spirv.") else ())
    return any(user.value(operand) is constant.results[0] for group in groups for operand in group)
