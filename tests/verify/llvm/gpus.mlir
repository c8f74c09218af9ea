func.func @f(%rsrc: vector<4xi32>, %n: i32, %x: f32) {
  %0 = rocdl.raw.buffer.load %rsrc, %n, %n, %n : f32
  rocdl.raw.buffer.store %0, %rsrc, %n, %n, %n : f32
  rocdl.raw.buffer.atomic.fadd %x, %rsrc, %n, %n, %n : f32
  rocdl.raw.buffer.atomic.fmax %x, %rsrc, %n, %n, %n : f32
  rocdl.raw.buffer.atomic.smax %n, %rsrc, %n, %n, %n : i32
  rocdl.raw.buffer.atomic.umin %n, %rsrc, %n, %n, %n : i32
  return
}

// -----

func.func @f(%rsrc: vector<4xi32>, %n: i32, %x: f32) {
  rocdl.raw.buffer.store %x, %rsrc, %n, %n : f32
// error count-mismatch: rocdl.raw.buffer.store takes 5 operands, but has 4
  return
}

// -----

func.func @f(%rsrc: vector<4xi32>, %n: i32, %x: f32) {
  rocdl.raw.buffer.atomic.umin %x, %rsrc, %n, %n, %n : i32
//                             ^^ type-mismatch: %x is f32, but this use needs i32
  return
}
