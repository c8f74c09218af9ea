"""Runs many kernels as one shader on a Vulkan driver. Each invocation takes one row of inputs."""

import re

import numpy as np

from passes.arith_to_spirv.kernels import checksum, from_word, like, splat, to_word
from support.lavapipe import dispatched, shader_of
from support.lowering import portably

_ABI = "spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>"


def gpu_module(capabilities, arguments, lines):
    triple = f"#spirv.vce<v1.3, [{capabilities}], [SPV_KHR_storage_buffer_storage_class]>"
    environment = f"spirv.target_env = #spirv.target_env<{triple}, #spirv.resource_limits<>>"
    head = f"module attributes {{gpu.container_module, {environment}}} {{\ngpu.module @m {{"
    function = f"gpu.func @kernel({arguments}) kernel attributes {{{_ABI}}} {{"
    return "\n".join([head, function, *lines, "gpu.return\n}\n}\n}\n"])


def shaded(kernels, capabilities):
    """The checksums that the driver gives, as `kernels.run` does for the CPU."""
    rows = max(len(it.inputs[0]) for it in kernels)
    lanes = [it.inputs[0].size // len(it.inputs[0]) for it in kernels]
    columns = [
        np.resize(lane, rows)
        for kernel in kernels
        for column in kernel.inputs
        for lane in column.reshape(len(column), -1).T
    ]
    count = sum(len(it.results) * n for it, n in zip(kernels, lanes, strict=True))
    given, found = np.array(columns, np.uint64), np.zeros((count, rows), np.uint64)
    shader = _Shader(*(f"memref<{len(it)}x{rows}xi64>" for it in (given, found)))
    for number, kernel in enumerate(kernels):
        shader.add(kernel, lanes[number], f"%k{number}_")
    arguments = f"%given: {shader.given}, %found: {shader.found}"
    text = portably("arith-to-spirv", gpu_module(capabilities, arguments, shader.lines))
    assert set(re.findall(r"arith\.\w+", text)) == {"arith.index_cast"}
    words = iter(dispatched(shader_of(text, wide_index=True), [given, found], rows)[1])
    return [
        [
            checksum(np.stack([next(words)[: len(kernel.inputs[0])] for _ in range(n)], axis=1))
            for _ in kernel.results
        ]
        for kernel, n in zip(kernels, lanes, strict=True)
    ]


class _Shader:
    def __init__(self, given, found):
        self.given, self.found = given, found
        self.lines = ["%ROW = gpu.block_id x"]
        self._read = self._written = 0

    def add(self, kernel, lanes, prefix):
        wide = like(kernel.arguments[0], "i64")
        lines, names = [f"%any_nan = arith.constant {splat(-1, wide)}"], {}
        for n, type_ in enumerate(kernel.arguments):
            words = [self._load(lines) for _ in range(lanes)]
            if "<" in wide:
                lines.append(f"%word{n} = vector.from_elements {', '.join(words)} : {wide}")
            word = f"%word{n}" if "<" in wide else words[0]
            names[f"%a{n}"] = from_word(word, wide, type_, lines)
        lines += (re.sub(r"%a\d+", lambda it: names[it[0]], line) for line in kernel.body)
        for n, (name, type_) in enumerate(kernel.results):
            word = to_word(name, f"%result{n}", type_, lines)
            for lane in range(lanes):
                if "<" in wide:
                    lines.append(
                        f"%lane{n}_{lane} = vector.extract {word}[{lane}] : i64 from {wide}"
                    )
                self._store(f"%lane{n}_{lane}" if "<" in wide else word, lines)
        self.lines += (re.sub(r"%(?!ROW|given|found)", prefix, line) for line in lines)

    def _load(self, lines):
        n, self._read = self._read, self._read + 1
        lines.append(f"%from{n} = arith.constant {n} : index")
        lines.append(f"%in{n} = memref.load %given[%from{n}, %ROW] : {self.given}")
        return f"%in{n}"

    def _store(self, word, lines):
        n, self._written = self._written, self._written + 1
        lines.append(f"%to{n} = arith.constant {n} : index")
        lines.append(f"memref.store {word}, %found[%to{n}, %ROW] : {self.found}")
