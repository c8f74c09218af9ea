acc.private.recipe @fresh : memref<f32> init {
^bb0(%original: memref<f32>):
  acc.yield %original : memref<f32>
}
func.func @clauses(%m: memref<f32>, %i: i32, %n: index) {
  %in = acc.copyin varPtr(%m : memref<f32>) async(%i : i32) -> memref<f32>
  %own = acc.private varPtr(%m : memref<f32>) varType(f32) recipe(@fresh) -> memref<f32>
  acc.enter_data async wait(%i, %n : i32, index) dataOperands(%in : memref<f32>)
  acc.parallel combined(loop) async num_gangs({%i : i32, %n : index} [#acc.device_type<host>])
      num_workers(%i : i32) private(%own : memref<f32>) wait({devnum: %i : i32, %n : index}) {
    acc.loop combined(parallel) gang({num=%i : i32}) worker tile({%i : i32})
        control(%k : index) = (%n : index) to (%n : index) step (%n : index) {
      acc.yield
    } attributes {independent = [#acc.device_type<none>]}
    acc.yield
  }
  acc.copyout accPtr(%in : memref<f32>) to varPtr(%m : memref<f32>)
  return
}

// -----

func.func @clause_types_are_checked(%i: i32) {
  acc.parallel num_workers(%i : i64) {
//                         ^^ type-mismatch: %i is i32
    acc.yield
  }
  return
}

// -----

func.func private @g()
acc.routine @r func(@g) bind(7)

// -----

func.func @f(%x: index) {
  acc.loop gang({}) control(%i : index) = (%x : index) to (%x : index) step (%x : index) {
//               ^ syntax-error: expected one of `num`, `dim`, `static`, but found `}`
    acc.yield
  } attributes {independent = [#acc.device_type<none>]}
  return
}
