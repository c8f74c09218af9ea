"""Random gathers, their values by the StableHLO specification, and programs that execute them."""

from typing import NamedTuple

import numpy as np

from support.runner import executed

INDEX_TYPES = (
    *(f"{sign}{width}" for sign in ("i", "ui") for width in (2, 4, 8, 16, 32, 64)),
    *("si8", "si32", "si64", "i40", "ui40", "i128", "ui128", "index"),
)


class Case(NamedTuple):
    """`indices` holds Python integers, since NumPy's are too narrow."""

    operand: np.ndarray
    indices: np.ndarray
    index_type: str
    slice_sizes: list
    numbers: dict

    def field(self, name):
        return self.numbers.get(name, 0 if name == "index_vector_dim" else [])


def specified(case):
    """The result, element by element, in the specification's own terms."""
    operand, indices, vector_dim = case.operand, case.indices, case.field("index_vector_dim")
    offset_dims = case.field("offset_dims")
    dropped = case.field("collapsed_slice_dims") + case.field("operand_batching_dims")
    shape = [size for dim, size in enumerate(indices.shape) if dim != vector_dim]
    kept = [dim for dim in range(operand.ndim) if dim not in dropped]
    for at, dim in zip(offset_dims, kept, strict=True):
        shape.insert(at, case.slice_sizes[dim])
    vectors = indices[..., None] if vector_dim == indices.ndim else indices
    vectors = np.moveaxis(vectors, vector_dim, -1)
    result = np.zeros(shape, operand.dtype)
    for result_index in np.ndindex(*shape):
        batch = tuple(it for dim, it in enumerate(result_index) if dim not in offset_dims)
        index = [0] * operand.ndim
        for dim, start in zip(case.field("start_index_map"), vectors[batch], strict=True):
            index[dim] += min(max(start, 0), operand.shape[dim] - case.slice_sizes[dim])
        pairs = case.field("operand_batching_dims"), case.field("start_indices_batching_dims")
        for dim, partner in zip(*pairs, strict=True):
            index[dim] += batch[partner - (partner >= vector_dim)]
        for dim, at in zip(kept, offset_dims, strict=True):
            index[dim] += result_index[at]
        result[result_index] = operand[tuple(index)]
    return result


def random_case(rng, index_type):
    def size(largest):
        return 0 if rng.random() < 0.02 else rng.randint(1, largest)

    roles = rng.choices(["offset", "collapsed", "batching"], [3, 3, 2], k=rng.randint(0, 4))
    offsets, collapsed, batching = (
        [dim for dim, role in enumerate(roles) if role == wanted]
        for wanted in ("offset", "collapsed", "batching")
    )
    shape = [size(3) if role == "batching" else rng.randint(1, 6) for role in roles]
    slices = [
        size(min(extent, 3)) if role == "offset" else min(extent, 1)
        for extent, role in zip(shape, roles, strict=True)
    ]
    mapped = [dim for dim in offsets + collapsed if rng.random() < 0.8]
    rng.shuffle(mapped)
    # A batching dimension of the operand may go without a slice, and an unmapped one too.
    for dim in {*batching, *collapsed} - {*mapped}:
        slices[dim] = min(slices[dim], rng.randint(0, 3))
    axes = [*batching, *["plain"] * rng.randint(0, 2)]
    axes += [] if len(mapped) == 1 and rng.random() < 0.5 else ["vector"]
    rng.shuffle(axes)
    extents = {"vector": len(mapped), **dict(enumerate(shape))}
    index_shape = [size(4) if axis == "plain" else extents[axis] for axis in axes]
    result_rank = len(offsets) + len(axes) - ("vector" in axes)
    numbers = {
        "offset_dims": sorted(rng.sample(range(result_rank), len(offsets))),
        "collapsed_slice_dims": collapsed,
        "operand_batching_dims": batching,
        "start_indices_batching_dims": [axes.index(dim) for dim in batching],
        "start_index_map": mapped,
        "index_vector_dim": [*axes, "vector"].index("vector"),
    }
    indices = np.zeros(index_shape, object)
    for at in np.ndindex(*index_shape):
        indices[at] = _random_index(rng, index_type)
    operand = np.arange(1, np.prod(shape, dtype=int) + 1).reshape(shape)
    return Case(operand, indices, index_type, slices, numbers)


def _random_index(rng, type_):
    """Mostly near the operand, else at an end of the type or small only in its low bits."""
    width = 64 if type_ == "index" else int(type_.lstrip("sui"))
    low = 0 if type_[0] == "u" else -(2 ** (width - 1))
    far = [low, low - 1, 2 ** (width - 1), 2**32 + 1, 2**64 + 1, 1 - 2**32]
    value = rng.randint(-1, 5) if rng.random() < 0.7 else rng.choice(far)
    return (value - low) % 2**width + low


def shaped(shape, element, kind="tensor"):
    return f"{kind}<{''.join(f'{size}x' for size in shape)}{element}>"


def spelt(case, types, rng):
    """The gather of %operand and %indices, in any of its spellings."""

    def dense(values):
        literal = values[0] if len(set(values)) == 1 else values or ""
        return f"dense<{literal}> : tensor<{len(values)}xi64>"

    name, old = rng.choice(["stablehlo.gather", "mhlo.gather"]), rng.random() < 0.25
    fields = [
        f"{field} = {dense(value) if old and isinstance(value, list) else value}"
        for field, value in case.numbers.items()
        if value or rng.random() < 0.3
    ]
    rng.shuffle(fields)
    numbers = f"{{{', '.join(fields)}}}" if old else f"#{name}<{', '.join(fields)}>"
    array = f"array<i64: {str(case.slice_sizes)[1:-1]}>".replace(": >", ">")
    sizes = rng.choice([array, dense(case.slice_sizes)])
    entries = f"dimension_numbers = {numbers}, slice_sizes = {sizes}"
    entries += rng.choice(["", ", indices_are_sorted = false"])
    attributes = rng.choice(["<{%s}>", "{%s}"]) % entries
    return f'"{name}"(%operand, %indices) {attributes} : ({types[0]}, {types[1]}) -> {types[2]}'


def function(name, case, rng, hidden=0.0):
    """A function that gathers, and its three types, with a `hidden` share of their sizes as `?`."""
    arrays = (case.operand, "i32"), (case.indices, case.index_type), (specified(case), "i32")
    types = [
        shaped(["?" if rng.random() < hidden else size for size in array.shape], element)
        for array, element in arrays
    ]
    text = (
        f"func.func @{name}(%operand: {types[0]}, %indices: {types[1]}) -> {types[2]} {{\n"
        f"  %0 = {spelt(case, types, rng)}\n"
        f"  return %0 : {types[2]}\n}}\n"
    )
    return text, types


class Call(NamedTuple):
    """`inputs` are arrays with their element types; `types` are the inputs' and the result's."""

    name: str
    inputs: list
    types: list
    rank: int


def results(module, calls):
    """What each call of a function in the module returns, as an array."""
    globals_, main = [], [f"%c{number} = arith.constant {number} : index" for number in range(9)]
    for number, call in enumerate(calls):
        names = [f"in{number}_{index}" for index in range(len(call.inputs))]
        for name, (array, element), type_ in zip(names, call.inputs, call.types, strict=False):
            memref, tensor = shaped(array.shape, element, "memref"), shaped(array.shape, element)
            literal = array.tolist() if array.size else ""
            # A public, writable global is one that the optimiser cannot fold.
            globals_.append(f"memref.global @{name} : {memref} = dense<{literal}>")
            main += [
                f"%m{name} = memref.get_global @{name} : {memref}",
                f"%t{name} = bufferization.to_tensor %m{name} restrict : {memref} to {tensor}",
                f"%{name} = tensor.cast %t{name} : {tensor} to {type_}",
            ]
        arguments, signature = ", ".join(f"%{it}" for it in names), ", ".join(call.types[:-1])
        main.append(
            f"%r{number} = call @{call.name}({arguments}) : ({signature}) -> {call.types[-1]}"
        )
        main += _printing(f"%r{number}", call.types[-1], call.rank)
    lines = [module, *globals_, "func.func @main() {", *main, "return }"]
    printed = map(int, executed("\n".join(lines)))
    arrays = []
    for call in calls:
        shape = [next(printed) for _ in range(call.rank)]
        arrays.append(np.reshape([next(printed) for _ in np.ndindex(*shape)], shape))
    assert next(printed, None) is None
    return arrays


def _printing(name, type_, rank):
    """Prints a tensor of i32: its sizes, then its elements."""
    sizes, loops = [], []
    for dim in range(rank):
        sizes.append(f"{name}_n{dim} = tensor.dim {name}, %c{dim} : {type_}")
        sizes.append(f"vector.print {name}_n{dim} : index")
        loops.append(f"scf.for %i{dim} = %c0 to {name}_n{dim} step %c1 {{")
    index = ", ".join(f"%i{dim}" for dim in range(rank))
    body = [f"{name}_e = tensor.extract {name}[{index}] : {type_}", f"vector.print {name}_e : i32"]
    return [*sizes, *loops, *body, "}" * rank]
