func.func @on_a_stream(%n: index, %stream: !llvm.ptr) {
  gpu.launch <%stream : !llvm.ptr> blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) {
    gpu.terminator
  }
  return
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k() kernel {
      gpu.return
    }
  }
  func.func @waiting(%n: index, %t: !gpu.async.token, %s: !llvm.ptr) {
    gpu.launch_func [%t] @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    //               ^^ count-mismatch: only an `async` launch can wait for tokens
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k() kernel {
      gpu.return
    }
  }
  func.func @both_models(%n: index, %s: !llvm.ptr) {
    %t = gpu.launch_func async <%s : !llvm.ptr> @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    //                          ^^ count-mismatch: an `async` launch cannot have an async object
    return
  }
}
