#map = affine_map<(d0) -> (d0 + 1)>
// <- attribute
//     ^ attribute.builtin
//                 ^ constant
//                     ^ operator
!tile = vector<8x16xf16>
// <- type
//      ^ type.builtin
//             ^ number
//                  ^ type.builtin
func.func @main(%x: i32) attributes {inline = true} {
// <- function
//        ^ string.special.symbol
//                       ^ keyword
//                                   ^ property
//                                            ^ boolean
  %sum = "foo.add"(%x) {tag = #foo.tag<size = 4>} : (i32) -> i32 loc("a.py":1:2)
  // <- variable
  //     ^ function
  //                          ^ attribute
  //                                   ^ property
  //                                                             ^ keyword
  //                                                                 ^ string
  cf.br ^next(%sum : i32) // onwards
  //    ^ label
  //                      ^ comment
 ^next(%y: i32):
  //   ^ variable.parameter
  return
  // <- function
}
