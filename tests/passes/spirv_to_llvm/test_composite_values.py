"""Shuffles, composites, constants and memory, executed."""

import random

import pytest

from passes.spirv_to_llvm.probes import Probe, check, sampled, samples, signed


def rows_of(rng, inputs, count=4):
    return [[samples(rng, type_) for type_ in inputs] for _ in range(count)]


def test_shuffles_of_any_sizes_with_undefined_components():
    rng, probes = random.Random(1), []
    for first, second in (2, 2), (4, 4), (3, 2), (2, 4), (8, 3), (4, 16):
        for size in 2, 3, 4, 8:
            inputs, result = (
                [f"vector<{first}xi32>", f"vector<{second}xi32>"],
                f"vector<{size}xi32>",
            )
            picks = [rng.choice([-1, *range(first + second)]) for _ in range(size)]
            picks[rng.randrange(size)] = rng.choice([-1, first - 1, first])
            mask = ", ".join(f"{it % 2**32:#x} : i32" for it in picks)
            # An undefined lane is overwritten, and must not have harmed the others.
            lines = [
                "%zero = spirv.Constant 0 : i32",
                f"%s0 = spirv.VectorShuffle [{mask}] %a, %b : {', '.join(inputs)} -> {result}",
            ]
            for lane in (lane for lane, it in enumerate(picks) if it < 0):
                step = f"%zero, %s{len(lines) - 2}[{lane} : i32] : i32 into {result}"
                lines.append(f"%s{len(lines) - 1} = spirv.CompositeInsert {step}")
            lines[-1] = f"%r = {lines[-1].partition(' = ')[2]}"

            def model(a, b, picks=picks):
                return [[*a, *b, 0][it] for it in picks]

            probes.append(Probe("\n".join(lines), inputs, result, rows_of(rng, inputs), model))
    check(probes)


def test_vectors_are_built_and_indexed():
    rng, four, two = random.Random(2), "vector<4xi32>", "vector<2xi32>"
    indexed = [[samples(rng, four), index, samples(rng, "i32")] for index in range(4)]
    check(
        [
            Probe(
                f"%r = spirv.CompositeConstruct %a, %b, %c : (i32, {two}, i32) -> {four}",
                ["i32", two, "i32"],
                four,
                rows_of(rng, ["i32", two, "i32"]),
                lambda a, b, c: [a, *b, c],
            ),
            Probe(
                f"%r = spirv.VectorExtractDynamic %a[%b] : {four}, i8",
                [four, "i8", "i32"],
                "i32",
                indexed,
                lambda a, b, c: a[b],
            ),
            Probe(
                f"%r = spirv.VectorInsertDynamic %c, %a[%b] : {four}, i64",
                [four, "i64", "i32"],
                four,
                indexed,
                lambda a, b, c: [*a[:b], c, *a[b + 1 :]],
            ),
        ]
    )


THREE = "vector<3xi32>"
WORDS = "!spirv.array<32 x i32, stride=4>"
# For each type: the indices of an i32 in it, and the byte at which the specification puts that.
LAYOUTS = {
    "!spirv.struct<(i8 [0], i32 [4], i32 [8])>": {(1,): 4, (2,): 8},
    "!spirv.struct<(i32 [16], i32 [4], i64 [32], i32 [44])>": {(0,): 16, (1,): 4, (3,): 44},
    f"!spirv.struct<({THREE} [0], i32 [12], vector<4xi32> [20])>": {
        (0, 2): 8,
        (1,): 12,
        (2, 3): 32,
    },
    "!spirv.array<3 x i32, stride=16>": {(0,): 0, (2,): 32},
    f"!spirv.array<3 x {THREE}, stride=12>": {(0, 2): 8, (1, 0): 12, (2, 1): 28},
    f"!spirv.array<2 x {THREE}, stride=16>": {(1, 1): 20},
    "!spirv.array<2 x !spirv.struct<(i32 [4], !spirv.array<2 x i32, stride=8> [8])>, stride=32>": {
        (0, 1, 1): 16,
        (1, 0): 36,
        (1, 1, 0): 40,
    },
}


def chain(name, base, pointee, indices, member="i32"):
    lines = [f"%{name}{at} = spirv.Constant {it} : i32" for at, it in enumerate(indices)]
    names = ", ".join(f"%{name}{at}" for at in range(len(indices)))
    types = f"{pointer(pointee)}{', i32' * len(indices)} -> {pointer(member)}"
    return "\n".join([*lines, f"%{name} = spirv.AccessChain {base}[{names}] : {types}"])


def pointer(pointee):
    return f"!spirv.ptr<{pointee}, Function>"


def numbered(type_):
    """Memory whose every word holds its own address, seen as %p of another type."""
    return f"""%bytes = spirv.Constant dense<{list(range(0, 128, 4))}> : tensor<32xi32> : {WORDS}
        %words = spirv.Variable init(%bytes) : {pointer(WORDS)}
        %p = spirv.Bitcast %words : {pointer(WORDS)} to {pointer(type_)}
    """


@pytest.mark.parametrize("type_", LAYOUTS)
def test_members_are_at_their_offsets(type_):
    probes = []
    for indices, byte in LAYOUTS[type_].items():
        path = ", ".join(f"{it} : i32" for it in indices)
        whole = f'%whole = spirv.Load "Function" %p : {type_}'
        reads = (
            f'{chain("q", "%p", type_, indices)}\n%r = spirv.Load "Function" %q : i32',
            f"{whole}\n%r = spirv.CompositeExtract %whole[{path}] : {type_}",
        )
        write = f"""{whole}
            %changed = spirv.CompositeInsert %a, %whole[{path}] : i32 into {type_}
            spirv.Store "Function" %p, %changed : {type_}
            {chain("q", "%words", WORDS, [byte // 4])}
            %r = spirv.Load "Function" %q : i32"""
        for body, wanted in (*((it, byte) for it in reads), (write, 999)):
            probes.append(
                Probe(numbered(type_) + body, ["i32"], "i32", [[999]], lambda _, it=wanted: it)
            )
    check(probes)


def test_pointers_step_copy_and_reach_unaligned_vectors():
    runtime, four = "!spirv.rtarray<i32, stride=12>", "vector<4xi32>"
    loose, word = f"!spirv.struct<(i32 [0], {four} [4])>", pointer("i32")
    load = '\n%r = spirv.Load "Function" %q : '
    bodies = {
        f"{numbered(runtime)}%q = spirv.AccessChain %p[%a] : {pointer(runtime)}, i32 -> {word}": 12,
        f"{numbered('i32')}%q = spirv.PtrAccessChain %p[%a] : {word}, i32 -> {word}": 4,
        f"""{numbered("i32")}%s = spirv.InBoundsPtrAccessChain %p[%a] : {word}, i32 -> {word}
            %n = spirv.ConvertPtrToU %s : {word} to i64
            %t = spirv.ConvertUToPtr %n : i64 to {word}
            %q = spirv.Variable : {word}
            spirv.CopyMemory "Function" %q, "Function" %t ["Volatile"] : i32""": 4,
    }
    rows = [[0], [1], [7]]
    probes = [
        Probe(f"{body}{load}i32", ["i32"], "i32", rows, lambda a, step=step: a * step)
        for body, step in bodies.items()
    ]
    body = f"{numbered(loose)}{chain('q', '%p', loose, [1], four)}{load}{four}"
    check([*probes, Probe(body, ["i32"], four, rows, lambda _: [4, 8, 12, 16])])


def test_composite_constants_and_constructions():
    grid, padded = "!spirv.array<2 x !spirv.array<2 x i32>>", "!spirv.array<2 x i32, stride=8>"
    tight = f"!spirv.struct<({THREE} [0], i32 [12])>"
    wholes = [
        (f"Constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32> : {grid}", grid, (1, 0), 3),
        (f"Constant dense<[1, 2, 3, 4]> : tensor<4xi32> : {grid}", grid, (0, 1), 2),
        (f"Constant dense<5> : tensor<4xi32> : {grid}", grid, (1, 1), 5),
        (f"Constant [6 : i32, 7 : i32] : {padded}", padded, (1,), 7),
        (f"Constant dense<[8, 9]> : tensor<2xi32> : {padded}", padded, (0,), 8),
        (f"CompositeConstruct %a, %b : ({THREE}, i32) -> {tight}", tight, (0, 2), 12),
        (f"CompositeConstruct %a, %b : ({THREE}, i32) -> {tight}", tight, (1,), 13),
    ]
    probes = []
    for op, type_, indices, wanted in wholes:
        path = ", ".join(f"{it} : i32" for it in indices)
        body = f"%w = spirv.{op}\n%r = spirv.CompositeExtract %w[{path}] : {type_}"
        probes.append(
            Probe(body, [THREE, "i32"], "i32", [[[10, 11, 12], 13]], lambda *_, it=wanted: it)
        )
    check(probes)


ATOMICS = {
    "And": lambda a, b: a & b,
    "Or": lambda a, b: a | b,
    "Xor": lambda a, b: a ^ b,
    "IAdd": lambda a, b: a + b,
    "ISub": lambda a, b: a - b,
    "Exchange": lambda a, b: b,
    "SMax": lambda a, b: max(signed(a, 32), signed(b, 32)),
    "SMin": lambda a, b: min(signed(a, 32), signed(b, 32)),
    "UMax": max,
    "UMin": min,
    "IIncrement": lambda a, b: a + 1,
    "IDecrement": lambda a, b: a - 1,
    "CompareExchange": lambda a, b: b if a == 1 else a,
}


def test_atomics_give_the_old_value_and_leave_the_new():
    rng, pair, probes = random.Random(3), "vector<2xi32>", []
    for name, model in ATOMICS.items():
        usual = "%p" if "crement" in name else "%p, %b"
        rest = "<None> %p, %b, %one" if name == "CompareExchange" else usual
        body = f"""%p = spirv.Variable : {pointer("i32")}
            %one = spirv.Constant 1 : i32
            spirv.Store "Function" %p, %a : i32
            %old = spirv.Atomic{name} <Device> <None> {rest} : {pointer("i32")}
            %new = spirv.Load "Function" %p : i32
            %r = spirv.CompositeConstruct %old, %new : (i32, i32) -> {pair}"""
        rows = [[1, 5], *rows_of(rng, ["i32"] * 2, 12)]
        probes.append(Probe(body, ["i32"] * 2, pair, rows, lambda a, b, it=model: [a, it(a, b)]))
    check(probes)


def test_boundary_casts_become_conversions():
    rng, probes, cast = random.Random(4), [], "builtin.unrealized_conversion_cast"
    journeys = [
        ("i32", "i4", "i32", lambda a: a % 16),
        ("i64", "i48", "i64", lambda a: a % 2**48),
        ("vector<2xi32>", "vector<2xi8>", "vector<2xi32>", lambda a: a % 256),
        ("i64", "index", "i64", int),
        ("i32", "index", "i64", lambda a: signed(a, 32)),
        ("vector<2xi64>", "vector<2xindex>", "vector<2xi32>", int),
        ("f32", "vector<1xf32>", "f32", float),
        ("f32", "vector<f32>", "f32", float),
        ("i32", "vector<1xi16>", "i32", lambda a: a % 2**16),
        ("i64", "vector<1xindex>", "i64", int),
    ]
    for source, middle, result, model in journeys:
        body = f"%m = {cast} %a : {source} to {middle}\n%r = {cast} %m : {middle} to {result}"
        probes.append(sampled(rng, body, [source], result, model, count=10))
    check(probes)
