func.func @caller() {
  call @"defined later"() : () -> ()
  return
}
func.func private @"defined later"()
module @inner {
  func.func private @caller()
}

// -----

func.func private @twice()
func.func private @twice()
//                ^^^^^^ redefined-symbol: @twice is already defined

// -----

func.func private @outer()
module {
  func.func @f() {
    call @outer() : () -> ()
    //   ^^^^^^ undefined-symbol
    return
  }
}

// -----

// A function that cannot be read is still what its callers name.
"llvm.func"() <{function_type = !llvm.func<void (>, sym_name = "broken"}> ({}) : () -> ()
// error syntax-error
llvm.func @caller() {
  llvm.call @broken() : () -> ()
  llvm.return
}
