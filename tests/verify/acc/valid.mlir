acc.reduction.recipe @sum : memref<f32> reduction_operator <add> init {
^bb0(%a: memref<f32>):
  acc.yield %a : memref<f32>
} combiner {
^bb0(%a: memref<f32>, %b: memref<f32>):
  acc.yield %a : memref<f32>
}
acc.firstprivate.recipe @first : memref<f32> init {
^bb0(%a: memref<f32>):
  acc.yield %a : memref<f32>
} copy {
^bb0(%a: memref<f32>, %b: memref<f32>):
  acc.terminator
}
func.func @f(%m: memref<f32>) {
  %a = acc.firstprivate varPtr(%m : memref<f32>) recipe(@first) -> memref<f32>
  %b = acc.reduction varPtr(%m : memref<f32>) recipe(@sum) -> memref<f32>
  acc.serial firstprivate(%a : memref<f32>) reduction(%b : memref<f32>) {
    acc.yield
  }
  return
}

// -----

func.func @f(%x: index, %m: memref<f32>) {
  %b = acc.bounds extent(%x : index)
  %d = acc.create varPtr(%m : memref<f32>) bounds(%b) -> memref<f32> {dataClause = #acc<data_clause acc_copyout>, modifiers = #acc<data_clause_modifier zero,always>}
  acc.data dataOperands(%d : memref<f32>) {
    acc.kernels dataOperands(%d : memref<f32>) {
      acc.terminator
    }
    acc.terminator
  }
  acc.exit_data async dataOperands(%d : memref<f32>)
  acc.delete accPtr(%d : memref<f32>)
  %t = acc.declare_enter dataOperands(%d : memref<f32>)
  acc.declare_exit token(%t)
  return
}

// -----

func.func @f(%n: i32, %m: memref<f32>) {
  %d = acc.copyin varPtr(%m : memref<f32>) -> memref<f32> {dataClause = #acc<data_clause acc_present>, implicit = true}
  %u = acc.update_device varPtr(%m : memref<f32>) -> memref<f32>
  acc.update async(%n : i32) dataOperands(%u : memref<f32>)
  acc.wait(%n : i32) wait_devnum(%n : i32)
  acc.set device_num(%n : i32)
  return
}

// -----

func.func @f(%x: index) {
  acc.loop {
    scf.for %j = %x to %x step %x {
      scf.for %l = %x to %x step %x {
      }
    }
    acc.yield
  } attributes {collapse = [2], collapseDeviceType = [#acc.device_type<none>], independent = [#acc.device_type<none>]}
  acc.loop {
    acc.yield
  } attributes {independent = [#acc.device_type<none>], unstructured}
  return
}

// -----

func.func @f(%m: memref<f32>, %o: memref<f32>, %v: f32) {
  acc.atomic.capture {
    acc.atomic.read %o = %m : memref<f32>, memref<f32>, f32
    acc.atomic.write %m = %v : memref<f32>, f32
  }
  return
}

// -----

func.func private @g()
acc.routine @a func(@g) bind("g_host" [#acc.device_type<host>], @g) gang(dim: 1 : i64) nohost
acc.routine @b func(@g) worker([#acc.device_type<host>]) seq([#acc.device_type<nvidia>])
acc.routine @c func(@g) vector implicit
