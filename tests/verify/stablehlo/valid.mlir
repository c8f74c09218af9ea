// One op in each custom syntax, which is also how it is printed.

sdy.mesh @mesh = <["x"=2, "y"=4]>
sdy.mesh @reversed = <["x"=2], device_ids=[1, 0]>
func.func private @double(tensor<4x6xf32>) -> tensor<4x6xf32>

func.func @elements(%a: tensor<4x6xf32>, %s: tensor<f32>, %d: tensor<?x6xf32, #stablehlo.bounds<4, ?>>) {
  %0 = stablehlo.add %a, %d : (tensor<4x6xf32>, tensor<?x6xf32, #stablehlo.bounds<4, ?>>) -> tensor<4x6xf32>
  %1 = stablehlo.exponential %a {result_accuracy = #stablehlo.result_accuracy<ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : tensor<4x6xf32>
  %2 = stablehlo.compare LT, %0, %1, FLOAT : (tensor<4x6xf32>, tensor<4x6xf32>) -> tensor<4x6xi1>
  %3 = stablehlo.select %2, %0, %1 : tensor<4x6xi1>, tensor<4x6xf32>
  %4 = stablehlo.complex %3, %3 : tensor<4x6xcomplex<f32>>
  %5 = stablehlo.clamp %s, %a, %s : (tensor<f32>, tensor<4x6xf32>, tensor<f32>) -> tensor<4x6xf32>
  %6 = stablehlo.reduce_precision %5, format = e5m10 : tensor<4x6xf32>
  %7 = stablehlo.convert %6 : (tensor<4x6xf32>) -> tensor<4x6xi8>
  %8 = stablehlo.fft %4, type = IRFFT, length = [10] : (tensor<4x6xcomplex<f32>>) -> tensor<4x10xf32>
  %9 = chlo.broadcast_add %a, %s : (tensor<4x6xf32>, tensor<f32>) -> tensor<4x6xf32>
  %10:2 = chlo.top_k(%9, k = 2) : tensor<4x6xf32> -> (tensor<4x2xf32>, tensor<4x2xi32>)
  %11 = chlo.next_after %a, %a : tensor<4x6xf32>, tensor<4x6xf32> -> tensor<4x6xf32>
  return
}

func.func @shapes(%a: tensor<4x6xf32>, %s: tensor<f32>, %i: tensor<i32>, %n: tensor<2xi32>) {
  %0 = stablehlo.constant dense<1.000000e+00> : tensor<6xf32>
  %1 = stablehlo.iota dim = 0 : tensor<4xi32>
  %2 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<6xf32>) -> tensor<4x6xf32>
  %3 = stablehlo.concatenate %a, %2, dim = 1 : (tensor<4x6xf32>, tensor<4x6xf32>) -> tensor<4x12xf32>
  %4 = stablehlo.slice %a [1:3, 0:5:2] : (tensor<4x6xf32>) -> tensor<2x3xf32>
  %5 = stablehlo.dynamic_slice %a, %i, %i, sizes = [2, 2] : (tensor<4x6xf32>, tensor<i32>, tensor<i32>) -> tensor<2x2xf32>
  %6 = stablehlo.pad %0, %s, low = [-1], high = [2], interior = [1] : (tensor<6xf32>, tensor<f32>) -> tensor<12xf32>
  %7 = stablehlo.dynamic_reshape %a, %n : (tensor<4x6xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %8 = stablehlo.rng %s, %s, %n, distribution = NORMAL : (tensor<f32>, tensor<f32>, tensor<2xi32>) -> tensor<?x?xf32>
  return
}

func.func @products(%a: tensor<2x8x4xf32>, %k: tensor<3x2x6xf32>, %m: tensor<4x4xf32>) {
  %0 = stablehlo.dot_general %a, %a, batching_dims = [0] x [0], contracting_dims = [2] x [2], precision = [DEFAULT, DEFAULT], algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false> : (tensor<2x8x4xf32>, tensor<2x8x4xf32>) -> tensor<2x8x8xf32>
  %1 = stablehlo.dot %m, %m, precision = [HIGH, HIGHEST] : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
  %2 = stablehlo.convolution(%a, %k) dim_numbers = [b, 0, f]x[0, i, o]->[b, f, 0], window = {stride = [2], pad = [[1, 2]], rhs_dilate = [2], reverse = [false]} {batch_group_count = 1 : i64, feature_group_count = 2 : i64} : (tensor<2x8x4xf32>, tensor<3x2x6xf32>) -> tensor<2x6x4xf32>
  %3 = stablehlo.cholesky %m, lower = true : tensor<4x4xf32>
  return
}

func.func @regions(%a: tensor<4x6xf32>, %s: tensor<f32>, %go: tensor<i1>, %row: tensor<6xf32>) {
  %0 = stablehlo.reduce(%a init: %s) applies stablehlo.add across dimensions = [1] : (tensor<4x6xf32>, tensor<f32>) -> tensor<4xf32>
  %1:2 = stablehlo.reduce(%a init: %s), (%a init: %s) across dimensions = [0] : (tensor<4x6xf32>, tensor<4x6xf32>, tensor<f32>, tensor<f32>) -> (tensor<6xf32>, tensor<6xf32>)
   reducer(%p: tensor<f32>, %q: tensor<f32>) (%u: tensor<f32>, %v: tensor<f32>) {
    stablehlo.return %q, %u : tensor<f32>, tensor<f32>
  }
  %2:2 = stablehlo.while(%x = %s, %more = %go) : tensor<f32>, tensor<i1>
   cond {
    stablehlo.return %more : tensor<i1>
  } do {
    stablehlo.return %x, %more : tensor<f32>, tensor<i1>
  }
  %3:2 = chlo.scan(%a) inits (%row) dimension=0 {
  ^bb0(%next: tensor<6xf32>, %sum: tensor<6xf32>):
    stablehlo.return %sum, %next : tensor<6xf32>, tensor<6xf32>
  } : (tensor<4x6xf32>, tensor<6xf32>) -> (tensor<4x6xf32>, tensor<6xf32>)
  return
}

func.func @calls(%a: tensor<4x6xf32>, %s: tensor<f32>) {
  %0 = stablehlo.tuple %a, %s : tuple<tensor<4x6xf32>, tensor<f32>>
  %1 = stablehlo.get_tuple_element %0[1] : (tuple<tensor<4x6xf32>, tensor<f32>>) -> tensor<f32>
  %2:2 = stablehlo.optimization_barrier %a, %s : tensor<4x6xf32>, tensor<f32>
  %3 = stablehlo.create_token : !stablehlo.token
  %4 = stablehlo.after_all %3, %3 : !stablehlo.token
  %5 = stablehlo.custom_call @"my kernel"(%a) {output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>]} : (tensor<4x6xf32>) -> tensor<4x6xf32>
  %6 = stablehlo.composite "my.double" %a {decomposition = @double} : (tensor<4x6xf32>) -> tensor<4x6xf32>
  %7 = stablehlo.custom_call @wait(%4) : (!stablehlo.token) -> !stablehlo.token
  %8 = stablehlo.replica_id : tensor<ui32>
  return
}

func.func @shardings(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}, {"y"}]>}) {
  %0 = sdy.sharding_constraint %a <@mesh, [{"y":(1)2, ?}p1, {}], replicated={"x"}> : tensor<8x8xf32>
  %1 = sdy.reshard %a <mesh<["z"=8]>, [{}, {}], unreduced={"z"}> : tensor<8x8xf32>
  %2 = sdy.all_gather [{}, {"y":(2)2}] %a out_sharding=<@mesh, [{"x"}, {"y":(1)2}]> : tensor<8x8xf32>
  %3 = sdy.all_to_all [{"x"}: 0->1] %a out_sharding=<@mesh, [{}, {"y", "x"}]> : tensor<8x8xf32>
  %4 = sdy.all_reduce {"y":(2)2} %2 out_sharding=<@mesh, [{"x"}, {"y":(1)2}]> : tensor<8x8xf32>
  %5 = sdy.propagation_barrier %a allowed_direction=FORWARD : tensor<8x8xf32>
  %6 = sdy.manual_computation(%a) in_shardings=[<@mesh, [{"x"}, {"y"}]>] out_shardings=[<@mesh, [{}, {"x"}]>] manual_axes={"x"} (%part: tensor<4x8xf32>) {
    sdy.return %part : tensor<4x8xf32>
  } : (tensor<8x8xf32>) -> tensor<4x16xf32>
  %7 = sdy.named_computation<"same">(%a) (%whole: tensor<8x8xf32>) {
    sdy.return %whole : tensor<8x8xf32>
  } : (tensor<8x8xf32>) -> tensor<8x8xf32>
  sdy.sharding_group %a group_id=1 : tensor<8x8xf32>
  return
}
