func.func @f(%m: memref<?xf32>, %n: memref<?xf32>, %o: memref<?xf32>, %i: index, %if: i1) {
  memref.dealloc %m : memref<?xf32>
  %size = memref.dim %m, %i : memref<?xf32>
  scf.if %if {
    %x = memref.load %m[%i] : memref<?xf32>
    //               ^^ use-after-dealloc: %m is used after it was deallocated
    memref.dealloc %n : memref<?xf32>
  } else {
    %y = memref.load %n[%i] : memref<?xf32>
  }
  memref.dealloc %o : memref<?xf32>
  memref.dealloc %o : memref<?xf32>
  //             ^^ use-after-dealloc
  return
}
