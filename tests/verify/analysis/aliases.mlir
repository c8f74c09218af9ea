!word = i32
!words = vector<4x!word>
#one = 1 : !word
func.func @f(%v: !words loc(#later)) -> vector<4xi32> attributes {other.count = #one} {
  return %v : vector<4xi32> loc(#later)
}
#later = loc("source.c":3:1)

// -----

func.func private @f(!later)
//                   ^^^^^^ undefined-alias: !later
!later = i32

// -----

  #twice = 1
  #twice = 2
//^^^^^^ redefined-alias: #twice is already defined

// -----

func.func @f() {
  return loc(#nowhere)
  //         ^^^^^^^^ undefined-alias: #nowhere is not defined
}

// -----

func.func @f() {
^entry:
  cf.br ^next
^next:
  return
^unused(%a: i32 loc(#nowhere)):
//                  ^^^^^^^^ undefined-alias: #nowhere is not defined
  return
}
