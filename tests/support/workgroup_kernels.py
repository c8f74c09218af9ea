"""Random XeGPU kernels for a workgroup, which state only some of their layouts."""

import random
from typing import NamedTuple

SUBGROUPS = 8
_GRIDS = [(8, 1), (4, 2), (2, 4), (1, 8), (2, 4), (4, 2), (2, 2), (1, 2), (1, 1)]
_ALL = f"#xegpu.layout<sg_layout = [{SUBGROUPS}], sg_data = [1]>"
_SIZES = (8, 16, 32)
_MATRIX, _FLAT = "memref<48x64xf32>", "memref<2048xf32>"


class Layout(NamedTuple):
    grid: tuple
    tile: tuple
    order: tuple
    inst: tuple = ()

    def __str__(self):
        inst = f", inst_data = {list(self.inst)}" if self.inst else ""
        sizes = f"sg_layout = {list(self.grid)}, sg_data = {list(self.tile)}{inst}"
        return f"#xegpu.layout<{sizes}, order = {list(self.order)}>"

    def slice(self, dim):
        return f"#xegpu.slice<{self}, dims = [{dim}]>"


class Matrix(NamedTuple):
    name: str
    shape: tuple
    layout: Layout

    @property
    def type(self):
        return vector(self.shape)


def vector(shape, element="f32"):
    return f"vector<{'x'.join(map(str, shape))}x{element}>"


def block(shape, layout=None):
    return f"!xegpu.tensor_desc<{shape[0]}x{shape[1]}xf32{f', {layout}' if layout else ''}>"


class WorkgroupKernel:
    """Its accesses overlap in `%a` and `%flat`, so that it needs barriers. `text` is the result."""

    def __init__(self, seed, release):
        self.chance, self.release = random.Random(seed), release
        self.lines, self.count, self.depth = [], 0, 0
        # The whole workgroup, whose size a smaller grid does not show.
        self.op(f"arith.constant {{layout_result_0 = {_ALL}}} dense<0.0> : vector<8xf32>")
        for _ in range(2):
            self.store(self.changed(self.source(self.shape()), 3))
        head = f"%a: {_MATRIX}, %flat: {_FLAT}, %n: index"
        constants = [f"%c{it} = arith.constant {it} : index" for it in (0, 1, 2)]
        body = "\n    ".join([*constants, *self.lines, "gpu.return"])
        self.text = f"gpu.module @m {{\n  gpu.func @f({head}) kernel {{\n    {body}\n  }}\n}}\n"

    def name(self):
        self.count += 1
        return f"%x{self.count}"

    def op(self, text):
        name = self.name()
        self.lines.append(f"{name} = {text}" + f" // {name}" * (self.chance.random() < 0.2))
        return name

    def shape(self):
        return self.chance.choice(_SIZES), self.chance.choice(_SIZES)

    def layout(self, shape, rounds=True):
        """A tile is one round, one of two rounds, or all. MLIR 22 cannot mix the last two."""
        grid, mixed = self.chance.choice(_GRIDS), self.release != "22"
        halves = mixed or (rounds and self.chance.random() < 0.5)

        def cut(size, count):
            others = [max(size // count // 2, 1)] * halves + [size] * (mixed or not halves)
            return self.chance.choice([size // count] * 2 + others)

        tile = tuple(map(cut, shape, grid))
        inst = (max(tile[0] // 2, 1), tile[1]) if self.chance.random() < 0.3 else ()
        return Layout(grid, tile, self.chance.choice([(1, 0), (1, 0), (0, 1)]), inst)

    def offsets(self):
        choices = ["0", "0", "3", "8", "%n", "%c2"]
        return f"[{self.chance.choice(choices)}, {self.chance.choice(choices)}]"

    def source(self, shape, layout=None):
        """With a layout, it need not state it."""
        stated = layout is None or self.chance.random() < 0.3
        layout = layout or self.layout(shape)
        kinds = [self.load, self.load, self.gather] + [self.constant, self.counted] * (not stated)
        name = self.chance.choice(kinds)(shape, layout if stated else None)
        return Matrix(name, shape, layout)

    def descriptor(self, shape, layout):
        """Its name and type, and the offsets and the attributes of an access."""
        in_type = self.chance.random() < 0.5
        type_ = block(shape, layout if in_type else None)
        attributes = f" {{layout = {layout}}}" if layout and not in_type else ""
        if self.release == "22" and self.chance.random() < 0.4:
            made = self.op(f"xegpu.create_nd_tdesc %a{self.offsets()} : {_MATRIX} -> {type_}")
            if self.chance.random() < 0.5:
                made = self.op(f"xegpu.update_nd_offset {made}, {self.offsets()} : {type_}")
            return made + attributes, type_
        made = self.op(f"xegpu.create_nd_tdesc %a : {_MATRIX} -> {type_}")
        return made + self.offsets() + attributes, type_

    def load(self, shape, layout):
        place, type_ = self.descriptor(shape, layout)
        return self.op(f"xegpu.load_nd {place} : {type_} -> {vector(shape)}")

    def indices(self, shape):
        """No two are equal."""
        rows, columns = shape
        type_, kind = vector(shape, "index"), self.chance.randrange(3)
        if kind == 0:
            line = vector([rows * columns], "index")
            steps = self.op(f"vector.step : {line}")
            return self.op(f"vector.shape_cast {steps} : {line} to {type_}")
        if kind == 1:
            numbers = [[5 + row + 40 * column for column in range(columns)] for row in range(rows)]
            return self.op(f"arith.constant dense<{numbers}> : {type_}")
        down, across, column = (vector(it, "index") for it in ([rows], [columns], [rows, 1]))
        stride = self.op(f"arith.constant dense<33> : {down}")
        starts = self.op(f"arith.muli {self.op(f'vector.step : {down}')}, {stride} : {down}")
        starts = self.op(f"vector.shape_cast {starts} : {down} to {column}")
        starts = self.op(f"vector.broadcast {starts} : {column} to {type_}")
        steps = self.op(f"vector.step : {across}")
        steps = self.op(f"vector.broadcast {steps} : {across} to {type_}")
        return self.op(f"arith.addi {starts}, {steps} : {type_}")

    def mask(self, shape):
        masks = [
            "arith.constant dense<true>",
            "vector.create_mask %n, %c2",
            f"vector.constant_mask [{shape[0] - 3}, {shape[1] - 1}]",
            f"vector.constant_mask {list(shape)}",
        ]
        return self.op(f"{self.chance.choice(masks)} : {vector(shape, 'i1')}")

    def lanes(self, shape, layout):
        attributes = f" {{layout = {layout}}}" if layout else ""
        types = f"{_FLAT}, {vector(shape, 'index')}, {vector(shape, 'i1')}"
        return f"%flat[{self.indices(shape)}], {self.mask(shape)}{attributes}", types

    def gather(self, shape, layout):
        place, types = self.lanes(shape, layout)
        return self.op(f"xegpu.load {place} : {types} -> {vector(shape)}")

    def constant(self, shape, layout):
        rows = [[float(self.chance.randrange(3)) for _ in range(shape[1])] for _ in range(shape[0])]
        literal = self.chance.choice([2.0, rows, [rows[0]] * shape[0]])
        return self.op(f"arith.constant dense<{literal}> : {vector(shape)}")

    def counted(self, shape, layout):
        words = vector(shape, "i32")
        cast = f"arith.index_cast {self.indices(shape)} : {vector(shape, 'index')} to {words}"
        return self.op(f"arith.sitofp {self.op(cast)} : {words} to {vector(shape)}")

    def store(self, value):
        layout = value.layout if self.chance.random() < 0.6 else None
        if self.chance.random() < 0.6:
            place, type_ = self.descriptor(value.shape, layout)
            self.lines.append(f"xegpu.store_nd {value.name}, {place} : {value.type}, {type_}")
        else:
            place, types = self.lanes(value.shape, layout)
            self.lines.append(f"xegpu.store {value.name}, {place} : {value.type}, {types}")

    def changed(self, value, steps, same_layout=False):
        kinds = [self.added, self.stored, self.reduced]
        # Sums in loops would grow until they round.
        kinds += [self.summed] * (self.depth == 0)
        kinds += [self.looped, self.branched] * (self.depth < 2)
        kinds += [self.updated] * (self.release == "22")
        kinds += [self.transposed, self.converted, self.multiplied, self.staged] * (not same_layout)
        for _ in range(steps):
            value = self.chance.choice(kinds)(value)
        return value

    def added(self, value):
        other = self.source(value.shape, value.layout)
        return value._replace(name=self.op(f"arith.addf {value.name}, {other.name} : {value.type}"))

    def stored(self, value):
        self.store(value)
        return value

    def transposed(self, value):
        shape, (grid, tile, order, inst) = value.shape[::-1], value.layout
        name = self.op(f"vector.transpose {value.name}, [1, 0] : {value.type} to {vector(shape)}")
        return Matrix(name, shape, Layout(grid[::-1], tile[::-1], order[::-1], inst[::-1]))

    def converted(self, value, target=None):
        target = target or self.layout(value.shape)
        layouts = f"<{{input_layout = {value.layout}, target_layout = {target}}}>"
        name = self.op(f"xegpu.convert_layout {value.name} {layouts} : {value.type}")
        return Matrix(name, value.shape, target)

    def staged(self, value):
        """Through a matrix of the kernel's own."""
        memory, type_ = "memref<9216xi8, 3>", "!xegpu.mem_desc<48x48xf32>"
        buffer = self.op(f"memref.alloca() : {memory}")
        matrix = self.op(f"xegpu.create_mem_desc {buffer} : {memory} -> {type_}")
        target = self.layout(value.shape)
        self.lines.append(
            f"xegpu.store_matrix {value.name}, {matrix}[%n, 1] : {value.type}, {type_}, index"
        )
        load = f"xegpu.load_matrix {matrix}[2, 0] {{layout = {target}}} : {type_} -> {value.type}"
        return Matrix(self.op(load), value.shape, target)

    def multiplied(self, value):
        (rows, depth), columns = value.shape, self.chance.choice(_SIZES)
        shape = rows, columns
        result = self.layout(shape, rounds=False)._replace(inst=())
        mixes = self.release != "22"
        turn = self.chance.choice([depth, depth // 2]) if result.grid == (1, 1) and mixes else depth
        lhs = self.converted(value, result._replace(tile=(result.tile[0], turn)))
        rhs = self.source((depth, columns), result._replace(tile=(turn, result.tile[1])))
        acc = self.source(shape, result)
        layouts = f"layout_a = {lhs.layout}, layout_b = {rhs.layout}, layout_cd = {result}"
        layouts = self.chance.choice([layouts, f"layout_cd = {result}"])
        types = f"{lhs.type}, {rhs.type}, {acc.type} -> {acc.type}"
        product = f"xegpu.dpas {lhs.name}, {rhs.name}, {acc.name} {{{layouts}}} : {types}"
        return Matrix(self.op(product), shape, result)

    def reduced(self, value):
        dim, kind = (
            self.chance.randrange(2),
            self.chance.choice(["maximumf"] + ["add"] * (self.depth < 2)),
        )
        line = vector([value.shape[1 - dim]])
        acc = self.op(f"arith.constant dense<3.0> : {line}")
        types = f"{value.type} to {line}"
        total = self.op(f"vector.multi_reduction <{kind}>, {value.name}, {acc} [{dim}] : {types}")
        if dim:
            total = self.op(f"vector.shape_cast {total} : {line} to {vector([value.shape[0], 1])}")
            line = vector([value.shape[0], 1])
        return self.less(value, total, line)

    def summed(self, value):
        acc = self.op("arith.constant 1.0 : f32")
        total = f"vector.multi_reduction <add>, {value.name}, {acc} [0, 1] : {value.type} to f32"
        return self.less(value, self.op(total), "f32")

    def less(self, value, total, type_):
        spread = self.op(f"vector.broadcast {total} : {type_} to {value.type}")
        return value._replace(name=self.op(f"arith.subf {value.name}, {spread} : {value.type}"))

    def updated(self, value):
        shape = value.shape
        type_ = block(shape, f"#xegpu.scatter_tdesc_attr<>, {value.layout._replace(inst=())}")
        types = f"{_FLAT}, {vector(shape, 'index')} -> {type_}"
        place = self.op(f"xegpu.create_tdesc %flat, {self.indices(shape)} : {types}")
        types = f"{type_}, {vector(shape, 'i1')}, {value.type} -> {value.type}"
        read = self.op(f"xegpu.atomic_rmw addf {place}, {self.mask(shape)}, {value.name} : {types}")
        return value._replace(name=self.chance.choice([read, value.name]))

    def region(self, value):
        self.depth += 1
        last = self.changed(value, 2, same_layout=True)
        self.depth -= 1
        self.lines.append(f"scf.yield {last.name} : {value.type}")

    def looped(self, value):
        result, counter, carried = self.name(), self.name(), self.name()
        head = f"scf.for {counter} = %c0 to %c2 step %c1 iter_args({carried} = {value.name})"
        self.lines.append(f"{result} = {head} -> ({value.type}) {{")
        self.region(value._replace(name=carried))
        self.lines.append("}")
        return value._replace(name=result)

    def branched(self, value):
        sides = self.chance.choice(["%c1, %n", "%n, %c1"])
        condition, result = self.op(f"arith.cmpi slt, {sides} : index"), self.name()
        self.lines.append(f"{result} = scf.if {condition} -> ({value.type}) {{")
        self.region(value)
        self.lines.append("} else {")
        self.region(value)
        self.lines.append("}")
        return value._replace(name=result)
