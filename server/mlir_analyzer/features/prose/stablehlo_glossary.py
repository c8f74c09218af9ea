"""What each op, type and attribute of StableHLO, CHLO and Shardy is for, in Markdown."""

_OF_EACH_ELEMENT = {
    "stablehlo.abs": "the absolute value, or for a complex number the modulus,",
    "stablehlo.cbrt": "the cube root",
    "stablehlo.cosine": "the cosine",
    "stablehlo.count_leading_zeros": "the number of zero bits above the highest one bit",
    "stablehlo.exponential": "`exp(x)`",
    "stablehlo.exponential_minus_one": "`exp(x) - 1`, kept accurate near 0,",
    "stablehlo.imag": "the imaginary part, which is 0 for a real number,",
    "stablehlo.log": "the natural logarithm",
    "stablehlo.log_plus_one": "`log(1 + x)`, kept accurate near 0,",
    "stablehlo.logistic": "the sigmoid `1 / (1 + exp(-x))`",
    "stablehlo.negate": "the negative",
    "stablehlo.not": "the logical or bitwise complement",
    "stablehlo.popcnt": "the number of one bits",
    "stablehlo.real": "the real part",
    "stablehlo.rsqrt": "`1 / sqrt(x)`",
    "stablehlo.sign": "the sign, as -1, 0 or 1 or a complex number of modulus 1,",
    "stablehlo.sine": "the sine",
    "stablehlo.sqrt": "the square root",
    "stablehlo.tan": "the tangent",
    "stablehlo.tanh": "the hyperbolic tangent",
    "chlo.acos": "the inverse cosine",
    "chlo.acosh": "the inverse hyperbolic cosine",
    "chlo.asin": "the inverse sine",
    "chlo.asinh": "the inverse hyperbolic sine",
    "chlo.atan": "the inverse tangent",
    "chlo.atanh": "the inverse hyperbolic tangent",
    "chlo.bessel_i1e": "the modified Bessel function of order 1, scaled by `exp(-abs(x))`,",
    "chlo.conj": "the complex conjugate",
    "chlo.cosh": "the hyperbolic cosine",
    "chlo.digamma": "the digamma function",
    "chlo.erf": "the error function",
    "chlo.erf_inv": "the inverse error function",
    "chlo.erfc": "`1 - erf(x)`",
    "chlo.lgamma": "the logarithm of the magnitude of the gamma function",
    "chlo.sinh": "the hyperbolic sine",
    "chlo.square": "the square",
    "chlo.tan": "the tangent",
}

# The ops on two tensors, of which CHLO has a twin that broadcasts them first.
_OF_EACH_PAIR = {
    "stablehlo.add": "Adds, element by element. On booleans it is or.",
    "stablehlo.and": "The logical or bitwise and, element by element.",
    "stablehlo.atan2": "The angle of each point whose y is in `lhs` and whose x is in `rhs`.",
    "stablehlo.compare": "Compares, element by element. With `TOTALORDER`, NaNs and signed zeros"
    " have a place in the order too.",
    "stablehlo.complex": "Makes complex numbers from real and imaginary parts.",
    "stablehlo.divide": "Divides, element by element. An integer quotient is rounded toward zero.",
    "stablehlo.maximum": "The larger of each pair of elements. A NaN wins.",
    "stablehlo.minimum": "The smaller of each pair of elements. A NaN wins.",
    "stablehlo.multiply": "Multiplies, element by element. On booleans it is and.",
    "stablehlo.or": "The logical or bitwise or, element by element.",
    "stablehlo.power": "Raises each element of `lhs` to the power in `rhs`.",
    "stablehlo.remainder": "What each division leaves over. It has the sign of `lhs`.",
    "stablehlo.select": "Takes each element from `on_true` or `on_false`, as `pred` says. A scalar"
    " `pred` picks a whole tensor.",
    "stablehlo.shift_left": "Shifts each element left by the bits in `rhs`.",
    "stablehlo.shift_right_arithmetic": "Shifts each element right, filling with its sign bit.",
    "stablehlo.shift_right_logical": "Shifts each element right, filling with zeros.",
    "stablehlo.subtract": "Subtracts, element by element.",
    "stablehlo.xor": "The logical or bitwise exclusive or, element by element.",
    "chlo.next_after": "The float next to each element of the first operand, toward the second.",
    "chlo.polygamma": "The n-th derivative of the digamma function, element by element.",
    "chlo.zeta": "The Hurwitz zeta function, element by element.",
}

_GATHER = (
    "Cuts one slice out of the operand for each index vector, and lays the slices side by side."
    " A start index is clamped, so that its slice stays inside."
)
_SHARDED = " `out_sharding` states the outcome."

OPS = {
    **{name: f"Gives {what} of each element." for name, what in _OF_EACH_ELEMENT.items()},
    **_OF_EACH_PAIR,
    **{
        f"chlo.broadcast_{name.partition('.')[2]}": f"{text} Sizes of 1 are broadcast first."
        for name, text in _OF_EACH_PAIR.items()
    },
    "mhlo.gather": _GATHER,
    "stablehlo.after_all": "Joins tokens: what waits for the result waits for all of them.",
    "stablehlo.all_gather": "Each process of a group gets the tensors of all, joined along one"
    " dimension.",
    "stablehlo.all_reduce": "Each process of a group gets the tensors of all, combined element by"
    " element with the region.",
    "stablehlo.all_to_all": "Each process splits its tensor and sends one part to each of its"
    " group, then joins the parts that it got.",
    "stablehlo.async_done": "Waits for a future, and gives what it holds.",
    "stablehlo.async_start": "Starts the one op in its region, and gives a future of the result.",
    "stablehlo.batch_norm_grad": "The gradients of `batch_norm_training` for its operand, scale"
    " and offset.",
    "stablehlo.batch_norm_inference": "Normalises each feature with a given mean and variance,"
    " then scales and offsets it.",
    "stablehlo.batch_norm_training": "Normalises each feature with its own mean and variance,"
    " then scales and offsets it. It gives those statistics too.",
    "stablehlo.bitcast_convert": "Reads the same bits as another element type. A narrower type"
    " adds a last dimension, and a wider one uses it up.",
    "stablehlo.broadcast": "Repeats a tensor along new leading dimensions.",
    "stablehlo.broadcast_in_dim": "Repeats a tensor to fill a shape. `dims` says which dimension"
    " of the result each of the operand's becomes.",
    "stablehlo.case": "Runs the branch with this number. Any other number runs the last.",
    "stablehlo.ceil": "Rounds each element up to a whole number.",
    "stablehlo.cholesky": "Factors each positive definite matrix into a triangular one times its"
    " conjugate transpose.",
    "stablehlo.clamp": "Keeps each element between `min` and `max`, which may be scalars.",
    "stablehlo.collective_broadcast": "Each process of a group gets the tensor of its root, which"
    " is the first unless an operand names it.",
    "stablehlo.collective_permute": "Each source sends its tensor to its target. A process that"
    " is no target gets zeros.",
    "stablehlo.collective_reduce": "Combines the tensors of a group with the region, for its root.",
    "stablehlo.composite": "A named op whose meaning is that of the function `decomposition`. A"
    " compiler that knows the name may use a kernel of its own.",
    "stablehlo.concatenate": "Joins tensors along one dimension.",
    "stablehlo.constant": "A tensor whose elements are written out.",
    "stablehlo.convert": "Converts each element to another type. A float becomes an integer by"
    " dropping its fraction.",
    "stablehlo.convolution": "Slides the kernel `rhs` over `lhs`, and sums the products in each"
    " window. In the layouts, `b` is the batch, `f` the features, `i` and `o` the kernel's input"
    " and output features, and the digits are spatial.",
    "stablehlo.create_token": "Makes a token that waits for nothing.",
    "stablehlo.cross-replica-sum": "An `all_reduce` that adds.",
    "stablehlo.custom_call": "Calls code that the compiler or its runtime knows by this name.",
    "stablehlo.dot": "Multiplies vectors or matrices, summing over the last dimension of `lhs`"
    " and the first of `rhs`.",
    "stablehlo.dot_general": "Multiplies two tensors, summing over the contracted dimensions. The"
    " result has the batched dimensions, then the rest of `lhs`, then the rest of `rhs`.",
    "stablehlo.dynamic_broadcast_in_dim": "A `broadcast_in_dim` whose shape is an operand.",
    "stablehlo.dynamic_conv": "A `convolution` whose padding is an operand.",
    "stablehlo.dynamic_gather": "A `gather` whose slice sizes are an operand.",
    "stablehlo.dynamic_iota": "An `iota` whose shape is an operand.",
    "stablehlo.dynamic_pad": "A `pad` whose amounts are operands.",
    "stablehlo.dynamic_reshape": "A `reshape` whose shape is an operand.",
    "stablehlo.dynamic_slice": "Cuts out a slice of fixed size. Its start is given at run time,"
    " and clamped so that the slice stays inside.",
    "stablehlo.dynamic_update_slice": "The operand with `update` written into it. The start is"
    " clamped so that all of the update lands inside.",
    "stablehlo.einsum": "Multiplies two tensors as an Einstein summation says.",
    "stablehlo.fft": "A Fourier transform over the last dimensions. `RFFT` takes real numbers and"
    " keeps half of the spectrum, and `IFFT` and `IRFFT` are the inverses.",
    "stablehlo.floor": "Rounds each element down to a whole number.",
    "stablehlo.gather": _GATHER,
    "stablehlo.get_dimension_size": "The size of one dimension at run time.",
    "stablehlo.get_tuple_element": "One element of a tuple.",
    "stablehlo.if": "Runs the first region if `pred` is true, and else the second.",
    "stablehlo.infeed": "Reads tensors from the host's queue.",
    "stablehlo.iota": "A tensor in which each element is its own index along one dimension.",
    "stablehlo.is_finite": "Whether each element is neither infinite nor NaN.",
    "stablehlo.map": "Applies the region to the inputs' elements at each index.",
    "stablehlo.optimization_barrier": "Gives its operands unchanged. A compiler may not move or"
    " merge work across it.",
    "stablehlo.outfeed": "Writes tensors to the host's queue.",
    "stablehlo.pad": "Puts a value before, after and between the elements of each dimension."
    " Negative padding cuts elements off.",
    "stablehlo.partition_id": "The number of the partition that runs this.",
    "stablehlo.real_dynamic_slice": "A `slice` whose ranges are operands.",
    "stablehlo.recv": "Receives tensors over a channel.",
    "stablehlo.reduce": "Combines all elements along some dimensions, which the result lacks. The"
    " order is open, and the initial value may be used any number of times.",
    "stablehlo.reduce_precision": "Rounds each element as a float with so many exponent and"
    " mantissa bits would, and keeps its type.",
    "stablehlo.reduce_scatter": "Combines the tensors of a group with the region, and gives each"
    " process one part of the outcome.",
    "stablehlo.reduce_window": "Slides a window over the input and combines the elements in it,"
    " as pooling does.",
    "stablehlo.replica_id": "The number of the replica that runs this.",
    "stablehlo.reshape": "The same elements, in row-major order, in another shape.",
    "stablehlo.return": "Ends a region, and hands these values to its op.",
    "stablehlo.reverse": "Turns the order of the elements around along some dimensions.",
    "stablehlo.rng": "Random numbers from a hidden state: uniform from `a` up to `b`, or normal"
    " with mean `a` and deviation `b`.",
    "stablehlo.rng_bit_generator": "Random bits that depend only on a state, and the next state.",
    "stablehlo.round_nearest_afz": "Rounds each element to a whole number, a half away from zero.",
    "stablehlo.round_nearest_even": "Rounds each element to a whole number, a half to an even one.",
    "stablehlo.scatter": "The input, with a window of the updates combined into it by the region"
    " at each index vector. An update that falls outside is dropped.",
    "stablehlo.select_and_scatter": "Picks one element in each window with the first region, and"
    " combines an element of `source` into that place with the second. It is the gradient of"
    " max pooling.",
    "stablehlo.send": "Sends tensors over a channel.",
    "stablehlo.set_dimension_size": "The same tensor, with one dimension's size set at run time.",
    "stablehlo.slice": "Cuts out `start:limit:stride` of each dimension. The limit is left out.",
    "stablehlo.sort": "Sorts tensors together along one dimension. The region says whether one"
    " element goes before another.",
    "stablehlo.torch_index_select": "Picks slices along one dimension by their indices.",
    "stablehlo.transpose": "Reorders the dimensions: the result's i-th is the operand's `dims[i]`.",
    "stablehlo.triangular_solve": "Solves `a * x = b`, or `x * a = b`, for a triangular `a`.",
    "stablehlo.tuple": "Packs values into a tuple.",
    "stablehlo.unary_einsum": "Sums or reorders one tensor as an Einstein summation says.",
    "stablehlo.uniform_dequantize": "The floats that quantized elements stand for.",
    "stablehlo.uniform_quantize": "Rounds each element to the scale and zero point of the result.",
    "stablehlo.while": "Runs `do` on the carried values for as long as `cond` returns true, and"
    " gives their last state.",
    "chlo._asin_acos_kernel": "What the inverse sine and cosine of a complex number share.",
    "chlo.constant": "A tensor whose elements are written out.",
    "chlo.constant_like": "A tensor of the operand's shape, filled with one value.",
    "chlo.is_inf": "Whether each element is infinite.",
    "chlo.is_neg_inf": "Whether each element is minus infinity.",
    "chlo.is_pos_inf": "Whether each element is plus infinity.",
    "chlo.mulhi": "The upper half of each product of two integers.",
    "chlo.ragged_dot": "A `dot_general` in which one dimension of `lhs` is cut into groups of"
    " given sizes, each with a product of its own.",
    "chlo.scan": "Steps along one dimension with carried values, and stacks what each step gives.",
    "chlo.top_k": "The k largest elements along the last dimension, and their indices.",
    "sdy.all_gather": "Stops splitting dimensions along some axes, so that each device holds more."
    + _SHARDED,
    "sdy.all_reduce": "Combines the partial values that devices hold along some axes." + _SHARDED,
    "sdy.all_slice": "Splits dimensions along more axes. Each device keeps a part of what it has."
    + _SHARDED,
    "sdy.all_to_all": "Moves axes from splitting one dimension to splitting another." + _SHARDED,
    "sdy.collective_permute": "Moves parts between devices without changing their size." + _SHARDED,
    "sdy.constant": "A constant that is never merged with an equal one, so that each can have a"
    " sharding of its own.",
    "sdy.data_flow_edge": "Holds the one sharding of values that flow into each other, as a"
    " loop's do.",
    "sdy.func_data_flow_edge": "Ties the sharding of a function's argument or result to its calls.",
    "sdy.manual_computation": "Runs its body on each device's own part of the operands. Along the"
    " manual axes, the body does any communication itself.",
    "sdy.mesh": "Arranges devices as a grid with named axes, along which tensors can be split.",
    "sdy.named_computation": "A named group of ops. Shardings pass through it as if inlined.",
    "sdy.propagation_barrier": "Gives its operand unchanged, and lets shardings pass only one way"
    " or not at all.",
    "sdy.reduce_scatter": "An `all_reduce` and then an `all_slice` along the same axes." + _SHARDED,
    "sdy.replicated_to_unreduced": "Turns copies along some axes into partial values that add up"
    " to the tensor." + _SHARDED,
    "sdy.reshard": "The same tensor with another sharding. Data may have to move between devices.",
    "sdy.return": "Ends a region, and hands these values to its op.",
    "sdy.sharded_to_unreduced": "Turns parts along some axes into partial values that add up to"
    " the tensor." + _SHARDED,
    "sdy.sharding_constraint": "Asks that a tensor be sharded so. Propagation starts from it.",
    "sdy.sharding_group": "All tensors with one group id get the same sharding.",
}

_SHARDING = (
    "For each dimension, the axes of a mesh that split it, the coarsest first. A `?` lets"
    " propagation add more, and devices along any other axis hold copies."
)

TERMS = {
    "stablehlo.bounds": "The largest size that each dynamic dimension can have.",
    "stablehlo.channel_handle": "Pairs up the ops that communicate. Type 1 is between devices, 2"
    " to the host and 3 from it.",
    "stablehlo.conv": "Which dimension has which role in a convolution's input, kernel and result.",
    "stablehlo.dot": "The dimensions of `lhs` and `rhs` that are batched or contracted, in pairs.",
    "stablehlo.dot_algorithm": "The precisions in which a product multiplies and accumulates.",
    "stablehlo.future": "The result of an op that may still be running.",
    "stablehlo.gather": "How index vectors pick slices, and where those lie in the result.",
    "stablehlo.output_operand_alias": "A result that uses the memory of an operand.",
    "stablehlo.precision": "Trades speed for accuracy on an accelerator. `DEFAULT` is the fastest.",
    "stablehlo.result_accuracy": "How far a result may be from the exact one.",
    "stablehlo.scatter": "How index vectors pick windows, and where those lie in the updates.",
    "stablehlo.token": "Holds no data. Passing it on orders the ops that have side effects.",
    "sdy.mesh": "A grid of devices, as the name and the size of each axis.",
    "sdy.op_sharding_rule": "Writes each dimension as a product of factors. Dimensions that share"
    " a factor are split alike.",
    "sdy.sharding": _SHARDING,
    "sdy.sharding_per_value": f"A sharding for each value. {_SHARDING}",
}
