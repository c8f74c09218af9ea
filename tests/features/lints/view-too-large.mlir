func.func @f(%bytes: memref<64xi8>, %any: memref<?xi8>, %n: index) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %0 = memref.view %bytes[%c0][] : memref<64xi8> to memref<4x4xf32>
  %1 = memref.view %bytes[%c8][] : memref<64xi8> to memref<4x4xf32>
  //                                                ^^^^^^^^^^^^^^^ view-too-large: 64 bytes from byte 8
  %2 = memref.view %bytes[%n][] : memref<64xi8> to memref<8xvector<4xf32>>
  // warning view-too-large: needs 128 bytes, but its buffer has 64
  %3 = memref.view %bytes[%c0][] : memref<64xi8> to memref<128xi4>
  %4 = memref.view %bytes[%c0][%n] : memref<64xi8> to memref<?x8xf32>
  %5 = memref.view %any[%c0][] : memref<?xi8> to memref<8x8xf32>
  return
}
