func.func private @quantiles(!quant.quantile<ui1:f16, {-1.0, 1.0}>)

// -----

func.func private @quantiles(!quant.uniform<!quant.quantile<ui1:f16, {-1.0, 1.0}>:f32, 2.0>)

// -----

func.func private @quantiles(!quant.quantile<ui1f16, {-1.0, 1.0}>)
  //                                         ^^^^^^ unknown-type: `ui1f16` is not a type; did you mean i16?

// -----

func.func private @quantiles(!quant.quantile<ui1:f16, {-1.0 1.0}>)
  //                                                        ^^^ syntax-error: expected `,` or `}`, but found `1.0`

// -----

func.func private @quantiles(!quant.quantile<ui1:f16, {--1.0, -1.0}>)
  //                                                    ^ syntax-error: expected a number, but found `-`

// -----

func.func private @quantiles(!quant.quantile<ui16:f16, {-1.0, 1.0}>)
  //                                                   ^^^^^^^^^^^ count-mismatch: this lists 2 values, but ui16 needs 2^16

// -----

func.func private @quantiles(!quant.quantile<ui1:f16, {-1, 1}>)
  //                                                   ^^ type-mismatch: -1 is an integer, but f64 needs a decimal point

// -----

func.func private @quantiles(!quant.quantile<uf8E5M2:f16, {-1.0, 1.0}>)
  //                                         ^^^^^^^ unknown-type: `uf8E5M2` is not a type; did you mean f8E5M2?

// -----

func.func private @quantiles(!quant.quantile<ui1:f16 {-1.0, 1.0}>)
  //                                                 ^ syntax-error: expected `,`, but found `{`

// -----

func.func private @quantiles(!quant.uniform<!quant.quantile<uf8E5M2:f16, {-1.0, 1.0}>:f32, 2.0>)
  //                                                        ^^^^^^^ unknown-type: `uf8E5M2` is not a type; did you mean f8E5M2?

// -----

func.func private @quantiles(!quant.uniform<!quant.quantile<ui1:f16, {-1.0 1.0}>:f32, 2.0>)
  //                                                                       ^^^ syntax-error: expected `,` or `}`, but found `1.0`

// -----

func.func private @quantiles(!quant.uniform<!quant.quantile<ui1:f16, {-1, 1}>:f32, 2.0>)
  //                                                                  ^^ type-mismatch: -1 is an integer, but f64 needs a decimal point

// -----

func.func private @quantiles(!quant.uniform<!quant.quantile<ui1f16, {-1.0, 1.0}>:f32, 2.0>)
  //                                                        ^^^^^^ unknown-type: `ui1f16` is not a type; did you mean i16?

// -----

func.func private @f(!quant.quantile<i1:i8, {-1.0, 1.0}>)
// error invalid-type: a quantile maps integers or floats to floats, not i1 to i8

// -----

func.func private @f(!quant.quantile<i1:f16, {-1.0, 0x7FF0000000000000}>)
//                                           ^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: a quantile's values must be finite
