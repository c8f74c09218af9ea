func.func @valid(%op: !transform.any_op) {
  %tiled, %loop = transform.structured.tile_using_for %op tile_sizes [4] inner_tile_alignments = [Multiple] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
  return
}

// -----

func.func @unknown_alignment(%op: !transform.any_op) {
  %tiled, %loop = transform.structured.tile_using_for %op tile_sizes [4] {inner_tile_alignments = array<i64: 7>} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
  //                                                                                              ^^^^^^^^^^^^^ invalid-attribute: an alignment is 0 (Unknown), 1 (Multiple) or 2 (Equal), not 7
  return
}
