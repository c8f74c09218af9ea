#e = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : dense), posWidth = 32, crdWidth = 8}>
// error invalid-attribute: a compressed(nonunique) level cannot be followed by a dense one (this
func.func private @f(tensor<8x?xf32, #e>)
