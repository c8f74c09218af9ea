emitc.func @outside() {
  %field = emitc.get_field @count : i32
  //       ^^^^^^^^^^^^^^^ wrong-parent: emitc.get_field must be inside emitc.class
  emitc.return
}
