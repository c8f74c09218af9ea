sdy.mesh @mesh = <["x"=2, "x"=4]>
//               ^^^^^^^^^^^^^^^^ invalid-attribute: the mesh has more than one axis called "x"
func.func @f() {
  
  return
}

// -----

"sdy.mesh"() {sym_name = "mesh"} : () -> ()
// error missing-attribute: sdy.mesh needs its axes, as in `= <["x"=2]>`
func.func @f() {
  
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}, {}]>}, %b: tensor<8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}, {}]>}) {
//                                                                                                                                  ^^^^^^^^^^^^^^^^^^^^ rank-mismatch: this sharding has 2 dimensions, but tensor<8xf32> has 1
  
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @f(%a: tensor<8x8xf32>) {
  %0 = sdy.sharding_constraint %a <@grid, [{}, {}]> : tensor<8x8xf32>
//                                 ^^^^^ undefined-symbol: @grid is not defined
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @f(%a: tensor<8x8xf32>) {
  %0 = sdy.sharding_constraint %a <@mesh, [{"z"}, {}]> : tensor<8x8xf32>
//                                          ^^^ invalid-attribute: the mesh has no axis "z", only "x", "y"
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @f(%a: tensor<8x8xf32>) {
  %0 = sdy.sharding_constraint %a <@mesh, [{"x"}, {"x"}]> : tensor<8x8xf32>
//                                          ^^^ invalid-attribute: "x" is used twice
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @f(%a: tensor<8x8xf32>) {
  %0 = sdy.sharding_constraint %a <@mesh, [{"y":(1)3}, {}]> : tensor<8x8xf32>
//                                          ^^^ out-of-bounds: "y":(1)3 is not a proper part of "y", which has size 4
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @f(%a: tensor<8x8xf32>) {
  %0 = sdy.sharding_constraint %a <@mesh, [{"y":(1)2, "y":(2)2}, {}]> : tensor<8x8xf32>
//                                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: "y":(1)2, "y":(2)2 must be written "y"
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @f(%a: tensor<8x8xf32>) {
  %0 = sdy.sharding_constraint %a <@mesh, [{}, {}], replicated={"y", "x"}> : tensor<8x8xf32>
//                                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: "y", "x" must be in the mesh's order: "x", "y"
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @f(%a: tensor<8x8xf32>) {
  %0 = sdy.sharding_constraint %a <@mesh, [{"x"}, {}], copied={"y"}> : tensor<8x8xf32>
//                                                     ^^^^^^ unfamiliar-syntax: expected one of `replicated`, `unreduced`, but found `copied`.
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @f(%a: tensor<8x8xf32>) {
  %0 = stablehlo.tanh %a {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>} : tensor<8x8xf32>
//                                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: on an op, sdy.sharding must be a #sdy.sharding_per_value<[...]>
  return
}

// -----

func.func @f(%a: tensor<8x8xf32>) {
  %0 = stablehlo.tanh %a {sdy.sharding_rule = #sdy.op_sharding_rule<([i])->([i, j]) {i=8, j=8}>} : tensor<8x8xf32>
//                                            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: this rule maps 1 dimension of tensor<8x8xf32>
  return
}

// -----

func.func @f(%a: tensor<8x8xf32>) {
  %0 = sdy.propagation_barrier %a allowed_direction=BOTH : tensor<8x8xf32>
//                                                  ^^^^ invalid-attribute: a barrier that allows BOTH directions would do nothing
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @f(%a: tensor<8x8xf32>) {
  %0 = sdy.manual_computation(%a) in_shardings=[<@mesh, [{"x"}, {"y"}]>] out_shardings=[<@mesh, [{"x"}, {"y"}]>] manual_axes={"x"} (%p: tensor<4x2xf32>) {
//     ^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: the block argument is tensor<4x2xf32>, but each device gets tensor<4x8xf32>
    sdy.return %p : tensor<4x2xf32>
  } : (tensor<8x8xf32>) -> tensor<8x8xf32>
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @f(%a: tensor<8x8xf32>) {
  %0 = sdy.manual_computation(%a) in_shardings=[<@mesh, [{"x"}, {}]>] out_shardings=[<@mesh, [{}, {}]>] manual_axes={"x"} (%p: tensor<4x8xf32>) {
//     ^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: the yielded value is tensor<4x8xf32>, but each device must return tensor<8x8xf32>
    sdy.return %p : tensor<4x8xf32>
  } : (tensor<8x8xf32>) -> tensor<8x8xf32>
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @f(%a: tensor<8x8xf32>) {
  %0 = sdy.manual_computation(%a) in_shardings=[<@mesh, [{"y", "x"}, {}]>] out_shardings=[<@mesh, [{"x"}, {}]>] manual_axes={"x"} (%p: tensor<4x8xf32>) {
//                                              ^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: in dimension 0, the manual axes must come before the others
    sdy.return %p : tensor<4x8xf32>
  } : (tensor<8x8xf32>) -> tensor<8x8xf32>
  return
}

// -----

func.func @f(%a: tensor<8x8xf32>) {
  %0 = sdy.named_computation<"g">(%a) (%p: tensor<8x8xf32>) {
//     ^^^^^^^^^^^^^^^^^^^^^ count-mismatch: there are 0 yielded values, but sdy.named_computation returns 1
    sdy.return
  } : (tensor<8x8xf32>) -> tensor<8x8xf32>
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}, {"y"}]>}) {
  %0 = sdy.all_gather [{"y"}, {}] %a out_sharding=<@mesh, [{}, {"y"}]> : tensor<8x8xf32>
//                    ^^^^^^^^^^^ invalid-attribute: dimension 0 is split by {"x"}, which does not end in "y"
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}, {"y"}]>}) {
  %0 = sdy.all_gather [{}, {"y":(2)2}] %a out_sharding=<@mesh, [{"x"}, {}]> : tensor<8x8xf32>
//                                                     ^^^^^^^^^^^^^^^^^^^^ invalid-attribute: this leaves dimension 1 split by {"y":(1)2}, not by {}
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}, {"y"}]>}) {
  %0 = sdy.all_to_all [{"x"}: 0->1] %a out_sharding=<@mesh, [{}, {"x", "y"}]> : tensor<8x8xf32>
//                                                  ^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: this leaves dimension 1 split by {"y", "x"}, not by {"x", "y"}
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}, {"y"}]>}) {
  %0 = sdy.collective_permute %a out_sharding=<@mesh, [{"y"}, {"x"}]> : tensor<8x8xf32>
//                                            ^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: dimension 0 is split in 2, and cannot become split in 4
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}, {"y"}]>}) {
  %0 = sdy.all_reduce {"x"} %a out_sharding=<@mesh, [{"x"}, {"y"}]> : tensor<8x8xf32>
//                    ^^^^^ invalid-attribute: "x" is already used by the operand
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}, {"y"}]>}) {
  %0 = sdy.sharded_to_unreduced [{"x"}, {}] %a out_sharding=<@mesh, [{}, {"y"}]> : tensor<8x8xf32>
//                                                          ^^^^^^^^^^^^^^^^^^^^ invalid-attribute: out_sharding must have unreduced={"x"}
  return
}
