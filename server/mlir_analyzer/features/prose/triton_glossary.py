"""What each op, type and attribute of Triton is for, in Markdown."""

_TT = {
    "addptr": "Moves each pointer by its offset, which counts elements and not bytes.",
    "approx_divf": "Divides `f32` numbers quickly, with an error of about two units in the last"
    " place.",
    "assert": "Stops the kernel with a message if any element of the condition is false.",
    "atomic_cas": "Stores `val` wherever memory equals `cmp`, in one step, and gives what was"
    " there.",
    "atomic_load": "Loads through each pointer in one step, with an ordering and a scope.",
    "atomic_poll": "Loads again and again until memory equals `expected` or the time is up, and"
    " gives which of the two happened.",
    "atomic_rmw": "Combines each value with memory in one step, where the mask is true, and gives"
    " what was there.",
    "atomic_store": "Stores through each pointer in one step, with an ordering and a scope.",
    "bitcast": "Reads the same bits as another type of the same width.",
    "broadcast": "Repeats a tensor along its dimensions of size 1. No data moves between threads.",
    "call": "Calls a `tt.func`.",
    "cat": "Puts the elements of two tensors into one, in any order.",
    "clampf": "Limits each element to the range from `min` to `max`.",
    "descriptor_gather": "Loads one row of a matrix for each of `x_offsets`, from column"
    " `y_offset`.",
    "descriptor_load": "Loads the descriptor's block that starts at the indices. What is out of"
    " bounds is padding.",
    "descriptor_reduce": "Combines a tensor, atomically, with the descriptor's block that starts"
    " at the indices.",
    "descriptor_scatter": "Stores each row of a tensor to the row that `x_offsets` gives, from"
    " column `y_offset`.",
    "descriptor_store": "Stores a tensor to the descriptor's block that starts at the indices."
    " What is out of bounds is dropped.",
    "dot": "The matrix product `a × b + c`, or a batch of them. For `f32`, `inputPrecision` says"
    " whether the tensor cores may round the inputs.",
    "dot_scaled": "The matrix product `a × b + c` of narrow floats, in which each group of 16 or"
    " 32 contracted elements has a scale.",
    "elementwise_inline_asm": "Runs assembly on each group of `packed_element` elements.",
    "expand_dims": "Inserts a dimension of size 1 at `axis`. A slice layout becomes its parent.",
    "extern_elementwise": "Calls a function of a device library on each element.",
    "fp_to_fp": "Converts between float types, those of 8 bits among them. Narrowing needs a"
    " rounding mode.",
    "func": "A kernel if it is public, and otherwise a function that kernels call.",
    "gather": "Picks elements along `axis`: each index replaces that coordinate of its own"
    " position.",
    "get_num_programs": "How many programs the grid has along an axis.",
    "get_program_id": "This program's position in the grid, along an axis.",
    "grid_dependency_launch_dependents": "Lets the kernels that wait for this one start.",
    "grid_dependency_wait": "Waits until the kernels that this one depends on have finished.",
    "histogram": "Counts how many elements equal 0, 1, 2 and so on, up to the result's size.",
    "int_to_ptr": "Reads 64-bit integers as addresses.",
    "join": "Pairs two tensors along a new last dimension of size 2.",
    "load": "Loads through each pointer. Where the mask is false nothing is read, and the result"
    " is `other`.",
    "make_range": "The integers from `start` up to, but without, `end`.",
    "make_tensor_descriptor": "Describes an array in global memory by its sizes and strides, so"
    " that whole blocks of it can be moved.",
    "map_elementwise": "Runs its region on each group of `pack` elements.",
    "map_elementwise.return": "Gives the results for one group of elements.",
    "mulhiui": "The high half of the unsigned product, which is twice as wide.",
    "precise_divf": "Divides, rounding to the nearest.",
    "precise_sqrt": "The square root, rounded to the nearest.",
    "print": "Prints a prefix and its operands from each thread.",
    "ptr_to_int": "Reads addresses as 64-bit integers.",
    "reduce": "Combines all elements along `axis` with its region, in any order. The layout"
    " becomes a slice of the operand's.",
    "reduce.return": "Gives what two elements combine to.",
    "reshape": "Gives the elements another shape, in row-major order, or in any order with"
    " `allow_reorder`. No data moves between threads.",
    "return": "Ends a `tt.func`, with its results.",
    "scan": "Replaces each element with the combination of those up to it along `axis`, or from it"
    " on if `reverse`.",
    "scan.return": "Gives what two elements combine to.",
    "splat": "A tensor in which every element is one value.",
    "split": "Takes apart a last dimension of size 2, which undoes `tt.join`.",
    "store": "Stores through each pointer, where the mask is true.",
    "trans": "Permutes the dimensions: dimension `i` of the result is `order[i]` of the source."
    " The layout is permuted too, so no data moves.",
    "unsplat": "The one element of a tensor, as a scalar.",
}
_TTG = {
    "async_commit_group": "Closes the copies started so far into one group, which `ttg.async_wait`"
    " counts.",
    "async_copy_global_to_local": "Starts a copy from global to shared memory that does not pass"
    " through registers.",
    "async_wait": "Waits until at most `num` groups of copies are still under way.",
    "barrier": "Waits for all threads of the CTA, and makes their accesses to the named memories"
    " visible.",
    "convert_layout": "Gives the same elements another layout, which changes who holds them.",
    "fp4_to_fp": "Unpacks each byte into two floats along `axis`, the low four bits first.",
    "global_scratch_alloc": "Reserves `nbytes` of global memory for this program.",
    "inline_asm": "Runs assembly once in each thread, on all the elements that the thread holds.",
    "local_alloc": "Reserves a buffer in shared memory, and fills it with the operand if there is"
    " one.",
    "local_atomic_scatter_rmw": "Combines each value, atomically, with the element of shared"
    " memory that its index picks along `axis`.",
    "local_dealloc": "Ends the life of a buffer in shared memory.",
    "local_gather": "Loads the elements of shared memory that the indices pick along `axis`.",
    "local_load": "Loads a buffer of shared memory into registers, in the result's layout.",
    "local_scatter": "Stores each value to the element of shared memory that its index picks along"
    " `axis`.",
    "local_store": "Stores a tensor from registers into a buffer of shared memory.",
    "mask": "Holds ops that the pipeliner will make conditional on `pred`.",
    "mask.return": "Gives the results of a `ttg.mask`.",
    "memdesc_index": "A view of one stage of a buffer, chosen along its first dimension.",
    "memdesc_reinterpret": "A view of the same bytes with another shape, element type or layout.",
    "memdesc_reshape": "A view of a buffer with another shape. Nothing is copied.",
    "memdesc_subslice": "A view of the part of a buffer that starts at the offsets.",
    "memdesc_trans": "A view of a buffer with its dimensions permuted. Nothing is copied.",
    "predicate_stage": "Whether a stage of a pipelined loop has work in this iteration.",
    "warp_id": "The number of this warp in its CTA.",
    "warp_return": "Ends a partition of a `ttg.warp_specialize`.",
    "warp_specialize": "Runs the default region on the present warps, and at the same time each"
    " partition on further warps of its own.",
    "warp_specialize.partitions": "Holds the partitions of a `ttg.warp_specialize` in the generic"
    " form.",
    "warp_yield": "Ends the default region of a `ttg.warp_specialize`, with its results.",
}
_TTNG = {
    "arrive_barrier": "Counts as `count` arrivals at a barrier.",
    "async_copy_mbarrier_arrive": "Makes this thread's earlier copies arrive at a barrier when"
    " they finish.",
    "async_shared_store": "Starts a store to the shared memory of the cluster, which signals a"
    " barrier when it is done.",
    "async_tma_copy_global_to_local": "Has the copy engine load one block into shared memory, and"
    " signal a barrier.",
    "async_tma_copy_local_to_global": "Has the copy engine store one block from shared memory.",
    "async_tma_gather": "Has the copy engine load one row for each offset into shared memory, and"
    " signal a barrier.",
    "async_tma_reduce": "Has the copy engine combine a block of shared memory with global memory,"
    " atomically.",
    "async_tma_scatter": "Has the copy engine store each row of a buffer to the row that its"
    " offset gives.",
    "async_tma_store_wait": "Waits until at most `pendings` stores of the copy engine are still"
    " under way.",
    "barrier_expect": "Arrives at a barrier, and tells it to wait for `size` bytes of copies too.",
    "clc_get_program_id": "The position in the grid of the program that was taken over.",
    "clc_is_canceled": "Whether a program was taken over.",
    "clc_load_result": "Reads the response to a `ttng.clc_try_cancel`.",
    "clc_try_cancel": "Asks to take over a program that has not started. The response comes to"
    " shared memory, and signals a barrier.",
    "clc_try_cancel_sync": "Asks to take over a program that has not started, and waits for the"
    " response.",
    "cluster_barrier": "Waits for all CTAs of the cluster.",
    "fence_async_shared": "Orders ordinary accesses to shared memory with those of the copy engine"
    " and the tensor cores.",
    "fence_mbarrier_init_release_cluster": "Makes newly initialized barriers visible to the"
    " cluster.",
    "init_barrier": "Sets up a barrier, each phase of which ends after `count` arrivals.",
    "inval_barrier": "Ends the life of a barrier, so that its memory can be used again.",
    "packed_arith": "Arithmetic on two or four neighbouring elements with one instruction.",
    "reinterpret_tensor_descriptor": "Takes a pointer to a filled tensor map as a descriptor.",
    "tc_gen5_commit": "Signals a barrier when the earlier products and copies of tensor memory"
    " have finished.",
    "tc_gen5_mma": "Blackwell's matrix product: adds `a × b` to `d` in tensor memory, or replaces"
    " `d` if `useD` is false.",
    "tc_gen5_mma_scaled": "As `ttng.tc_gen5_mma`, for narrow floats with a scale for each group of"
    " contracted elements.",
    "tensormap_create": "Writes, in global memory, the tensor map by which the copy engine finds"
    " blocks.",
    "tensormap_fenceproxy_acquire": "Makes a newly written tensor map visible to the copy engine.",
    "tmem_alloc": "Reserves a buffer in tensor memory, and fills it with the operand if there is"
    " one.",
    "tmem_copy": "Starts a copy from shared memory to tensor memory.",
    "tmem_load": "Loads a buffer of tensor memory into registers, and with `redOp` also reduces"
    " each row.",
    "tmem_store": "Stores a tensor from registers into tensor memory, if `pred` is true.",
    "tmem_subslice": "A view of the part of a tensor memory buffer that starts at `offset` along"
    " `dim`.",
    "tmem_wait": "Waits for this warp's earlier loads from tensor memory, or for its stores.",
    "wait_barrier": "Waits until the barrier's phase of that parity has ended.",
    "warp_group_dot": "Hopper's matrix product `a × b + c` by groups of four warps, which read `b`"
    " from shared memory.",
    "warp_group_dot_wait": "Waits until at most `pendings` products are still under way, and"
    " passes its operands on.",
}
OPS = {
    f"{dialect}.{name}": meaning
    for dialect, meanings in (("tt", _TT), ("ttg", _TTG), ("ttng", _TTNG))
    for name, meaning in meanings.items()
}

TERMS = {
    "tt.ptr": "A pointer to a number, in global memory unless it names an address space.",
    "tt.tensordesc": "An array in global memory, of which blocks of this shape are moved at once.",
    "tt.cache_policy": "Which caches an access uses, and how soon its lines may be evicted.",
    "ttg.async.token": "Stands for work that was started, so that a later op can wait for it.",
    "ttg.memdesc": "A view of a buffer in shared or tensor memory. A shape at its end is that of"
    " the whole allocation.",
    "ttg.blocked": "Each thread holds a box of `sizePerThread`. The lanes of a warp, and then the"
    " warps, lie side by side, with the first dimension of `order` fastest. That tile repeats in"
    " further registers.",
    "ttg.slice": "The parent layout without dimension `dim`, as a reduction leaves it. Threads"
    " that differed only along it hold the same elements.",
    "ttg.linear": "Each bit of the register, lane, warp and CTA has a basis. A place holds the"
    " element that is the exclusive or of the bases of its set bits.",
    "ttg.generic_linear": "As `#ttg.linear`, but a warp's basis may move in several dimensions.",
    "ttg.dot_op": "How operand `opIdx` must be held for a product whose result has the parent"
    " layout. A thread holds runs of `kWidth` contracted elements.",
    "ttg.nvidia_mma": "How NVIDIA's tensor cores leave a product: version 2 is `mma.sync`, and"
    " version 3 is Hopper's `wgmma`.",
    "ttg.amd_mfma": "How the matrix cores of AMD's CDNA leave a product, in waves of 64 lanes.",
    "ttg.amd_wmma": "How AMD's WMMA instructions leave a product, in waves of 32 lanes.",
    "ttg.swizzled_shared": "Shared memory in which each row permutes its runs of `vec` elements by"
    " an exclusive or, so that a column spreads over the banks. The pattern changes every"
    " `perPhase` rows, and has `maxPhase` forms.",
    "ttg.amd_rotating_shared": "As `#ttg.swizzled_shared`, but the pattern also shifts each time"
    " it has gone through its forms.",
    "ttg.nvmma_shared": "Shared memory as NVIDIA's copy engine and tensor cores need it: rows of"
    " `swizzlingByteWidth` bytes, in which runs of 16 bytes are permuted.",
    "ttg.padded_shared": "Shared memory with gaps: `32:+4` leaves 4 elements unused after every"
    " 32.",
    "ttg.shared_linear": "Shared memory in which each bit of the offset has a basis, as in"
    " `#ttg.linear`.",
    "ttg.partitioned_shared": "Shared memory cut along `partitionDim` into pieces that lie in"
    " separate partitions.",
    "ttg.shared_memory": "The memory that the threads of one CTA share.",
    "ttng.tensor_memory": "The memory of Blackwell's tensor cores: 128 rows of 512 columns of 32"
    " bits.",
    "ttng.tensor_memory_encoding": "Tensor memory in blocks of `blockM` by `blockN`, with an"
    " element in every `colStride` slots of a row.",
    "ttng.tensor_memory_scales_encoding": "Tensor memory as the scales of a product need it, with"
    " a copy for each warp.",
    "ttng.tensordesc_im2col": "A descriptor that loads the windows of a convolution as a matrix of"
    " pixels by channels.",
    "ttng.cache_policy": "Which caches an access uses, with an eviction priority for each level.",
}
