func.func @loops(%a: i32) {
  cf.br ^again(%a : i32)
^again(%b: i32):
  "other.branch"(%b, %b)[^again] : (i32, i32) -> ()
}

// -----

func.func @f() {
  cf.br ^nowhere
  //    ^^^^^^^^ undefined-block: ^nowhere is not defined in this region
}

// -----

func.func @f() {
  cf.br ^outer
^outer:
  scf.execute_region {
    cf.br ^outer
    //    ^^^^^^ undefined-block: ^outer is not defined in this region
  }
  return
}

// -----

func.func @f() {
^entry:
  cf.br ^entry
  //    ^^^^^^ invalid-successor: entry block
}

// -----

func.func @f() {
  cf.br ^twice
  ^twice:
  return
  ^twice:
//^^^^^^ redefined-block: ^twice is already defined
  return
}

// -----

func.func @f() {
  cf.br ^next
  //    ^^^^^ count-mismatch: ^next takes 1 argument, but this branch passes 0
^next(%b: i32):
  return
}

// -----

func.func @f(%a: f32) {
  cf.br ^next(%a : f32)
  //          ^^ type-mismatch: ^next takes i32 here, but this is f32
^next(%b: i32):
  return
}
