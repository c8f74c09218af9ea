module @outer attributes {a.b, sym_visibility = "private"} {
  %0 = builtin.unrealized_conversion_cast to i32
}

// -----

module attributes {plain = 1} {
//                         ^ invalid-attribute: the attribute plain of a module needs a dialect's prefix
}

// -----

func.func @f(%a: i32) {
  "builtin.unrealized_conversion_cast"(%a) : (i32) -> ()
//^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: a cast needs at least one result
  return
}
