"""Kernels leave the same memory in MLIR 22 as they do, upgraded, in MLIR 23."""

import random
import re

import numpy as np

from mlir_ir.syntax.edits import applied
from mlir_passes.lowering import candidates, lower
from mlir_passes.upgrade import LOWERING
from support.findings import pinned
from support.lowering import lowered, outcome_of
from support.machine import memories_after
from support.xegpu_kernels import HEAD, Kernel

BLOCK = "!xegpu.tensor_desc<4x8xf32>"
SCATTERED = "!xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>"
FLAT, LANES, MASK = "memref<512xf32>", "vector<4xindex>", "vector<4xi1>"


class Flow(Kernel):
    """Descriptors of both kinds that pass through nested loops and branches, and swap there."""

    def __init__(self, seed):
        super().__init__(seed)
        self.lines, self.known = [], [("%n", "index")]
        self.on = self.op(f"arith.constant dense<true> : {MASK}")
        for type_ in (BLOCK, BLOCK, SCATTERED):
            self.known.append((self.created(type_), type_))
        self.body(2)
        self.text = HEAD + "".join(self.lines) + "    gpu.return\n  }\n}\n"

    def some(self, type_):
        return self.pick([name for name, its in self.known if its == type_][-3:])

    def moves(self):
        return (
            f"[{', '.join(self.pick(['0', '%c0', '1', '%c2', self.some('index')]) for _ in 'xy')}]"
        )

    def created(self, type_):
        if type_ == BLOCK:
            source = self.pick(["%plane", "%out"]) + self.moves() * self.maybe(0.7)
            return self.op(f"xegpu.create_nd_tdesc {source} : memref<40x72xf32> -> {BLOCK}")
        offsets = self.indices((4,), 2)
        return self.op(f"xegpu.create_tdesc %flat, {offsets} : {FLAT}, {LANES} -> {SCATTERED}")

    def updated(self, type_):
        if type_ == BLOCK:
            return self.op(f"xegpu.update_nd_offset {self.some(BLOCK)}, {self.moves()} : {BLOCK}")
        amounts = self.op(f"arith.constant dense<1> : {LANES}")
        return self.op(f"xegpu.update_offset {self.some(type_)}, {amounts} : {type_}, {LANES}")

    def bump(self, type_):
        source, target = self.some(type_), self.some(type_)
        if type_ == BLOCK:
            data, source = "vector<4x8xf32>", source + self.moves() * self.maybe(0.2)
            value = self.op(f"xegpu.load_nd {source} : {BLOCK} -> {data}")
            value = self.op(f"arith.addf {value}, {value} : {data}")
            self.line(f"xegpu.store_nd {value}, {target} : {data}, {BLOCK}")
        else:
            data = "vector<4x2xf32>"
            value = self.op(f"xegpu.load {source}, {self.on} : {type_}, {MASK} -> {data}")
            value = self.op(f"arith.addf {value}, {value} : {data}")
            self.line(f"xegpu.store {value}, {target}, {self.on} : {data}, {type_}, {MASK}")

    def body(self, depth):
        for _ in range(self.random.randint(1, 4)):
            type_ = self.pick([BLOCK, BLOCK, SCATTERED])
            if depth and self.maybe():
                types = self.random.choices([BLOCK, BLOCK, SCATTERED, "index"], k=self.pick([1, 3]))
                self.pick([self.for_, self.if_, self.while_])(types, depth - 1)
            else:
                make = self.pick([self.created, self.updated, self.updated])
                self.known.append((make(type_), type_))
            self.bump(type_)

    def region(self, names, types, depth, end="scf.yield "):
        seen = len(self.known)
        self.known += zip(names, types, strict=False)
        self.body(depth)
        self.line(f"{end}{', '.join(map(self.some, types))} : {', '.join(types)}")
        del self.known[seen:]

    def entering(self, types):
        names = [self.name() for _ in types]
        pairs = zip(names, types, strict=True)
        return names, ", ".join(f"{name} = {self.some(type_)}" for name, type_ in pairs)

    def close(self, name, types, first=0):
        self.line("}")
        self.known += ((f"{name}#{at}", type_) for at, type_ in enumerate(types, first))

    def for_(self, types, depth):
        name, step, (names, given) = self.name(), self.name(), self.entering(types)
        head = f"scf.for {step} = %c0 to %c2 step %c1 iter_args({given})"
        self.line(f"{name}:{len(types)} = {head} -> ({', '.join(types)}) {{")
        self.known.append((step, "index"))
        self.region(names, types, depth)
        self.known.pop()
        self.close(name, types)

    def if_(self, types, depth):
        name, which = self.name(), self.op(f"arith.cmpi slt, {self.some('index')}, %c2 : index")
        self.line(f"{name}:{len(types)} = scf.if {which} -> ({', '.join(types)}) {{")
        self.region([], types, depth)
        self.line("} else {")
        self.region([], types, depth)
        self.close(name, types)

    def while_(self, types, depth):
        name, count, turn, (names, given) = *(self.name() for _ in "abc"), self.entering(types)
        listed = ", ".join(["index", *types])
        head = f"scf.while ({count} = %c0, {given}) : ({listed}) -> ({listed})"
        self.line(f"{name}:{len(types) + 1} = {head} {{")
        again = self.op(f"arith.cmpi slt, {count}, %c1 : index")
        self.region(names, types, depth, f"scf.condition({again}) {count}, ")
        self.lines[-1] = self.lines[-1].replace(" : ", " : index, ")
        self.line("} do {")
        names = [self.name() for _ in types]
        arguments = ", ".join(map("{}: {}".format, names, types))
        self.line(f"^bb0({turn}: index, {arguments}):")
        self.region(names, types, 0, f"scf.yield {self.op(f'arith.addi {turn}, %c1 : index')}, ")
        self.lines[-1] = self.lines[-1].replace(" : ", " : index, ")
        self.close(name, types, 1)


def assert_same_memory(kernels, results):
    memories = zip(memories_after(kernels, "22"), memories_after(results, "23"), strict=True)
    for before, after, (expected, found) in zip(kernels, results, memories, strict=True):
        assert all(map(np.array_equal, expected, found)), f"{before}\n{after}"
        assert re.findall("//.*", after) == re.findall("//.*", before)
        assert not outcome_of("upgrade", after, release="auto").edits


def test_whole_kernels(seeds=range(30)):
    kernels = [Kernel(seed, layouts=seed % 2).text for seed in seeds]
    # MLIR 23 has no scattered atomics, and no 2-D layout for a packed B.
    kernels = [
        text for text in kernels if not re.search(r"atomic_rmw|dpas.*layout_b.*x2xf32", text)
    ]
    assert_same_memory(kernels, [lowered("upgrade", text, release="23") for text in kernels])


def test_descriptors_in_control_flow(seeds=range(30)):
    kernels = [Flow(seed).text for seed in seeds]
    assert_same_memory(kernels, [lowered("upgrade", text, release="auto") for text in kernels])


def op_by_op(text, seed):
    chance = random.Random(seed)
    while True:
        document = pinned(text, "auto")
        ops = list(candidates(document, LOWERING, (0, len(text))))
        if not ops:
            return text
        start = document.source.span(chance.choice(ops).segment)[0]
        outcome = lower(document, LOWERING, [(start, start + 1)])
        assert outcome.edits, f"{outcome}\n{text}"
        text = applied(text, outcome.edits)


def test_one_op_at_a_time(seeds=range(100, 110)):
    kernels = [Flow(seed).text for seed in seeds]
    assert_same_memory(kernels, list(map(op_by_op, kernels, seeds)))
