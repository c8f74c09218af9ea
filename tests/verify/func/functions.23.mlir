func.func @f(%n: i32) -> i32 {
  llvm.return %n : i32
}

// -----

func.func @f(%n: i32) -> f32 {
  llvm.return %n : i32
//            ^^ type-mismatch: the returned value is i32, but @f returns f32
}
