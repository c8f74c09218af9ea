func.func @ops() {
  %a = ub.poison : i32
  %b = ub.poison <#ub.poison> : vector<4xf32>
  ub.unreachable
}
