"""Runs XeGPU kernels with NumPy. It reads mlir-opt's generic output, and nothing of our own IR."""

import ast
import re
from concurrent.futures import ThreadPoolExecutor
from math import prod
from threading import Semaphore
from typing import NamedTuple

import numpy as np

from support.tools import SPLIT, accepted

DYNAMIC = -(2**63)
OP = re.compile(r'(?:(%\w+)(?::(\d+))? = )?"([\w.]+)"\(([^)]*)\)(.*)')


class Op(NamedTuple):
    name: str
    results: list
    operands: list
    text: str
    regions: list

    def numbers(self, name):
        found = re.search(rf"\b{name} = (?:array<i\d+: |\[)([^>\]]*)", self.text)
        return [int(each) for each in found[1].split(",")] if found else []

    def number(self, name, default=1):
        found = re.search(rf"\b{name} = (\d+)", self.text)
        return int(found[1]) if found else default

    @property
    def shape(self):
        """Of the result."""
        return shape_in(self.text.rpartition(" -> ")[2])


class Block(NamedTuple):
    memory: np.ndarray
    position: np.ndarray
    shape: tuple
    length: int


class Scattered(NamedTuple):
    memory: np.ndarray
    offsets: np.ndarray
    chunk: int


def shape_in(type_):
    return tuple(map(int, re.search(r"<((?:\d+x)*)", type_ + "<")[1].split("x")[:-1]))


def functions_in(texts, release):
    """Each text must be one that mlir-opt accepts."""
    flags = ["--mlir-print-op-generic", "--mlir-print-local-scope", "--split-input-file"]
    flags.append("--mlir-print-elementsattrs-with-hex-if-larger=-1")
    printed = accepted(SPLIT.join(texts), *flags, release=release)
    return [function_in(each) for each in printed.split(SPLIT)]


def memories_after(texts, release="22"):
    """For each text, its function's arguments after a run."""
    return [run(function) for function in functions_in(texts, release)]


def assert_same_memory_by_subgroups(histories, subgroups, release):
    """As `assert_same_memory`, but each subgroup runs what a workgroup's kernel became."""
    functions = iter(functions_in([text for history in histories for text in history], release))
    for before, *later in histories:
        expected = run(next(functions))
        for text in later:
            function = next(functions)
            for order in (range(subgroups), range(subgroups)[::-1]):
                assert all(map(np.array_equal, expected, run(function, order))), f"{before}\n{text}"
            assert re.findall("//.*", text) == re.findall("//.*", before)


def assert_same_memory(histories, release="22"):
    """Each history is a kernel and what it became, with the same comments and no casts."""
    memories = iter(memories_after([text for history in histories for text in history], release))
    for before, *later in histories:
        expected = next(memories)
        for text in later:
            same = map(np.array_equal, expected, next(memories))
            assert all(same), f"{before}\n{text}"
            assert re.findall("//.*", text) == re.findall("//.*", before)
            assert "unrealized" not in text


def function_in(text):
    """The arguments and the ops of the first function's body."""
    stack, function = [Op("", [], [], "", [([], [])])], None
    for line in filter(None, map(str.strip, text.splitlines())):
        arguments, ops = stack[-1].regions[-1]
        if line.startswith("^"):
            arguments += re.findall(r"(%\w+): ([^%]*)", line)
        elif line == "}, {":
            stack[-1].regions.append(([], []))
        elif line.startswith("})"):
            stack.pop()
        else:
            name, count, op, operands, rest = OP.fullmatch(line).groups()
            results = [f"{name}#{index}" for index in range(int(count))] if count else [name]
            ops.append(Op(op, results, re.findall(r"%[\w#]+", operands), rest, []))
            if rest.endswith("({"):
                ops[-1].regions.append(([], []))
                stack.append(ops[-1])
                function = function or (op.endswith(".func") and ops[-1].regions[0])
    return function


def run(function, subgroups=None):
    """Memory holds small integers, so that no sum rounds and the order of additions is unseen."""
    random = np.random.default_rng(0)
    arguments = [
        random.integers(0, 5, shape_in(type_)).astype(float) if "<" in type_ else 3
        for _, type_ in function[0]
    ]
    if subgroups:
        run_in_turns(function, arguments, subgroups)
    else:
        Machine().region(function, arguments)
    return arguments


def run_in_turns(function, arguments, subgroups):
    """Each runs alone as far as the next barrier, so that a missing one shows in some order."""
    shared, paused = {}, Semaphore(0)
    machines = [Subgroup(number, shared, paused) for number in subgroups]
    with ThreadPoolExecutor(len(machines)) as pool:
        runs = [pool.submit(it.run, function, arguments) for it in machines]
        waiting, together = machines, True
        while waiting:
            for machine in waiting:
                machine.turn.release()
                paused.acquire()
            together &= len({id(it.barrier) for it in machines}) == 1
            waiting = [it for it in machines if it.barrier]
    for each in runs:
        each.result()
    assert together, "the subgroups do not all reach the same barriers"


def inside(block, offsets, columns):
    """The part of a block that lies in its memory: the indices there, and where it is."""
    extent = (1,) * (block.memory.ndim - len(block.shape)) + (*block.shape[:-1], columns)
    start = block.position + padded(offsets, block.memory.ndim)
    where = np.indices(extent).reshape(len(extent), -1).T + start
    valid = ((where >= 0) & (where < block.memory.shape)).all(axis=1)
    return tuple(where[valid].T), valid


def padded(offsets, rank):
    return np.array([0] * (rank - len(offsets)) + offsets)


def offsets_of(op, values):
    given = iter(values)
    return [next(given) if each == DYNAMIC else each for each in op.numbers("const_offsets")]


def window(corner, shape):
    return tuple(slice(at, at + size) for at, size in zip(corner, shape, strict=False))


def addresses(place, mask):
    """Each lane's addresses and whether it is on, lane by lane."""
    every = (place.offsets[..., None] + np.arange(place.chunk)).astype(int).ravel()
    return every, np.repeat(mask.ravel(), every.size // mask.size).astype(bool)


def unpacked(rhs, lhs):
    """A packed B has a last dimension that holds neighbouring rows."""
    if rhs.ndim == lhs.ndim:
        return rhs
    return rhs.swapaxes(-1, -2).reshape(*lhs.shape[:-2], lhs.shape[-1], -1)


def scaled(matrix, scale, axis):
    """Each scale serves an equal run of elements along K."""
    if np.ndim(scale):
        scale = np.repeat(scale, matrix.shape[axis] // scale.shape[axis], axis)
    return matrix * scale


ELEMENTWISE = {
    "arith.addf": np.add,
    "arith.addi": np.add,
    "arith.subf": np.subtract,
    "arith.subi": np.subtract,
    "arith.andi": np.bitwise_and,
    "arith.divui": np.floor_divide,
    "arith.remui": np.remainder,
    **dict.fromkeys(["arith.extui", "arith.trunci", "arith.sitofp"], lambda it: it),
    "arith.mulf": np.multiply,
    "arith.muli": np.multiply,
    "arith.maximumf": np.maximum,
    "arith.negf": np.negative,
    "arith.select": np.where,
    "math.absf": np.abs,
    **dict.fromkeys(["arith.extf", "arith.index_cast", "xegpu.convert_layout"], lambda it: it),
    **dict.fromkeys(["arith.truncf", "xegpu.truncf"], lambda it: it),
    **dict.fromkeys(["xegpu.prefetch", "xegpu.prefetch_nd"], lambda *_: None),
    "gpu.block_id": lambda: 1,
}


class Machine:
    def __init__(self):
        self.values = {}

    def region(self, region, arguments=()):
        self.values.update(zip((name for name, _ in region[0]), arguments, strict=True))
        for op in region[1]:
            given = [self.values[name] for name in op.operands]
            if op is region[1][-1]:
                return given
            if op.name in ELEMENTWISE:
                results = ELEMENTWISE[op.name](*given)
            else:
                results = getattr(self, op.name.replace(".", "_"))(op, *given)
            self.values.update(zip(op.results, results if op.regions else [results], strict=False))
        return []

    def gpu_barrier(self, op):
        pass

    def scf_for(self, op, start, end, step, *carried):
        for index in range(start, end, step):
            carried = self.region(op.regions[0], [index, *carried])
        return carried

    def scf_if(self, op, condition):
        return self.region(op.regions[not condition])

    def scf_while(self, op, *carried):
        while True:
            again, *carried = self.region(op.regions[0], carried)
            if not again:
                return carried
            carried = self.region(op.regions[1], carried)

    def arith_constant(self, op):
        literal = re.search(r"value = (?:dense<)?(.*?)(?:>? : |})", op.text)[1]
        value = ast.literal_eval(literal.replace("true", "1").replace("false", "0"))
        return np.broadcast_to(value, op.shape) if op.shape else value

    def arith_cmpi(self, op, lhs, rhs):
        return {0: np.equal, 2: np.less}[op.number("predicate")](lhs, rhs)

    def arith_cmpf(self, op, lhs, rhs):
        return {2: np.greater}[op.number("predicate")](lhs, rhs)

    def memref_alloca(self, op):
        return np.zeros(op.shape)

    def memref_subview(self, op, memory, *offsets):
        given = iter(offsets)
        corner = [next(given) if it == DYNAMIC else it for it in op.numbers("static_offsets")]
        return memory[window(corner, op.numbers("static_sizes"))].reshape(op.shape)

    def vector_step(self, op):
        return np.arange(*op.shape)

    def vector_broadcast(self, op, value):
        return np.broadcast_to(value, op.shape)

    def vector_shape_cast(self, op, value):
        return value.reshape(op.shape)

    def vector_transpose(self, op, value):
        return value.transpose(op.numbers("permutation"))

    def vector_multi_reduction(self, op, value, acc):
        combine = np.maximum if "<max" in op.text else np.add
        return combine(acc, combine.reduce(value, axis=tuple(op.numbers("reduction_dims"))))

    def vector_reduction(self, op, value, acc=0):
        return acc + value.sum()

    def vector_extract(self, op, value):
        return value[tuple(op.numbers("static_position"))]

    def vector_create_mask(self, op, *bounds):
        return (np.moveaxis(np.indices(op.shape), 0, -1) < bounds).all(axis=-1)

    def vector_constant_mask(self, op):
        return self.vector_create_mask(op, *op.numbers("mask_dim_sizes"))

    def vector_extract_strided_slice(self, op, value):
        return value[window(op.numbers("offsets"), op.numbers("sizes"))]

    def vector_insert_strided_slice(self, op, part, whole):
        result = whole.astype(np.result_type(part, whole))
        result[window(op.numbers("offsets"), part.shape)] = part
        return result

    def xegpu_create_nd_tdesc(self, op, memory, *offsets):
        position = padded(offsets_of(op, offsets), memory.ndim)
        return Block(memory, position, op.shape, op.number("array_length"))

    def xegpu_update_nd_offset(self, op, block, *offsets):
        step = padded(offsets_of(op, offsets), block.memory.ndim)
        return block._replace(position=block.position + step)

    def xegpu_load_nd(self, op, block, *offsets):
        where, valid = inside(block, offsets_of(op, offsets), block.shape[-1] * block.length)
        read = np.zeros(valid.shape)
        read[valid] = block.memory[where]
        blocks = np.split(read.reshape(*block.shape[:-1], -1), block.length, axis=-1)
        if order := op.numbers("transpose"):
            blocks = [each.transpose(order) for each in blocks]
        if "packed" in op.text:
            blocks = [
                np.stack([it[at :: op.shape[-1]] for at in range(op.shape[-1])], -1)
                for it in blocks
            ]
        # The blocks of an array have a dimension of their own, or are stacked in the first.
        return np.stack(blocks).reshape(op.shape)

    def xegpu_store_nd(self, op, value, block, *offsets):
        where, valid = inside(block, offsets_of(op, offsets), block.shape[-1])
        block.memory[where] = value.ravel()[valid]

    def xegpu_create_tdesc(self, op, memory, offsets):
        return Scattered(memory, offsets, op.number("chunk_size"))

    def xegpu_update_offset(self, op, place, offsets):
        return place._replace(offsets=place.offsets + offsets)

    def xegpu_load(self, op, place, *rest):
        place = self.xegpu_create_tdesc(op, place, rest[0]) if len(rest) == 2 else place
        every, on = addresses(place, rest[-1])
        return np.where(on, place.memory[every * on], 0).reshape(op.shape)

    def xegpu_store(self, op, value, place, *rest):
        place = self.xegpu_create_tdesc(op, place, rest[0]) if len(rest) == 2 else place
        every, on = addresses(place, rest[-1])
        for address, element in zip(every[on], value.ravel()[on], strict=True):
            place.memory[address] = element

    def xegpu_atomic_rmw(self, op, place, mask, value):
        every, on = addresses(place, mask)
        before = np.zeros(every.size)
        for index in np.flatnonzero(on):
            before[index] = place.memory[every[index]]
            place.memory[every[index]] += value.flat[index]
        return before.reshape(op.shape)

    def xegpu_dpas(self, op, lhs, rhs, acc=0):
        return lhs @ unpacked(rhs, lhs) + acc

    def xegpu_dpas_mx(self, op, lhs, rhs, *rest):
        given, present = iter(rest), op.numbers("operandSegmentSizes")[2:]
        acc, of_a, of_b = (
            next(given) if there else absent
            for there, absent in zip(present, (0, 1, 1), strict=True)
        )
        return scaled(lhs, of_a, -1) @ scaled(unpacked(rhs, lhs), of_b, -2) + acc

    def xegpu_create_mem_desc(self, op, memory):
        by_columns = op.numbers("stride")[:1] == [1]
        return memory.ravel()[: prod(op.shape)].reshape(op.shape, order="F" if by_columns else "C")

    def xegpu_load_matrix(self, op, matrix, *offsets):
        return matrix[window(offsets_of(op, offsets), op.shape)].copy()

    def xegpu_store_matrix(self, op, value, matrix, *offsets):
        matrix[window(offsets_of(op, offsets), value.shape)] = value


class Subgroup(Machine):
    """It runs while it has the `turn`. `shared` is the workgroup's local memory."""

    def __init__(self, number, shared, paused):
        super().__init__()
        self.number, self.shared, self.paused = number, shared, paused
        self.turn, self.barrier = Semaphore(0), None

    def run(self, function, arguments):
        self.turn.acquire()
        try:
            self.region(function, arguments)
        finally:
            self.barrier = None
            self.paused.release()

    def gpu_barrier(self, op):
        self.barrier = op
        self.paused.release()
        self.turn.acquire()

    def gpu_subgroup_id(self, op):
        return self.number

    def memref_alloca(self, op):
        return self.shared.setdefault(id(op), super().memref_alloca(op))
