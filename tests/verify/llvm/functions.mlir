llvm.comdat @groups {
  llvm.comdat_selector @once any
}
llvm.func extern_weak @maybe(i32 {llvm.signext}, ...) -> (!llvm.ptr {llvm.noalias, llvm.align = 8})
llvm.func linkonce_odr hidden unnamed_addr fastcc @full(%p: !llvm.ptr {llvm.byval = i64})
    vscale_range(1, 4) comdat(@groups::@once) attributes {no_inline, optimize_none} {
  llvm.return
}
llvm.func @spelt() -> !llvm.void {
  llvm.return
}
// A type that is not converted yet may carry any attribute.
func.func private @pending(memref<4xf32> {llvm.noalias})

// -----

llvm.func intrnal @slip() {
//        ^^^^^^^ unknown-keyword: did you mean internal?
  llvm.return
}

// -----

llvm.func fastcc internal @swapped() {
//               ^^^^^^^^ syntax-error: `internal` is repeated or out of order
  llvm.return
}

// -----

llvm.func @two() -> (i32, i32)
//                        ^^^ count-mismatch: an llvm.func has at most one result

// -----

llvm.func @abstract(index)
//                  ^^^^^ invalid-type: index is not a type that LLVM has

// -----

"llvm.func"() <{sym_name = "abstract", function_type = !llvm.func<void (index)>}> ({
//                                                     ^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: which is not a type that LLVM has
^entry(%n: index):
  llvm.return
}) : () -> ()

// -----

llvm.func common @shared() {
//        ^^^^^^ invalid-attribute: only a global can have common linkage
  llvm.return
}

// -----

llvm.func internal @absent()
//        ^^^^^^^^ invalid-attribute: so it must be external or extern_weak

// -----

llvm.func @torn() attributes {no_inline, always_inline} {
//                                       ^^^^^^^^^^^^^ invalid-attribute: a function cannot be both no_inline and always_inline
  llvm.return
}

// -----

llvm.func @slow() attributes {optimize_none} {
//                            ^^^^^^^^^^^^^ missing-attribute: this needs no_inline too
  llvm.return
}

// -----

llvm.func @grouped() comdat(@groups::@once)
//                          ^^^^^^^^^^^^^^ undefined-symbol: @groups::@once is not defined

// -----

llvm.func @wrong(%a: i64) -> i32 {
  llvm.return %a : i64
//            ^^ type-mismatch: the returned value is i64, but @wrong returns i32
}

// -----

llvm.func @silent() -> i32 {
  llvm.return
//^^^^^^^^^^^ count-mismatch: 0 returned values, but @silent returns 1
}

// -----

llvm.func @number(i32 {llvm.noalias})
//               ^^^^^^^^^^^^^^^^^^^^ invalid-attribute: llvm.noalias of argument #0 needs a pointer

// -----

func.func private @real(f32 {llvm.zeroext})
//                     ^^^^^^^^^^^^^^^^^^^^ invalid-attribute: llvm.zeroext of argument #0 needs an integer

// -----

llvm.func @untyped(!llvm.ptr {llvm.sret})
//                ^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: but is given unit

// -----

llvm.func @result() -> (!llvm.ptr {llvm.readonly})
//               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: llvm.readonly of result #0 can only be put on an argument

// -----

func.func private @result() -> (!llvm.void {llvm.noundef})
//                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: llvm.noundef of result #0 cannot be put on a void result
