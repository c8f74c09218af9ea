func.func private @declared(token) -> token
%made = "my.make"() : () -> token
"my.use"(%made) : (token) -> ()
"my.region"() ({
^entry(%given: token):
  "my.end"() : () -> ()
}) : () -> ()

// -----

%poison = ub.poison : token
//                    ^^^^^ invalid-type: the result is a token, but ub.poison cannot give one

// -----

%made = "my.make"() : () -> token
%cast = builtin.unrealized_conversion_cast %made : token to i32
//                                                 ^^^^^ invalid-type: inputs is a token, but builtin.unrealized_conversion_cast cannot take one

// -----

func.func @takes(%given: token) {
// error invalid-type: func.func cannot give its region a token
  return
}

// -----

"my.region"() ({
  "my.end"() : () -> ()
^later(%given: token):
// error invalid-type: only a region's entry block can take a token
  "my.end"() : () -> ()
}) : () -> ()

// -----

"my.op"() {value = tensor<2xtoken>} : () -> ()
//                          ^^^^^ invalid-type: a tensor cannot hold token
