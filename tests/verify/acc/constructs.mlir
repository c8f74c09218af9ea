func.func @f() {
  %d = memref.alloc() : memref<f32>
  acc.parallel dataOperands(%d : memref<f32>) {
//                          ^^ invalid-operand: %d comes from memref.alloc, but must come from acc.copyin, acc.create, acc.present, acc.nocreate, acc.attach, acc.deviceptr or acc.getdeviceptr
    acc.yield
  }
  return
}

// -----

func.func @f(%m: memref<f32>) {
  %d = acc.present varPtr(%m : memref<f32>) -> memref<f32>
  acc.enter_data dataOperands(%d : memref<f32>)
//                            ^^ invalid-operand: %d comes from acc.present, but must come from acc.copyin, acc.create or acc.attach
  return
}

// -----

func.func @f(%m: memref<f32>) {
  %d = acc.copyin varPtr(%m : memref<f32>) -> memref<f32>
  acc.update dataOperands(%d : memref<f32>)
//                        ^^ invalid-operand: %d comes from acc.copyin, but must come from acc.update_device or acc.getdeviceptr
  return
}

// -----

func.func @f(%m: memref<f32>) {
  %d = acc.copyin varPtr(%m : memref<f32>) -> memref<f32>
  acc.host_data dataOperands(%d : memref<f32>) {
//                           ^^ invalid-operand: %d comes from acc.copyin, but must come from acc.use_device
    acc.terminator
  }
  return
}

// -----

func.func @f(%m: memref<f32>) {
  %d = acc.attach varPtr(%m : memref<f32>) -> memref<f32>
  acc.declare dataOperands(%d : memref<f32>) {
//                         ^^ invalid-operand: %d comes from acc.attach, but must come from acc.copyin, acc.create, acc.present, acc.deviceptr, acc.getdeviceptr, acc.declare_device_resident or acc.declare_link
    acc.terminator
  }
  return
}

// -----

func.func @f(%m: memref<f32>) {
  %d = acc.copyin varPtr(%m : memref<f32>) -> memref<f32>
  acc.serial private(%d : memref<f32>) {
//                   ^^ invalid-operand: %d comes from acc.copyin, but must come from acc.private
    acc.yield
  }
  return
}

// -----

acc.private.recipe @own : memref<f32> init {
^bb0(%a: memref<f32>):
  acc.yield %a : memref<f32>
}
func.func @f(%m: memref<f32>) {
  %d = acc.private varPtr(%m : memref<f32>) recipe(@own) -> memref<f32>
  acc.parallel private(%d, %d : memref<f32>, memref<f32>) {
//                         ^^ invalid-operand: %d is in the private clause twice
    acc.yield
  }
  return
}

// -----

func.func @f() {
  acc.exit_data
  // error count-mismatch: acc.exit_data needs at least one of dataOperands
  return
}

// -----

func.func @f() {
  acc.data {
  // error count-mismatch: acc.data needs an operand or a defaultAttr
    acc.terminator
  }
  return
}

// -----

func.func @f() {
  acc.set
  // error count-mismatch: acc.set needs default_async, device_num or device_type
  return
}

// -----

func.func @f(%n: i32, %m: memref<f32>) {
  %d = acc.copyin varPtr(%m : memref<f32>) -> memref<f32>
  acc.enter_data async(%n : i32) dataOperands(%d : memref<f32>) attributes {async}
  // error invalid-attribute: async is given both with and without a value
  return
}

// -----

func.func @f(%n: i32, %m: memref<f32>) {
  %d = acc.copyin varPtr(%m : memref<f32>) -> memref<f32>
  acc.exit_data wait_devnum(%n : i32) dataOperands(%d : memref<f32>)
//                          ^^ invalid-operand: wait_devnum needs queues to wait for
  return
}

// -----

func.func @f() {
  acc.serial {
    acc.init
//  ^^^^^^^^ wrong-parent: acc.init runs on the host, so it cannot be inside acc.serial
    acc.yield
  }
  return
}

// -----

func.func @f(%n: i32) {
  acc.kernels num_gangs({%n : i32, %n : i32, %n : i32, %n : i32}) {
  // error count-mismatch: num_gangs has 4 dimensions, but may have 3
    acc.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  acc.parallel async(%n : i32) {
  // error invalid-attribute: async is given both with and without values
    acc.yield
  } attributes {asyncOnly = [#acc.device_type<none>]}
  return
}

// -----

func.func @f() {
  acc.parallel {
    acc.yield
  } attributes {numGangsSegments = array<i32: 1>}
//                                 ^^^^^^^^^^^^^ count-mismatch: numGangsSegments adds up to 1, but numGangs has 0
  return
}

// -----

func.func @f(%m: memref<f32>) {
  acc.atomic.read %m = %m : memref<f32>, memref<f32>, f32
//                ^^ invalid-operand: %m is both what is read and where that is stored
  return
}

// -----

func.func @f(%n: i32, %m: memref<f32>) {
  acc.atomic.write %m = %n : memref<f32>, i32
//                      ^^ type-mismatch: the value is i32, but the address holds f32
  return
}

// -----

func.func @f(%m: memref<f32>) {
  acc.atomic.update %m : memref<f32> {
  // error type-mismatch: the block argument is i32, but the address holds f32
  ^bb0(%old: i32):
    acc.yield %old : i32
  }
  return
}

// -----

func.func @f(%n: i32, %m: memref<f32>) {
  acc.atomic.update %m : memref<f32> {
  // error type-mismatch: the yielded value is i32, but the update gives f32
  ^bb0(%old: f32):
    acc.yield %n : i32
  }
  return
}

// -----

func.func @f(%m: memref<f32>, %v: f32) {
  acc.atomic.capture {
  // error invalid-region: this holds acc.atomic.write, but needs an atomic read and update in either order, or a read and then a write
    acc.atomic.write %m = %v : memref<f32>, f32
  }
  return
}

// -----

acc.routine @a func(@g) gang seq
// error invalid-attribute: this is gang and seq, but may be only one

// -----

acc.routine @a func(@g) gang worker([#acc.device_type<host>])
// error invalid-attribute: this is gang and worker for host, but may be only one

// -----

func.func @f(%n: i32) {
  acc.parallel {
//^^^^^^^^^^^^ count-mismatch: there is 1 yielded value, but the acc.parallel region gives 0
    acc.yield %n : i32
  }
  return
}
