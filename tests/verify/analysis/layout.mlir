// Ops end where their own syntax says, wherever the lines do.
#first = 1
#second
  = 2
func.func private @sink(i32)
func.func @one_line(%a: i32) { %x = gpu.thread_id x %y = arith.addi %x, %x : index call @sink(%a) : (i32) -> () "use"(%y) : (index) -> () gpu.barrier gpu.barrier return }

func.func @wrapped(%a: i32, %n: index {
    other.flag
  }) {
  scf.for
    %i =
      %n to %n step %n {
  }
  %lo
  , %hi = arith.mului_extended %a, %a : i32
  "other.use"
    (%lo, %hi) : (i32, i32) -> ()
  llvm.call_intrinsic
    "llvm.donothing"() : () -> ()
  cf.br
    ^next(%a
      : i32)
^next(%b: i32):
  acc.parallel num_gangs({
    %b : i32
  }) {
    acc.yield
  }
  return
}

// -----

// A unit attribute may be named like a terminator.
func.func @f(%a: i32 {other.return}, %m: memref<f32>) {
  %sum = arith.addi %a, %a {return} : i32
  memref.dealloc %m {other.barrier} : memref<f32>
  return {return}
}
func.func @g() {return}

// -----

func.func @f(%m: memref<f32>) {
  linalg.copy {
    // cast = #linalg.type_fn<cast_unsigned>
  }
  ins(%m : memref<f32>) outs(%m : memref<f32>)
  return
}

// -----

// Ops without their dialect's name.
emitc.func @f(%c: i1) {
  %v = "emitc.variable"() <{value = false}> : () -> !emitc.lvalue<i1>
  do {
    assign %c : i1 to %v : <i1>
  } while {
    %r = expression %c : (i1) -> i1 {
      %not = logical_not %c : i1
      yield %not : i1
    }
    yield %r : i1
  }
  return
}

transform.sequence failures(propagate) {
^entry(%root: !transform.any_op):
  %parent = get_parent_op %root : (!transform.any_op) -> !transform.any_op
  print %parent : !transform.any_op
  test_consume_operand %parent : !transform.any_op
  sequence %root : !transform.any_op failures(propagate) {
  ^entry(%inner: !transform.any_op):
    apply_cse to %inner : !transform.any_op
    print
  }
}
