func.func @launches(%n: index, %bytes: i32) {
  %ready = gpu.wait async
  %done = gpu.launch async [%ready] blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) dynamic_shared_memory_size %bytes {
    %sum = arith.addi %bx, %sz : index
    gpu.terminator
  }
  gpu.launch clusters(%cx, %cy, %cz) in (%kx = %n, %ky = %n, %kz = %n) blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) module(@m) function(@f) workgroup(%w: memref<4xf32, 3>) private(%p: memref<1xf32>) {
    %x = memref.load %w[%cx] : memref<4xf32, 3>
    gpu.terminator
  } {note}
  gpu.wait [%done]
  return
}

// -----

func.func @f(%n: index) {
  gpu.wait async
//         ^^^^^ count-mismatch: needs a name
  return
}

// -----

func.func @f(%n: index, %ready: !gpu.async.token) {
  gpu.launch [%ready] blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
//            ^^^^^^ syntax-error: only an `async` launch
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  gpu.launch blocks(%bx, %by) in (%gx = %n, %gy = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
//           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: not 2 and 2
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.yield
//  ^^^^^^^^^ wrong-terminator: ends with gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  "gpu.launch"(%n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
//^^^^^^^^^^^^ invalid-region: has 1 argument, but needs 12
  ^entry(%x: index):
    gpu.terminator
  }) : (index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index, %k: index) {
  "gpu.launch"(%n, %n, %n, %n, %n, %n, %k) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0>}> ({}) : (index, index, index, index, index, index, index) -> ()
//                                     ^^ count-mismatch: a cluster needs 3 sizes
  return
}
