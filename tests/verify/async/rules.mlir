func.func @f(%t: !async.token, %v: !async.value<f32>) {
  %done, %r = async.execute [%t] (%v as %x: !async.value<f32>) -> !async.value<f32> {
    async.yield %x : f32
  }
  %e = async.execute {
    async.yield
  }
  async.await %done : !async.token
  %y = async.await %r : !async.value<f32>
  %z = arith.addf %y, %y : f32
  return
}

// -----

func.func @f(%v: !async.value<f32>) {
  %0 = "async.await"(%v) : (!async.value<f32>) -> f32
  return
}

// -----

func.func @f(%x: f32, %n: index) {
  %v = async.runtime.create : !async.value<f32>
  async.runtime.store %x, %v : !async.value<f32>
  async.runtime.store %x, %v : <f32>
  %y = async.runtime.load %v : <f32>
  %g = async.create_group %n : !async.group
  %i = async.add_to_group %v, %g : !async.value<f32>
  async.await_all %g
  return
}

// -----

async.func @f(%x: f32) -> (!async.token, !async.value<f32>) {
  %0:2 = async.call @f(%x) : (f32) -> (!async.token, !async.value<f32>)
  return %x : f32
}

// -----

async.func private @f() -> (!async.token, !async.value<f32>)

// -----

func.func @f(%t: !async.token, %v: !async.value<f32>) {
  %done, %r = async.execute [%t] (%v as %x: !async.value<f32>) -> !async.value<f32> {
//            ^^^^^^^^^^^^^ count-mismatch: there are 0 yielded values, but the results hold 1
    async.yield
  }
  %e = async.execute {
    async.yield
  }
  async.await %done : !async.token
  %y = async.await %r : !async.value<f32>
  %z = arith.addf %y, %y : f32
  return
}

// -----

func.func @f(%t: !async.token, %v: !async.value<f32>) {
  %done, %r = async.execute [%t] (%v as %x: !async.value<f32>) -> !async.value<f32> {
    async.yield %x : f32
  }
  %e = async.execute {
    async.yield
  }
  async.await %done : !async.token
  %y = async.await %r : !async.value<f32>
  %z = arith.addf %y, %y : f64
//                ^^ type-mismatch: %y is f32, but this use needs f64
  return
}

// -----

func.func @f(%v: !async.value<f32>) {
  %0 = "async.await"(%v) : (!async.value<f32>) -> i32
// error type-mismatch: the result is i32, but !async.value<f32> gives f32
  return
}

// -----

async.func @f(%x: f32) -> (!async.token, !async.value<f32>) {
  %0:2 = async.call @f(%x) : (f32) -> (!async.token, !async.value<f32>)
  return
//^^^^^^ count-mismatch: there are 0 returned values, but the results hold 1
}

// -----

async.func @f(%x: f32) -> (!async.token, !async.value<f32>) {
  %0:2 = async.call @g(%x) : (f32) -> (!async.token, !async.value<f32>)
//                  ^^ undefined-symbol: @g is not defined
  return %x : f32
}

// -----

async.func private @f() -> (!async.token, !async.token)
// error invalid-type: result #1 must be an !async.value, not !async.token

// -----

async.func private @f() -> (i32, !async.value<f32>)
// error invalid-type: result #0 must be an !async.token or !async.value, not i32

// -----

async.func private @f()
// error count-mismatch: an async function needs at least one result
