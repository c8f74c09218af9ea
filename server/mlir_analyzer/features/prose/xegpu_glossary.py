"""What each of XeGPU's ops, types and attributes is for, in Markdown."""

OPS = {
    "xegpu.alloc_nbarrier": "Reserves this many named barriers for the workgroup. `init_nbarrier`"
    " then picks one of them by its number.",
    "xegpu.atomic_rmw": "Each lane whose mask is set combines its value with the element at its"
    " address, as one indivisible step, and gets what was there before.",
    "xegpu.convert_layout": "Gives the same vector, shared among subgroups and lanes in another"
    " way. No element changes, but data may have to move between lanes or through shared memory.",
    "xegpu.create_mem_desc": "Views a buffer in shared local memory as a matrix, for `load_matrix`"
    " and `store_matrix`. It moves no data.",
    "xegpu.create_nd_tdesc": "Describes a block of a matrix in memory, for `load_nd`, `store_nd`"
    " and `prefetch_nd`. It moves no data. A source that is a bare address needs `shape` and"
    " `strides`.",
    "xegpu.create_tdesc": "Describes scattered memory: each lane gets the place that its offset"
    " names, counted in elements, and `chunk_size` elements from there. It moves no data.",
    "xegpu.dpas": "Multiplies matrices on the systolic array: A (MxK) times B (KxN), plus the"
    " accumulator (MxN) if there is one. B may be packed as 3-D. If all operands are 1-D, they are"
    " one lane's shares. Since MLIR 23, dimensions before the last two are a batch of products.",
    "xegpu.dpas_mx": "Multiplies matrices of 8-bit or 4-bit floats as `dpas` does, after scaling"
    " each run of elements along K by a power of two from `scale_a` or `scale_b`. It needs Xe3.",
    "xegpu.fence": "Makes earlier accesses to one kind of memory visible, within the scope, before"
    " later ones. It does not wait for other threads.",
    "xegpu.init_nbarrier": "Sets up one of the reserved named barriers for a number of threads, and"
    " gives the handle with which they arrive and wait.",
    "xegpu.load": "Gathers: each lane whose mask is set reads one element, or one chunk, from its"
    " own address. The addresses are a base and offsets, or in MLIR 22 a scattered descriptor.",
    "xegpu.load_matrix": "Reads the tile at these offsets from a matrix in shared local memory. The"
    " offsets are rows and columns, whatever the order in memory.",
    "xegpu.load_nd": "Reads a descriptor's block into registers. It can transpose the block, pack"
    " it for use as B of a `dpas`, or read `array_length` blocks side by side. A smaller 1-D result"
    " is one lane's share. Since MLIR 23, dimensions before the last two are a batch of blocks.",
    "xegpu.nbarrier_arrive": "Tells a named barrier that this thread has reached it, and goes on"
    " without waiting.",
    "xegpu.nbarrier_wait": "Stops this thread until all of a named barrier's threads have arrived.",
    "xegpu.prefetch": "Starts to bring scattered addresses into the cache, so that a later `load`"
    " is quicker. It changes no value.",
    "xegpu.prefetch_nd": "Starts to bring a descriptor's block into the cache, so that a later"
    " `load_nd` is quicker. It changes no value.",
    "xegpu.store": "Scatters: each lane whose mask is set writes one element, or one chunk, to its"
    " own address. The addresses are a base and offsets, or in MLIR 22 a scattered descriptor.",
    "xegpu.store_matrix": "Writes a tile at these offsets into a matrix in shared local memory. The"
    " offsets are rows and columns, whatever the order in memory.",
    "xegpu.store_nd": "Writes a vector to a descriptor's block. A smaller 1-D value is one lane's"
    " share.",
    "xegpu.truncf": "Rounds each element to a narrower float, to the nearest and ties to even, as"
    " for the operands of a `dpas_mx`.",
    "xegpu.update_nd_offset": "Gives a descriptor of the block that lies this many elements further"
    " along each dimension. The old descriptor stays as it was.",
    "xegpu.update_offset": "Gives a scattered descriptor in which each lane's place has moved on by"
    " that lane's offset, in elements. The old descriptor stays as it was.",
}

TERMS = {
    "xegpu.block_tdesc_attr": "How a block descriptor is accessed: its memory space, the number of"
    " blocks in one load, and whether the matrix's edges are checked.",
    "xegpu.cache_hint": "How one level of the cache should treat an access. It changes no value.",
    "xegpu.fence_scope": "Which threads a fence orders accesses for.",
    "xegpu.layout": "How a shape is shared out: first among a workgroup's subgroups, then into"
    " instructions, then among a subgroup's lanes.",
    "xegpu.mem_desc": "A matrix in shared local memory.",
    "xegpu.mem_layout": "The order in which a `mem_desc`'s elements lie in memory.",
    "xegpu.memory_space": "Which memory is meant: the device's, or the workgroup's own.",
    "xegpu.nbarrier": "A named barrier, at which some of a workgroup's threads meet.",
    "xegpu.range": "The subgroup ids from the first number up to, but without, the second.",
    "xegpu.scatter_tdesc_attr": "Makes a descriptor scattered: it has an address for each lane.",
    "xegpu.slice": "Another layout without some of its dimensions, as after a reduction. Subgroups"
    " and lanes that differ only along those hold the same elements.",
    "xegpu.tensor_desc": "Says which elements of memory an access moves. It holds no data.",
}

# The attributes of ops, the fields of terms, and the cases of enums.
WORDS = {
    "array_length": "How many blocks, side by side along the last dimension, one load reads.",
    "block": "The shape of the blocks in which the matrix is stored, each in one piece.",
    "boundary_check": "If true, elements outside the matrix read as zero and are not written.",
    "cached": "Keep the data in this cache.",
    "chunk_size": "How many consecutive elements each lane moves.",
    "contiguity": "The offsets are consecutive along the last dimension, in runs of this length.",
    "dims": "The dimensions of the parent layout that are dropped.",
    "fence_scope": "Which threads see the accesses in order.",
    "global": "The device's memory, which every workgroup sees.",
    "gpu": "All threads on the device.",
    "input_layout": "How the vector is shared out before the op.",
    "inst_data": "The tile that one instruction works on. Unrolling splits ops to this shape.",
    "l1_hint": "How the first-level cache should treat this access.",
    "l2_hint": "How the second-level cache should treat this access.",
    "l3_hint": "How the third-level cache should treat this access.",
    "lane_data": "The piece that a lane takes at each turn, as the tile is dealt out to the lanes.",
    "lane_layout": "The grid in which a subgroup's lanes are arranged.",
    "layout": "How the data of this access is shared among subgroups and lanes.",
    "layout_a": "How A is shared among subgroups and lanes.",
    "layout_a_scale": "How A's scales are shared among subgroups and lanes.",
    "layout_b": "How B is shared among subgroups and lanes.",
    "layout_b_scale": "How B's scales are shared among subgroups and lanes.",
    "layout_cd": "How the accumulator and the result are shared among subgroups and lanes.",
    "memory_kind": "The memory whose accesses are ordered.",
    "memory_space": "Where the data is: in `global` memory, which is the default, or in `slm`.",
    "offset_align_byte": "The number of bytes that one unit of an offset stands for.",
    "order": "The dimensions along which subgroup and lane ids count up, the fastest first.",
    "packed": "Interleaves neighbouring rows so that each 32-bit word holds one column's elements.",
    "read_invalidate": "Read the data, and then drop it from this cache.",
    "sg_data": "The piece that a subgroup takes at each turn, as the shape is dealt out.",
    "sg_layout": "The grid in which a workgroup's subgroups are arranged.",
    "slm": "Shared local memory, which only this workgroup sees.",
    "streaming": "The data is read once, so this cache should give it up first.",
    "stride": "How many elements apart the neighbours along each dimension are.",
    "subgroup_block_io": "The whole subgroup moves one contiguous run, from the same offsets.",
    "target_layout": "How the vector is shared out after the op.",
    "transpose": "The order of the block's dimensions in the result.",
    "uncached": "Do not keep the data in this cache.",
    "workgroup": "The threads of this workgroup.",
    "write_back": "Write to this cache now, and to the next level later.",
    "write_through": "Write to this cache and to the next level at once.",
}

# Why the shape that a layout shares out is not that of its value.
STEPS = {
    "chunked": "Each element stands for one lane's whole chunk.",
    "lane": "The value is one lane's share of this block.",
    "packed": "This is the matrix before its rows are packed into words.",
    "transposed": "This is the block in memory, before the load transposes it.",
}
