func.func @f(%x: index) {
  %b = acc.bounds lowerbound(%x : index)
//     ^^^^^^^^^^ count-mismatch: bounds need an extent or an upperbound
  return
}

// -----

func.func @f(%m: memref<f32>) {
  %d = acc.create varPtr(%m : memref<f32>) -> memref<f32> {dataClause = #acc<data_clause acc_copyin>}
//                                                                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: the clause is acc_copyin, but acc.create comes from acc_create, acc_create_zero, acc_copyout or acc_copyout_zero
  return
}

// -----

func.func @f(%m: memref<f32>) {
  %d = acc.copyin varPtr(%m : memref<f32>) -> memref<f32> {modifiers = #acc<data_clause_modifier zero>}
//                                                                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: acc.copyin does not take the modifier zero
  return
}

// -----

func.func @f(%m: memref<f32>) {
  %d = acc.present varPtr(%m : memref<f32>) varType(memref<f32>) -> memref<f32>
//     ^^^^^^^^^^^ invalid-attribute: varType must say what the memref<f32> points to
  return
}

// -----

func.func @f(%m: memref<f32>) {
  %d = acc.copyin varPtr(%m : memref<f32>) -> memref<i32>
//                                            ^^^^^^^^^^^ type-mismatch: the variable is memref<i32> on the device, but memref<f32> on the host
  return
}

// -----

func.func @f(%m: memref<f32>) {
  %d = acc.private varPtr(%m : memref<f32>) -> memref<f32>
//     ^^^^^^^^^^^ missing-attribute: acc.private needs a `recipe(@name)`
  return
}

// -----

acc.private.recipe @own : memref<f32> init {
^bb0(%a: memref<f32>):
  acc.yield %a : memref<f32>
}
func.func @f(%p: !llvm.ptr) {
  %d = acc.firstprivate varPtr(%p : !llvm.ptr) varType(f32) recipe(@own) -> !llvm.ptr
//                                                                 ^^^^ invalid-symbol: @own is a acc.private.recipe, but acc.firstprivate needs a acc.firstprivate.recipe
  return
}

// -----

acc.private.recipe @r : i32 init {
// error type-mismatch: the block argument is memref<f32>, but the init region takes i32
^bb0(%a: memref<f32>):
  acc.yield %a : memref<f32>
}

// -----

acc.private.recipe @r : memref<f32> init {
// error type-mismatch: the block argument is i32, but the destroy region takes memref<f32>
^bb0(%a: memref<f32>):
  acc.yield %a : memref<f32>
} destroy {
^bb0(%a: i32):
  acc.terminator
}

// -----

acc.firstprivate.recipe @r : memref<f32> init {
// error count-mismatch: there is 1 block argument, but the copy region takes 2
^bb0(%a: memref<f32>):
  acc.yield %a : memref<f32>
} copy {
^bb0(%a: memref<f32>):
  acc.terminator
}

// -----

acc.reduction.recipe @r : memref<f32> reduction_operator <add> init {
// error count-mismatch: there are 0 yielded values, but the combiner region gives 1
^bb0(%a: memref<f32>):
  acc.yield %a : memref<f32>
} combiner {
^bb0(%a: memref<f32>, %b: memref<f32>):
  acc.yield
}
