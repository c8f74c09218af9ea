pdl.pattern : benefit(1) {
  %a = attribute
  %op = operation "toy.op" {"size" = %a}
  %all = results of %op
  %first = results 0 of %op -> !pdl.value
  rewrite %op {
    %both = range %all, %first : !pdl.range<value>, !pdl.value
    %none = range : !pdl.range<type>
    replace %op with (%both : !pdl.range<value>)
  }
}

// -----

pdl_interp.func @rewrite(%values: !pdl.range<value>, %a: !pdl.attribute, %t: !pdl.type) {
  %0 = pdl_interp.create_operation "toy.op" {"size" = %a} -> (%t : !pdl.type)
  %1 = pdl_interp.create_range %t : !pdl.type
  pdl_interp.foreach %value : !pdl.value in %values {
    pdl_interp.continue
  } -> ^done
^done:
  pdl_interp.finalize
}

// -----

func.func @f(%types: !pdl.range<type>) {
  %first = pdl_interp.extract 0 of %types : !pdl.value
  //                               ^^^^^^ type-mismatch: this use needs !pdl.range<value>
  return
}

// -----

func.func private @f(!pdl.range<values>)
//                              ^^^^^^ unknown-keyword: did you mean value?
