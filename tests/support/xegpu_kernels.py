"""Random kernels in every form that unroll covers. All of their ops can be unrolled."""

import itertools
import random
from math import prod

import numpy as np

HEAD = """\
gpu.module @m {
  gpu.func @f(%flat: memref<512xf32>, %plane: memref<40x72xf32>, %cube: memref<4x40x72xf32>,
              %out: memref<40x72xf32>, %shared: memref<64x64xf32, 3>, %n: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %slm = xegpu.create_mem_desc %shared : memref<64x64xf32, 3> -> !xegpu.mem_desc<64x64xf32>
    %row = xegpu.create_mem_desc %shared : memref<64x64xf32, 3> -> !xegpu.mem_desc<4096xf32>
"""
MEMORIES = {"%flat": (512,), "%plane": (40, 72), "%cube": (4, 40, 72), "%out": (40, 72)}


def dims(shape):
    return "".join(f"{size}x" for size in shape)


def vector(shape, element="f32"):
    return f"vector<{dims(shape)}{element}>"


class Kernel:
    """Without `layouts` it has no `inst_data`, and needs a tile from the user.

    `release` is 22, or 23, which has offsets only on accesses, and batches.
    """

    def __init__(self, seed, layouts=True, release="22"):
        self.old = release == "22"
        self.random, self.layouts = random.Random(seed), layouts
        self.pick = self.random.choice
        self.lines, self.depth, self.names = [], 2, itertools.count()
        self.values = []
        for _ in range(self.random.randint(1, 2)):
            self.pick([self.store_block, self.store_block, self.scatter, self.walk, self.array])()
        self.text = HEAD + "".join(self.lines) + "    gpu.return\n  }\n}\n"

    def maybe(self, chance=0.5):
        return self.random.random() < chance

    def name(self):
        return self.pick(["%", "%v"]) + str(next(self.names))

    def line(self, text):
        comment = f"  // note {len(self.lines)}" * self.maybe(0.2)
        self.lines.append("  " * self.depth + text + comment + "\n")

    def op(self, text):
        name = self.name()
        self.line(f"{name} = {text}")
        return name

    def tile(self, shape):
        tile = [size // self.pick([it for it in (1, 2, 2, 4) if size % it == 0]) for size in shape]
        return tile if prod(shape) <= 8 * prod(tile) else self.tile(shape)

    def layout(self, tile):
        lanes = f", lane_layout = {[1] * len(tile)}, lane_data = {[1] * len(tile)}"
        return f"#xegpu.layout<inst_data = {list(tile)}{lanes * self.maybe(0.3)}>"

    def stated(self, shape, *names, chance=1):
        if not self.layouts or not self.maybe(chance):
            return ""
        return f" {{{self.pick(names)} = {self.layout(self.tile(shape))}}}"

    def offsets(self, rank):
        return f"[{', '.join(self.pick(['0', '1', '3', '%c2', '%n']) for _ in range(rank))}]"

    def access(self, rank):
        """The offsets of an access, which only MLIR 22 lets it leave out."""
        return self.offsets(rank) * (not self.old or self.maybe())

    def block(self, shape, memory=None, length=1, tile=None):
        """A descriptor, its type, and the layout that its accesses must state."""
        memory = memory or self.pick([it for it in MEMORIES if len(MEMORIES[it]) >= len(shape)])
        layout = self.layout(tile or self.tile(shape)) * self.layouts
        in_type = layout and self.maybe(0.7)
        encoding = f", #xegpu.block_tdesc_attr<array_length = {length}>" * (length > 1)
        type_ = f"!xegpu.tensor_desc<{dims(shape)}f32{encoding}{f', {layout}' * bool(in_type)}>"
        at = self.offsets(len(MEMORIES[memory])) * (self.old and self.maybe())
        source = f"memref<{dims(MEMORIES[memory])}f32>"
        desc = self.op(f"xegpu.create_nd_tdesc {memory}{at} : {source} -> {type_}")
        if self.old and self.maybe(0.25):
            desc = self.op(f"xegpu.update_nd_offset {desc}, {self.offsets(len(shape))} : {type_}")
        return desc, type_, f" {{layout = {layout}}}" * bool(layout and not in_type)

    def load(self, shape, result, properties="", length=1, tile=None):
        desc, type_, layout = self.block(shape, length=length, tile=tile)
        place = desc + self.access(len(shape))
        if self.maybe(0.2):
            self.line(f"xegpu.prefetch_nd {place}{layout} : {type_}")
        return self.op(f"xegpu.load_nd {place}{properties}{layout} : {type_} -> {vector(result)}")

    def store(self, value, shape):
        desc, type_, layout = self.block(shape, "%cube" if len(shape) > 2 else "%out")
        place = desc + self.access(len(shape))
        self.line(f"xegpu.store_nd {value}, {place}{layout} : {vector(shape)}, {type_}")

    def store_block(self):
        batches = [] if self.old else [(2, 8, 32), (2, 16, 16)]
        shape = self.pick([(16, 32), (16, 16), (32, 16), (8, 32), (32,), *batches])
        self.store(self.value(shape, 3), shape)

    def array(self):
        shape, length = self.pick([(16, 16), (16, 32), (32,)]), 2
        order = " <{transpose = array<i64: 1, 0>}>" * (len(shape) == 2 and self.maybe(0.3))
        block = shape[::-1] if order else shape
        if not self.old and self.maybe(0.7):
            stacked = (length * block[0], *block[1:])
            self.store(self.load(shape, stacked, order, length), stacked)
            return
        loaded = self.load(shape, (length, *block), order, length)
        for index in range(length):
            types = f"{vector(block)} from {vector((length, *block))}"
            self.store(self.op(f"vector.extract {loaded}[{index}] : {types}"), block)

    def walk(self):
        """Carries a descriptor and a sum through a loop."""
        shape = (16, 32)
        desc, type_, layout = self.block(shape, "%plane")
        start, types = self.value(shape, 0), f"{type_}, index, {vector(shape)}"
        loop, at, count, total = (self.name() for _ in range(4))
        carried = f"iter_args({at} = {desc}, {count} = %n, {total} = {start})"
        self.line(
            f"{loop}:3 = scf.for {self.name()} = %c0 to %n step %c1 {carried} -> ({types}) {{"
        )
        self.depth += 1
        place = "" if self.old else f"[{count}, 1]"
        loaded = self.op(f"xegpu.load_nd {at}{place}{layout} : {type_} -> {vector(shape)}")
        total = self.op(f"arith.addf {total}, {loaded} : {vector(shape)}")
        update = f"xegpu.update_nd_offset {at}, [{count}, 1] : {type_}"
        moved = self.op(update) if self.old else at
        moved = self.branch(type_, lambda: moved, lambda: at) if self.maybe() else moved
        self.line(f"scf.yield {moved}, %c2, {total} : {types}")
        self.depth -= 1
        self.line("}")
        place = self.access(2)
        self.line(f"xegpu.store_nd {loop}#2, {loop}#0{place}{layout} : {vector(shape)}, {type_}")

    def nested(self, body):
        seen, self.depth = len(self.values), self.depth + 1
        self.line(body())
        self.depth -= 1
        del self.values[seen:]

    def branch(self, type_, then, otherwise):
        condition = self.op(f"arith.cmpi slt, {self.pick(['%c2, %n', '%n, %c2'])} : index")
        result = self.op(f"scf.if {condition} -> ({type_}) {{")
        self.nested(lambda: f"scf.yield {then()} : {type_}")
        self.line("} else {")
        self.nested(lambda: f"scf.yield {otherwise()} : {type_}")
        self.line("}")
        return result

    def value(self, shape, depth):
        known = [name for name, its in self.values if its == shape]
        if known and self.maybe(0.3):
            return self.pick(known)
        makers = [self.loaded, self.loaded, self.constant]
        if depth:
            makers = [self.loaded, self.binary, self.selected, self.looped, self.repeated]
            makers += [self.branched, self.converted]
            makers += [self.product, self.product, self.staged, self.moved] * (len(shape) == 2)
            makers += [self.reduced] * 3 * (len(shape) == 1)
            if not self.old:
                makers += [self.staged] * 2 if len(shape) == 1 else [self.product] * 3
        name = self.pick(makers)(shape, depth - 1)
        self.values.append((name, shape))
        return name

    def loaded(self, shape, depth):
        if len(shape) == 2 and self.maybe(0.3):
            return self.load(shape[::-1], shape, " <{transpose = array<i64: 1, 0>}>")
        return self.load(shape, shape)

    def constant(self, shape, depth):
        numbers = np.reshape([self.random.randint(0, 3) / 2 for _ in range(prod(shape))], shape)
        literal = numbers.tolist() if self.maybe(0.3) else numbers.flat[0]
        layout = self.stated(shape, "layout_result_0", chance=0.3)
        return self.op(f"arith.constant{layout} dense<{literal}> : {vector(shape)}")

    def binary(self, shape, depth, lhs=None):
        lhs, rhs = lhs or self.value(shape, depth), self.value(shape, depth)
        layout = self.stated(shape, "layout_result_0", "layout_operand_1", chance=0.5)
        name = self.pick(["addf", "subf", "maximumf"])
        return self.op(f"arith.{name} {lhs}, {rhs}{layout} : {vector(shape)}")

    def selected(self, shape, depth):
        lhs, rhs = self.value(shape, depth), self.value(shape, 0)
        which = self.op(f"arith.cmpf ogt, {lhs}, {rhs} : {vector(shape)}")
        return self.op(
            f"arith.select {which}, {rhs}, {lhs} : {vector(shape, 'i1')}, {vector(shape)}"
        )

    def looped(self, shape, depth):
        start, inner, type_ = self.value(shape, 0), self.name(), vector(shape)
        bounds = f"{self.name()} = %c0 to %c2 step %c1"
        result = self.op(f"scf.for {bounds} iter_args({inner} = {start}) -> ({type_}) {{")
        self.nested(lambda: f"scf.yield {self.binary(shape, depth, inner)} : {type_}")
        self.line("}" + self.stated(shape, "layout_result_0", chance=0.3))
        return result

    def repeated(self, shape, depth):
        start, types = self.value(shape, 0), f"index, {vector(shape)}"
        loop, count, total, turn, inner = (self.name() for _ in range(5))
        self.line(
            f"{loop}:2 = scf.while ({count} = %c0, {total} = {start}) : ({types}) -> ({types}) {{"
        )
        again = f"arith.cmpi slt, {count}, %c2 : index"
        self.nested(lambda: f"scf.condition({self.op(again)}) {count}, {total} : {types}")
        self.line("} do {")
        self.line(f"^bb0({turn}: index, {inner}: {vector(shape)}):")
        step = f"arith.addi {turn}, %c1 : index"
        self.nested(lambda: f"scf.yield {self.op(step)}, {self.binary(shape, 0, inner)} : {types}")
        self.line("}")
        return f"{loop}#1"

    def branched(self, shape, depth):
        return self.branch(
            vector(shape), lambda: self.value(shape, depth), lambda: self.value(shape, 0)
        )

    def converted(self, shape, depth):
        source = self.value(shape, depth)
        if not self.layouts:
            return source
        ones = [1] * len(shape)
        before, after = (
            f"#xegpu.layout<inst_data = {self.tile(shape)}, lane_layout = {it}, lane_data = {ones}>"
            for it in (ones, [*ones[1:], self.pick([1, 2])])
        )
        layouts = f"input_layout = {before}, target_layout = {after}"
        return self.op(f"xegpu.convert_layout {source} <{{{layouts}}}> : {vector(shape)}")

    def moved(self, shape, depth):
        layout = self.stated(shape, "layout_result_0")
        if self.maybe():
            source, types = (
                self.value(shape[::-1], depth),
                f"{vector(shape[::-1])} to {vector(shape)}",
            )
            return self.op(f"vector.transpose {source}, [1, 0]{layout} : {types}")
        if self.layouts and self.maybe(0.3):
            given = self.pick([(shape[0] // 2, shape[1] * 2), (shape[0] * 2, shape[1] // 2)])
            source, types = self.loaded(given, 0), f"{vector(given)} to {vector(shape)}"
            rows = self.layout((shape[0] // self.pick([1, 2, 4]), shape[1]))
            return self.op(f"vector.shape_cast {source} {{layout_result_0 = {rows}}} : {types}")
        given = shape[1:]
        source = self.value(given, 0)
        if self.maybe():
            types, given = f"{vector(given)} to {vector((1, *given))}", (1, *given)
            stated = self.stated(given, "layout_result_0")
            source = self.op(f"vector.shape_cast {source}{stated} : {types}")
        return self.op(f"vector.broadcast {source}{layout} : {vector(given)} to {vector(shape)}")

    def reduced(self, shape, depth):
        dim = self.pick([0, 1])
        whole = (*shape, 16) if dim else (16, *shape)
        source, acc = self.value(whole, 0), self.value(shape, 0)
        layout, types = self.stated(shape, "layout_result_0"), f"{vector(whole)} to {vector(shape)}"
        return self.op(f"vector.multi_reduction <add>, {source}, {acc}{layout} [{dim}] : {types}")

    def product(self, shape, depth):
        (*batch, rows, columns), inner = shape, 16
        *some, m, n, k = self.tile((*shape, inner))
        shapes = [(*batch, rows, inner), (*batch, inner, columns)]
        values, is_scaled = [self.value(shapes[0], 0)], not self.old and self.maybe(0.4)
        if not batch and not is_scaled and self.maybe(0.3):
            shapes[1] = (inner // 2, columns, 2)
            values.append(self.load((inner, columns), shapes[1], " <{packed}>"))
        else:
            values.append(self.value(shapes[1], 0))
        if self.maybe():
            values, shapes = [*values, self.value(shape, depth)], [*shapes, shape]
        tiles = {
            "layout_a": (*some, m, k),
            "layout_b": (*some, k, n),
            self.pick(["layout_cd", "layout_result_0"]): (*some, m, n),
        }
        if not self.old and len(shapes[1]) > len(shape):
            tiles["layout_b"] = (k // 2, n, 2)
        given = [f"{name} = {self.layout(tile)}" for name, tile in tiles.items() if self.maybe(0.8)]
        given = given or [f"layout_cd = {self.layout((*some, m, n))}"]
        inputs, types = ", ".join(values), ", ".join(map(vector, shapes))
        if is_scaled:
            # Each scale serves four elements along K.
            scales = {"a": ((rows, 4), (m, k // 4)), "b": ((4, columns), (k // 4, n))}
            for side in self.pick(["ab", "ab", "a", "b"]):
                whole, tile = scales[side]
                scale, type_ = self.scale((*batch, *whole))
                inputs, types = f"{inputs} scale_{side} = {scale}", f"{types}, {type_}"
                given += [f"layout_{side}_scale = {self.layout((*some, *tile))}"] * self.maybe()
        layouts = f" {{{', '.join(given)}}}" * self.layouts
        name, types = ("dpas_mx", f"({types})") if is_scaled else ("dpas", types)
        return self.op(f"xegpu.{name} {inputs}{layouts} : {types} -> {vector(shape)}")

    def scale(self, shape):
        numbers = np.reshape([self.pick([0.5, 1.0, 2.0]) for _ in range(prod(shape))], shape)
        type_ = vector(shape, "f8E8M0FNU")
        return self.op(f"arith.constant dense<{numbers.tolist()}> : {type_}"), type_

    def staged(self, shape, depth):
        value = self.value(shape, depth)
        place, types = self.in_matrix(shape)
        self.line(f"xegpu.store_matrix {value}, {place} : {vector(shape)}, {types}")
        place, types = self.in_matrix(shape)
        return self.op(f"xegpu.load_matrix {place} : {types} -> {vector(shape)}")

    def in_matrix(self, shape):
        matrix, sizes = ("%slm", (64, 64)) if len(shape) == 2 else ("%row", (4096,))
        at = self.offsets(len(shape))
        types = f"!xegpu.mem_desc<{dims(sizes)}f32>" + ", index" * at.count("%")
        return f"{matrix}{at}{self.stated(shape, 'layout')}", types

    def indices(self, lanes, stride, may_step=False):
        """They overlap wherever `stride` is less than the chunk."""
        if may_step and stride == len(lanes) == 1:
            layout = self.stated(lanes, "layout_result_0")
            return self.op(f"vector.step{layout} : {vector(lanes, 'index')}")
        numbers = np.arange(prod(lanes)).reshape(lanes) * stride + self.random.randint(0, 9)
        return self.op(f"arith.constant dense<{numbers.tolist()}> : {vector(lanes, 'index')}")

    def mask(self, lanes):
        type_, layout = vector(lanes, "i1"), self.stated(lanes, "layout_result_0", chance=0.5)
        bounds = [self.random.randint(size // 2, size) for size in lanes]
        masks = [
            f"arith.constant dense<true> : {type_}",
            f"vector.constant_mask {bounds}{layout} : {type_}",
            f"vector.create_mask {', '.join(['%n'] * len(lanes))}{layout} : {type_}",
        ]
        return self.op(self.pick(masks))

    def scatter(self):
        lanes, chunk = self.pick([(32,), (32,), (2, 16)]), self.pick([1, 4, 4, 8])
        lanes = lanes if self.layouts else (32,)
        shape = (*lanes, chunk) if chunk > 1 else lanes
        data, mask, masks = vector(shape), self.mask(lanes), vector(lanes, "i1")
        place, layout, types = self.scattered(lanes, shape, self.pick([1, 9]))
        if "[" not in place:
            self.line(f"xegpu.prefetch {place} : {types}")
        value = self.op(f"xegpu.load {place}, {mask}{layout} : {types}, {masks} -> {data}")
        if self.maybe():
            value = self.op(f"arith.addf {value}, {value} : {data}")
        stride = self.pick([chunk, 0, 1]) if len(lanes) == 1 else chunk
        place, layout, types = self.scattered(lanes, shape, stride)
        if "[" not in place and self.maybe():
            signature = f"{types}, {masks}, {data} -> {data}"
            value = self.op(f"xegpu.atomic_rmw addf {place}, {mask}, {value} : {signature}")
        self.line(f"xegpu.store {value}, {place}, {mask}{layout} : {data}, {types}, {masks}")

    def scattered(self, lanes, shape, stride):
        """The operands, the properties and the types of an access."""
        offsets, type_ = self.indices(lanes, stride, shape == lanes), vector(lanes, "index")
        chunk = [f"chunk_size = {shape[-1]}"] * (shape != lanes)
        layout = [self.layout(self.tile(shape))] * self.layouts
        if not self.old or self.maybe():
            runs = ["contiguity = 16"] * (not self.old and stride == 1)
            properties = ", ".join(chunk + runs + [f"layout = {each}" for each in layout])
            return f"%flat[{offsets}]", f" <{{{properties}}}>", f"memref<512xf32>, {type_}"
        parts = ", ".join(
            [f"{dims(shape)}f32", f"#xegpu.scatter_tdesc_attr<{''.join(chunk)}>", *layout]
        )
        desc_type = f"!xegpu.tensor_desc<{parts}>"
        desc = self.op(
            f"xegpu.create_tdesc %flat, {offsets} : memref<512xf32>, {type_} -> {desc_type}"
        )
        if self.maybe():
            amounts = self.indices(lanes, 1)
            desc = self.op(f"xegpu.update_offset {desc}, {amounts} : {desc_type}, {type_}")
        return desc, "", desc_type
