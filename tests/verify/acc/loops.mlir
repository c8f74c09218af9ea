func.func @f(%x: index) {
  acc.loop control(%i : index) = (%x : index) to (%x : index) step (%x : index) {
  // error missing-attribute: the loop needs auto_, independent or seq for #acc.device_type<none>
    acc.yield
  }
  return
}

// -----

func.func @f(%x: index) {
  acc.loop control(%i : index) = (%x : index) to (%x : index) step (%x : index) {
  // error invalid-attribute: the loop has more than one of auto_, independent and seq
    acc.yield
  } attributes {independent = [#acc.device_type<none>], seq = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%x: index) {
  acc.loop gang control(%i : index) = (%x : index) to (%x : index) step (%x : index) {
    acc.yield
  } attributes {seq = [#acc.device_type<none>]}
//                    ^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: the loop is seq, so it takes no gang, worker or vector
  return
}

// -----

func.func @f(%n: i32, %x: index) {
  acc.loop worker(%n : i32, %n : i32) control(%i : index) = (%x : index) to (%x : index) step (%x : index) {
  // error invalid-attribute: workerNumOperandsDeviceType lists none twice
    acc.yield
  } attributes {independent = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%x: index) {
  acc.loop control(%i : index) = (%x : index) to (%x : index) step (%x : index) {
    acc.yield
  } attributes {independent = [#acc.device_type<none>], collapse = [1]}
//                                                                 ^^^ count-mismatch: collapse lists 1, but collapseDeviceType lists 0
  return
}

// -----

func.func @f(%x: index) {
  acc.loop control(%i : index) = (%x : index) to (%x : index) step (%x : index) {
    acc.yield
  } attributes {independent = [#acc.device_type<none>], inclusiveUpperbound = array<i1: true, true>}
//                                                                            ^^^^^^^^^^^^^^^^^^^^^ count-mismatch: inclusiveUpperbound lists 2, but upperbound has 1 value
  return
}

// -----

func.func @f(%x: index) {
  acc.loop control(%i : index) = (%x : index) to (%x : index) step (%x : index) {
  // error invalid-region: an unstructured loop has no `control`
    acc.yield
  } attributes {independent = [#acc.device_type<none>], unstructured}
  return
}

// -----

func.func @f() {
  acc.loop {
  // error invalid-region: with no `control`, this needs a nest of 1 loop, but has 0
    %c = arith.constant 0 : i32
    acc.yield
  } attributes {independent = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%x: index) {
  acc.loop {
  // error invalid-region: with no `control`, this needs a nest of 2 loops, but has 1
    scf.for %j = %x to %x step %x {
    }
    scf.for %j = %x to %x step %x {
    }
    acc.yield
  } attributes {collapse = [2], collapseDeviceType = [#acc.device_type<none>], independent = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%x: index) {
  "acc.loop"(%x, %x, %x) <{independent = [#acc.device_type<none>], operandSegmentSizes = array<i32: 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0>}> ({
    acc.yield
  }) : (index, index, index) -> ()
  return
}
