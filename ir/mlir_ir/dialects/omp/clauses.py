"""The syntax of the clauses that give a region no arguments."""

from collections.abc import Collection, Sequence

from mlir_ir.model.attributes import UNIT, ArrayAttr, Attribute, IntegerAttr, TypeAttr
from mlir_ir.model.form import Operand, Typed
from mlir_ir.model.types import I64, INDEX, type_name
from mlir_ir.ods.enums import enum_attribute
from mlir_ir.ods.hooks import parses, parses_directive
from mlir_ir.ods.parser.op import OpParser, Variable
from mlir_ir.ods.term_format import make_attribute

_Value = tuple[Operand, Typed]

HINTS = {"uncontended": 1, "contended": 2, "nonspeculative": 4, "speculative": 8}
_DEPENDENCES = [f"taskdepend{kind}" for kind in ("in", "out", "inout", "mutexinoutset", "inoutset")]
_MAP_WORDS = {
    "tofrom": ["to", "from"],
    "delete": ["del"],
    "private": ["priv"],
    "del": [],
    "priv": [],
}


def _cases(parser: OpParser, name: str) -> Collection[str]:
    field = parser.form.definition.attribute(name) if parser.form.definition else None
    return field.enum.cases if field and field.enum else ()


def parse_case(parser: OpParser, name: str) -> str:
    """The bare keyword of the op's enum attribute of that name."""
    span, word = parser.span, parser.keyword(_cases(parser, name))
    parser.offer_attribute(name, enum_attribute(parser.form.definition, name, word), span)
    return word


def _set(parser: OpParser, operands: Variable, types: Variable, values: Sequence[_Value]) -> None:
    parser.set(operands, [operand for operand, _ in values])
    parser.set(types, [typed for _, typed in values])


def _is_iterated(value: _Value) -> bool:
    return type_name(value[1].type) == "omp.iterated"


@parses_directive("omp.ClauseAttr", "omp.CaptureType")
def parse_keyword(parser: OpParser, attribute: Variable) -> None:
    parse_case(parser, attribute.name)


@parses_directive("omp.AllocateAndAllocator")
def parse_allocate(parser: OpParser, *variables: Variable) -> None:
    def entry() -> tuple[_Value, _Value]:
        allocator = parser.typed_operand()
        parser.expect("->")
        return allocator, parser.typed_operand()

    allocators, allocated = zip(*parser.separated(entry), strict=True)
    _set(parser, variables[0], variables[1], allocated)
    _set(parser, variables[2], variables[3], allocators)


@parses_directive("omp.AlignedClause")
def parse_aligned(parser: OpParser, operands: Variable, types: Variable, sizes: Variable) -> None:
    def entry() -> tuple[_Value, Attribute]:
        value = parser.typed_operand()
        parser.expect("->")
        return value, parser.attribute()

    start = parser.start
    values, alignments = zip(*parser.separated(entry), strict=True)
    _set(parser, operands, types, values)
    parser.set(sizes, ArrayAttr(alignments), parser.since(start))


@parses_directive("omp.LinearClause", until="22")
def parse_linear_with_i32_steps(
    parser: OpParser, operands: Variable, types: Variable, steps: Variable
) -> None:
    def entry() -> tuple[_Value, Operand]:
        variable = parser.operand()
        parser.expect("=")
        step, typed = parser.typed_operand()
        return (variable, typed), step

    values, read = zip(*parser.separated(entry), strict=True)
    _set(parser, operands, types, values)
    parser.set(steps, list(read))


@parses_directive("omp.LinearClause", since="23")
def parse_linear(parser: OpParser, *variables: Variable) -> None:
    def entry() -> tuple[_Value, _Value, Attribute]:
        if word := parser.optional_keyword(("val", "ref", "uval")):
            parser.expect("(")
        variable = parser.typed_operand()
        parser.expect("=")
        step = parser.typed_operand()
        if not word:
            return variable, step, UNIT
        parser.expect(")")
        dialects = parser.environment.dialects
        return variable, step, make_attribute(dialects, "omp.linear_modifier", value=word)

    start = parser.start
    values, steps, modifiers = zip(*parser.separated(entry), strict=True)
    _set(parser, variables[0], variables[1], values)
    _set(parser, variables[2], variables[3], steps)
    parser.set(variables[4], ArrayAttr(modifiers), parser.since(start))


@parses_directive("omp.UniformClause")
def parse_uniform(parser: OpParser, operands: Variable, types: Variable) -> None:
    _set(parser, operands, types, parser.separated(parser.typed_operand))


@parses_directive("omp.AffinityClause")
def parse_affinity(parser: OpParser, *variables: Variable) -> None:
    iterated, plain, iterated_types, plain_types = variables
    values = parser.separated(parser.typed_operand)
    _set(parser, iterated, iterated_types, [each for each in values if _is_iterated(each)])
    _set(parser, plain, plain_types, [each for each in values if not _is_iterated(each)])


@parses_directive("omp.DependVarList")
def parse_depend(parser: OpParser, *variables: Variable) -> None:
    """The variables are values, types and kinds, and then perhaps the same for iterated values."""

    def entry() -> tuple[Attribute, _Value]:
        word = parser.keyword(_DEPENDENCES)
        parser.expect("->")
        kind = make_attribute(parser.environment.dialects, "omp.clause_task_depend", value=word)
        return kind, parser.typed_operand()

    entries = parser.separated(entry)
    for first in range(0, len(variables), 3):
        operands, types, kinds = variables[first : first + 3]
        own = [each for each in entries if _is_iterated(each[1]) == (first > 0)]
        _set(parser, operands, types, [value for _, value in own])
        parser.set(kinds, ArrayAttr([kind for kind, _ in own]))


@parses_directive("omp.Copyprivate")
def parse_copyprivate(
    parser: OpParser, operands: Variable, types: Variable, functions: Variable
) -> None:
    def entry() -> tuple[_Value, Attribute]:
        operand = parser.operand()
        parser.expect("->")
        function = parser.symbol_reference()
        parser.expect(":")
        return (operand, parser.typed()), function

    start = parser.start
    values, symbols = zip(*parser.separated(entry), strict=True)
    _set(parser, operands, types, values)
    parser.set(functions, ArrayAttr(symbols), parser.since(start))


@parses_directive("omp.OrderClause")
def parse_order(parser: OpParser, order: Variable, modifier: Variable) -> None:
    if parser.token in _cases(parser, modifier.name):
        parse_case(parser, modifier.name)
        parser.expect(":")
    parse_case(parser, order.name)


@parses_directive("omp.ScheduleClause")
def parse_schedule(parser: OpParser, *variables: Variable) -> None:
    kind, modifier, simd, chunk, chunk_type = variables
    if parse_case(parser, kind.name) in ("static", "dynamic", "guided") and parser.accept("="):
        _set(parser, chunk, chunk_type, [parser.typed_operand()])
    if not parser.accept(","):
        return
    if parser.accept("simd"):
        parser.set(modifier, enum_attribute(parser.form.definition, modifier.name, "none"))
        parser.set(simd, UNIT)
        return
    parse_case(parser, modifier.name)
    if parser.accept(","):
        parser.expect("simd")
        parser.set(simd, UNIT)


@parses_directive("omp.GrainsizeClause", "omp.NumTasksClause")
def parse_granularity(
    parser: OpParser, modifier: Variable, size: Variable, type_: Variable
) -> None:
    if parser.at_word():
        parse_case(parser, modifier.name)
        parser.expect(",")
    _set(parser, size, type_, [parser.typed_operand()])


@parses_directive("omp.DynGroupprivateClause")
def parse_groupprivate(parser: OpParser, *variables: Variable) -> None:
    group, fallback, size, type_ = variables

    def entry() -> None:
        if parser.token == "cgroup" and not parser.get(group):
            parse_case(parser, group.name)
        elif not parser.get(fallback) and parser.accept("fallback"):
            parser.expect("(")
            parse_case(parser, fallback.name)
            parser.expect(")")
        elif parser.get(size):
            parser.expected("a modifier that is not given yet")
        else:
            _set(parser, size, type_, [parser.typed_operand()])

    parser.separated(entry)


@parses_directive("omp.SynchronizationHint")
def parse_hint(parser: OpParser, hint: Variable) -> None:
    start = parser.start
    words = [] if parser.accept("none") else parser.separated(lambda: parser.keyword(HINTS))
    parser.set(hint, IntegerAttr(sum({HINTS[word] for word in words})), parser.since(start))


@parses_directive("omp.MapClause")
def parse_map_type(parser: OpParser, kind: Variable) -> None:
    """MLIR passes over a word that it does not know."""
    start, known = parser.start, _cases(parser, kind.name)
    named = [
        flag for word in parser.separated(parser.word) for flag in _MAP_WORDS.get(word, [word])
    ]
    flags = [flag for flag in named if flag in known]
    parser.set(kind, enum_attribute(parser.form.definition, kind.name, flags), parser.since(start))


@parses_directive("omp.MembersIndex")
def parse_member_paths(parser: OpParser, paths: Variable) -> None:
    def path() -> Attribute:
        parser.expect("[")
        indices = parser.separated(parser.integer)
        parser.expect("]")
        return ArrayAttr([IntegerAttr(index) for index in indices])

    parser.set(paths, ArrayAttr(parser.separated(path)))


@parses_directive("omp.HeapAllocClause")
def parse_allocated(parser: OpParser, *_: Variable) -> None:
    parser.set_attribute("in_type", TypeAttr(parser.type()))
    parameters = parser.passed_operands() if parser.token == "(" else []
    shape = parser.operand_list() if parser.accept(",") else []
    parser.resolve(shape, INDEX)
    for group, operands in (("typeparams", parameters), ("shape", shape)):
        parser.operands[group] = parser.types[group] = operands


@parses("omp.target_allocmem", until="22")
def parse_device_allocation(parser: OpParser) -> None:
    device, typed = parser.typed_operand()
    parser.add_operands("device", [device], [typed])
    parser.expect(",")
    parse_allocated(parser)
    parser.attr_dict()
    assert parser.form.definition
    parser.add_results(parser.form.definition.results[0].name, [I64])
